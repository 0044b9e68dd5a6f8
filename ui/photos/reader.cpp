#include "ui/photos/photo.hpp"

#include <libheif/heif.h>
#include <webp/decode.h>

#include <memory>

namespace parlour::ui {
namespace {

QSize within(QSize size, QSize bound) {
    return size.scaled(size.boundedTo(bound), Qt::KeepAspectRatio).expandedTo({1, 1});
}

bool has_more_pixels(QSize size, qint64 most) {
    return qint64{size.width()} * size.height() > most;
}

Photo read_webp(const QByteArray& bytes, qint64 most_pixels, QSize bound) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.constData());
    const auto length = static_cast<std::size_t>(bytes.size());
    WebPDecoderConfig config;
    if (WebPInitDecoderConfig(&config) == 0 ||
        WebPGetFeatures(data, length, &config.input) != VP8_STATUS_OK) {
        return {};
    }
    const QSize size(config.input.width, config.input.height);
    if (has_more_pixels(size, most_pixels)) {
        return {size};
    }
    QImage image(within(size, bound), QImage::Format_RGBA8888);
    config.options.use_scaling = 1;
    config.options.scaled_width = image.width();
    config.options.scaled_height = image.height();
    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = 1;
    config.output.u = {{image.bits(), static_cast<int>(image.bytesPerLine()),
                        static_cast<std::size_t>(image.sizeInBytes())}};
    return {size, WebPDecode(data, length, &config) == VP8_STATUS_OK ? image : QImage()};
}

Photo read_heif(const QByteArray& bytes, qint64 most_pixels, QSize bound) {
    // Where decoders are plug-ins, this loads them.
    [[maybe_unused]] static const heif_error started = heif_init(nullptr);
    const std::unique_ptr<heif_context, void (*)(heif_context*)> file(heif_context_alloc(),
                                                                      heif_context_free);
    heif_image_handle* primary = nullptr;
    if (heif_context_read_from_memory_without_copy(file.get(), bytes.constData(),
                                                   static_cast<std::size_t>(bytes.size()), nullptr)
                .code != heif_error_Ok ||
        heif_context_get_primary_image_handle(file.get(), &primary).code != heif_error_Ok) {
        return {};
    }
    const std::unique_ptr<heif_image_handle, void (*)(const heif_image_handle*)> handle(
        primary, heif_image_handle_release);
    const QSize size(heif_image_handle_get_width(primary), heif_image_handle_get_height(primary));
    if (has_more_pixels(size, most_pixels)) {
        return {size};
    }
    const std::unique_ptr<heif_decoding_options, void (*)(heif_decoding_options*)> options(
        heif_decoding_options_alloc(), heif_decoding_options_free);
    options->convert_hdr_to_8bit = 1;
    heif_image* decoded = nullptr;
    if (heif_decode_image(primary, &decoded, heif_colorspace_RGB, heif_chroma_interleaved_RGBA, options.get())
            .code != heif_error_Ok) {
        return {size};
    }
    const std::unique_ptr<heif_image, void (*)(const heif_image*)> picture(decoded, heif_image_release);
    int stride = 0;
    const std::uint8_t* pixels = heif_image_get_plane_readonly(decoded, heif_channel_interleaved, &stride);
    const bool has_alpha = heif_image_handle_has_alpha_channel(primary) != 0;
    const QImage whole(pixels, heif_image_get_width(decoded, heif_channel_interleaved),
                       heif_image_get_height(decoded, heif_channel_interleaved), stride,
                       has_alpha ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888);
    return {
        size,
        whole.scaled(within(whole.size(), bound), Qt::IgnoreAspectRatio, Qt::SmoothTransformation).copy()};
}

} // namespace

extern "C" Q_DECL_EXPORT void parlour_read_photo(const QByteArray& bytes, qint64 most_pixels, QSize bound,
                                                 Photo& photo) {
    photo = bytes.startsWith("RIFF") ? read_webp(bytes, most_pixels, bound)
                                     : read_heif(bytes, most_pixels, bound);
}

} // namespace parlour::ui
