#include "ui/sound/output.hpp"

#include <QtGlobal>

#include <cubeb/cubeb.h>

#include <algorithm>
#include <memory>

namespace parlour::ui::sound {
namespace {

/// Short enough to feel immediate, and long enough for a busy laptop.
constexpr std::uint32_t wanted_latency = sample_rate / 40;

class CubebStream : public Stream {
public:
    bool open(Source& source) {
        cubeb* context = nullptr;
        if (cubeb_init(&context, "Parlour", nullptr) != CUBEB_OK) {
            return false;
        }
        context_.reset(context);

        cubeb_stream_params format{CUBEB_SAMPLE_FLOAT32NE, sample_rate, 1, CUBEB_LAYOUT_MONO,
                                   CUBEB_STREAM_PREF_NONE};
        std::uint32_t least_latency = 0;
        cubeb_get_min_latency(context, &format, &least_latency);
        cubeb_stream* stream = nullptr;
        if (cubeb_stream_init(context, &stream, "Game sounds", nullptr, nullptr, nullptr, &format,
                              std::max(least_latency, wanted_latency), fill, change, &source) != CUBEB_OK) {
            return false;
        }
        stream_.reset(stream);
        return cubeb_stream_start(stream) == CUBEB_OK;
    }

private:
    static long fill(cubeb_stream* /*stream*/, void* source, const void* /*in*/, void* out, long frames) {
        static_cast<Source*>(source)->fill({static_cast<float*>(out), static_cast<std::size_t>(frames)});
        return frames;
    }

    static void change(cubeb_stream* /*stream*/, void* source, cubeb_state state) {
        if (state == CUBEB_STATE_ERROR) {
            static_cast<Source*>(source)->lose();
        }
    }

    static void close(cubeb_stream* stream) {
        cubeb_stream_stop(stream);
        cubeb_stream_destroy(stream);
    }

    std::unique_ptr<cubeb, void (*)(cubeb*)> context_{nullptr, cubeb_destroy};
    std::unique_ptr<cubeb_stream, void (*)(cubeb_stream*)> stream_{nullptr, close};
};

} // namespace

extern "C" Q_DECL_EXPORT Stream* parlour_open_stream(Source& source) {
    auto stream = std::make_unique<CubebStream>();
    return stream->open(source) ? stream.release() : nullptr;
}

} // namespace parlour::ui::sound
