#include "cli/expeditions.hpp"

#include "catalogue/catalogue.hpp"
#include "dice/expedition/policy.hpp"
#include "dice/table/dice_game.hpp"

#include <iostream>

namespace parlour {

void add_expeditions_command(CLI::App& app) {
    struct Request {
        std::string game;
        std::string policy = "best";
        dice::Expedition::Start first;
        int seeds = 100;
    };
    const auto request = std::make_shared<Request>();
    CLI::App* command = app.add_subcommand(
        "expeditions", "Play expeditions of ONE or Xob by a policy, and count how they go");
    command->add_option("GAME", request->game, "one or xob")->required();
    command->add_option("--policy", request->policy, "best, thrifty or keep")->capture_default_str();
    command->add_option("--level", request->first.level, "The level")
        ->check(CLI::Range(1, dice::expedition_levels))
        ->capture_default_str();
    command->add_option("--seeds", request->seeds, "How many expeditions")
        ->check(CLI::Range(1, 1'000'000))
        ->capture_default_str();
    command->add_option("--first-seed", request->first.seed, "The seed of the first")
        ->check(CLI::Range(Seed{0}, static_cast<Seed>(limits::seed)));
    command->callback([request] {
        const auto* game = std::any_cast<dice::DiceGame>(&find_game(request->game).family);
        if (game == nullptr) {
            throw Fault("GAME", Cause::verbatim(request->game + " has no expeditions"));
        }
        const Json policy = request->policy;
        std::cout << dice::play_expeditions(
                         game->map(), request->first, request->seeds,
                         Field(policy, "--policy").choice<dice::Policy>(dice::policy_names))
                         .dump()
                  << '\n';
    });
}

} // namespace parlour
