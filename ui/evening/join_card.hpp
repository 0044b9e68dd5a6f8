#pragma once

#include "ui/kit/control.hpp"
#include "ui/party/app.hpp"

namespace parlour::ui {

/// The way in for phones, large enough to scan from the sofa. While they are off, it turns them on.
class JoinCard : public Control {
    Q_OBJECT
public:
    explicit JoinCard(Callback open_phones) : Control(shortcut::phones, std::move(open_phones)) {}

    void set_code(const std::optional<JoinCode>& code);
    QString caption() const override;

protected:
    void draw(QPainter& painter) const override;

private:
    std::optional<JoinCode> code_;
};

} // namespace parlour::ui
