#pragma once

#include "ui/phones/transport.hpp"

// Before Asio, which uses it unasked up to Boost 1.74.
#include <utility>

#include <boost/beast/http.hpp>

/// Which requests the phone server answers, and how.
namespace parlour::ui::phones {

using Request = boost::beast::http::request<boost::beast::http::string_body>;
using Response = boost::beast::http::response<boost::beast::http::string_body>;
using Status = boost::beast::http::status;

/// Without the query, and not decoded.
std::string path_of(const Request& request);
bool wants_socket(const Request& request);
/// Whether its path is "/line" or below that.
bool is_for_line(const Request& request);

/// `own_host` is the "address:port" that was called.
std::optional<Status> refusal_of(const Request& request, const std::string& own_host);
/// For a head that could not be read. Nothing if the fault was the network's.
std::optional<Status> refusal_of(boost::beast::error_code error);

/// Without a file, its body names the status.
Response response_to(const Request& request, Status status, const std::optional<PageFile>& file,
                     const std::string& own_host);

} // namespace parlour::ui::phones
