#pragma once

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

namespace parlour::bench {

using Samples = std::vector<double>;

template <class Work>
double milliseconds(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

template <class Work>
Samples timed(int times, Work work) {
    Samples samples(static_cast<std::size_t>(times));
    std::ranges::generate(samples, [&] { return milliseconds(work); });
    return samples;
}

inline double percentile(Samples samples, double share) {
    std::ranges::sort(samples);
    return samples[static_cast<std::size_t>(share * static_cast<double>(samples.size() - 1))];
}

inline double median(const Samples& samples) {
    return percentile(samples, 0.5);
}

/// Prints a figure, and whether it meets its goal. A negative goal is none.
void report(const std::string& what, double value, const std::string& unit, double goal = -1);

void measure_rules();
void measure_solver();
void measure_launch();
void measure_crowded_folder();
void measure_sound();
void measure_frames();
void measure_keys();
void measure_together();
void measure_phones();
void measure_memory();
void measure_workshop();

} // namespace parlour::bench
