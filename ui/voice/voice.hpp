#pragma once

#include <QString>

namespace parlour::ui {

/// The system's speech. No call waits for it.
class Voice {
public:
    Voice() = default;
    Q_DISABLE_COPY_MOVE(Voice)
    virtual ~Voice() = default;

    /// Says nothing if the system has no voice for the language ("de", "pt_BR"). The volume is from 0 to 1.
    virtual void say(const QString& words, const QString& language, double volume) = 0;
    virtual bool is_speaking() const = 0;
    virtual void hush() = 0;
};

/// The type of the module's `parlour_open_voice`. The caller owns the result.
using OpenVoice = Voice* (*)();

} // namespace parlour::ui
