#include "ui/dice/analyst.hpp"

namespace parlour::ui {

void Analyst::follow(const party::SoloRound& round) {
    const Record record = round.start();
    Json subject = Json::array({record.rules, record.setup.at("board")});
    if (subject != subject_) {
        worker_.cancel();
        subject_ = std::move(subject);
        solver_ = round.solver();
        solution_.reset();
        gave_up_ = false;
    }
}

void Analyst::solve() {
    if (!solver_) {
        return;
    }
    worker_.start([this, solver = std::exchange(solver_, {})](const dice::Budget& budget) -> Callback {
        std::shared_ptr<const dice::Solution> solution;
        try {
            solution = std::make_shared<dice::Solution>(solver(budget));
        } catch (const Fault&) {
            solution = nullptr;
        }
        return [this, solution] {
            solution_ = solution;
            gave_up_ = !solution;
            answered_();
        };
    });
}

} // namespace parlour::ui
