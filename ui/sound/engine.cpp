#include "ui/sound/engine.hpp"

#include "ui/platform/platform.hpp"
#include "ui/sound/mixer.hpp"
#include "ui/sound/take_cache.hpp"

#include <QLibrary>

#include <algorithm>
#include <condition_variable>
#include <utility>

namespace parlour::ui::sound {
namespace {

using namespace std::chrono_literals;

constexpr auto retry_gap = 500ms;
/// A sound that has waited this long for its device no longer belongs to what is on the screen.
constexpr auto too_late = 1s;
constexpr auto time_to_close = 500ms;

} // namespace

class Engine::Keeper : public Source {
public:
    struct Request {
        Sound sound;
        float gain;
        Clock::time_point made;
    };

    /// What the threads tell each other.
    struct Wishes {
        std::vector<Request> requests;
        Clock::time_point last_sound;
        bool held = false;
        /// A closed stream is worth trying to open.
        bool asked = false;
        bool lost = false;
        bool quitting = false;
        bool finished = false;
    };

    Keeper(Opener open, Now now) : open_(std::move(open)), now_(now) {}

    template <class Change>
    void wish(Change change) {
        const std::scoped_lock lock(mutex_);
        change(wishes_);
        changed_.notify_all();
    }

    void hush() {
        wish([this](Wishes& wishes) {
            wishes.requests.clear();
            mixer_.hush();
        });
    }

    /// Says whether the thread finished in time.
    bool quit() {
        wish([](Wishes& wishes) { wishes.quitting = true; });
        Lock lock(mutex_);
        return changed_.wait_for(lock, time_to_close, [this] { return wishes_.finished; });
    }

    void run() {
        Lock lock(mutex_);
        while (!wishes_.quitting) {
            step(lock);
        }
        close(lock);
        wishes_.finished = true;
        changed_.notify_all();
    }

    void fill(std::span<float> samples) override { mixer_.mix(samples); }
    void lose() override {
        wish([](Wishes& wishes) { wishes.lost = true; });
    }

private:
    using Lock = std::unique_lock<std::mutex>;

    /// Does the most pressing thing, or else sleeps until there is one.
    void step(Lock& lock) {
        const Clock::time_point now = now_();
        const Clock::time_point closing_time = wishes_.last_sound + idle_time;
        const bool wanted = wishes_.held || now < closing_time;
        if (stream_ && (wishes_.lost || !wanted)) {
            recovering_ = wishes_.lost;
            close(lock);
        } else if (!stream_ && wanted && (wishes_.asked || recovering_)) {
            now >= next_try_ ? open(lock) : void(changed_.wait_for(lock, next_try_ - now));
        } else if (!wishes_.requests.empty()) {
            start_next(lock);
        } else if (stream_ && !wishes_.held) {
            changed_.wait_for(lock, closing_time - now);
        } else {
            changed_.wait(lock);
        }
    }

    void open(Lock& lock) {
        wishes_.asked = wishes_.lost = false;
        lock.unlock();
        stream_.reset(open_(*this));
        lock.lock();
        next_try_ = now_() + retry_gap;
    }

    void close(Lock& lock) {
        lock.unlock();
        stream_.reset();
        mixer_.clear();
        takes_.forget();
        lock.lock();
    }

    void start_next(Lock& lock) {
        const Request request = wishes_.requests.front();
        if (stream_ && !takes_.is_ready(request.sound)) {
            // Unlocked, and still queued, so that a hush meanwhile neither waits nor misses it.
            lock.unlock();
            takes_.prepare(request.sound);
            lock.lock();
            return;
        }
        wishes_.requests.erase(wishes_.requests.begin());
        if (stream_ && now_() - request.made < too_late) {
            const std::span<const float> samples = takes_.next_take(request.sound);
            mixer_.play(samples, request.gain);
            wishes_.last_sound = std::max(
                wishes_.last_sound, now_() + std::chrono::milliseconds(samples.size() * 1000 / sample_rate));
        }
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    Wishes wishes_;

    // The rest belongs to the thread.
    Opener open_;
    Now now_;
    TakeCache takes_;
    Mixer mixer_;
    std::unique_ptr<Stream> stream_;
    /// The last stream broke, so its device is looked for unasked. One that never was is not: that would cost
    /// a laptop with no sound its rest.
    bool recovering_ = false;
    Clock::time_point next_try_;
};

Engine::Engine(Opener open, Now now) : now_(now), keeper_(std::make_shared<Keeper>(std::move(open), now)) {}

Engine::~Engine() {
    if (thread_.joinable()) {
        keeper_->quit() ? thread_.join() : thread_.detach();
    }
}

Stream* Engine::open_default(Source& source) {
    platform::prepare_for_sound();
    static const auto open = reinterpret_cast<OpenStream>(
        QLibrary::resolve(platform::module_path("parlour-sound"), "parlour_open_stream"));
    return open == nullptr ? nullptr : open(source);
}

void Engine::wake() {
    keeper_->wish([&](Keeper::Wishes& wishes) {
        wishes.asked = true;
        wishes.last_sound = std::max(wishes.last_sound, now_());
    });
    if (!thread_.joinable()) {
        thread_ = std::thread([keeper = keeper_] { keeper->run(); });
    }
}

void Engine::hold(bool held) {
    keeper_->wish([&](Keeper::Wishes& wishes) {
        // The time of silence starts on letting go.
        if (std::exchange(wishes.held, held) && !held) {
            wishes.last_sound = std::max(wishes.last_sound, now_());
        }
    });
}

void Engine::play(Sound sound, float gain) {
    wake();
    // Written so that a strength that is not a number is silent too.
    gain *= sound.strength > 0 ? std::min(sound.strength, 1.0F) : 0;
    keeper_->wish([&](Keeper::Wishes& wishes) { wishes.requests.push_back({sound, gain, now_()}); });
}

void Engine::hush() {
    keeper_->hush();
}

} // namespace parlour::ui::sound
