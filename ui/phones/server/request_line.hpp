#pragma once

#include "call.hpp"
#include "line.hpp"

namespace parlour::ui::phones {

/// A line made of plain requests, for a browser whose WebSocket does not open.
class RequestLine final : public Line {
public:
    using Line::Line;

    /// Answers the call that asked for a line, with its name.
    void start(Call& call);
    /// "/line/<name>/say" brings a frame. "/line/<name>/hear" waits for frames, one such call at a time. Says
    /// whether the call was either, and came from the address that the line belongs to.
    bool answer(const std::shared_ptr<Call>& call);

private:
    void carry() override;
    void hang_up() override;

    std::string say_path_;
    std::string hear_path_;
    std::shared_ptr<Call> hearer_;
};

} // namespace parlour::ui::phones
