#pragma once

#include "ui/controllers/bindings.hpp"

namespace parlour::ui::controllers {

/// The table's wooden edge, under the screen: whose each controller is, and what its buttons do.
class Rail : public Item {
public:
    struct Legend {
        /// The animals of all whose buttons these are, and their names.
        std::vector<Artist> holders;
        QStringList names;
        std::vector<Binding> bindings;

        /// All that is shown of the buttons.
        QString words() const;
    };

    /// It does not depend on what they can do, so that the screen above keeps its size.
    static qreal height_for(std::size_t controllers);

    Rail();
    /// One for each controller. Those that read the same share a place.
    void show_legends(const std::vector<Legend>& legends);
    QString caption() const override;

protected:
    void draw(QPainter& painter) const override;

private:
    std::vector<Legend> legends_;
};

} // namespace parlour::ui::controllers
