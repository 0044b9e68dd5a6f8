<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>QObject</name>
    <message numerus="yes">
        <source>%n points, and nobody has more</source>
        <translation>
            <numerusform>%n point, and nobody has more</numerusform>
            <numerusform>%n points, and nobody has more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A find in %n seconds</source>
        <translation>
            <numerusform>A find in a second</numerusform>
            <numerusform>A find in %n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won from %n rounds behind</source>
        <translation>
            <numerusform>Won from a round behind</numerusform>
            <numerusform>Won from %n rounds behind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places in a race</source>
        <translation>
            <numerusform>Climbed a place in a race</numerusform>
            <numerusform>Climbed %n places in a race</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finds in one hunt</source>
        <translation>
            <numerusform>A find that stood</numerusform>
            <numerusform>%n finds in one hunt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won at dice in %n turns</source>
        <translation>
            <numerusform>Won at dice in %n turn</numerusform>
            <numerusform>Won at dice in %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %n games</source>
        <translation>
            <numerusform>Won a game</numerusform>
            <numerusform>Won %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played %n games to their end</source>
        <translation>
            <numerusform>Played a game to its end</numerusform>
            <numerusform>Played %n games to their end</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cheeses</source>
        <comment>to be eaten</comment>
        <translation>
            <numerusform>a single cheese</numerusform>
            <numerusform>%n cheeses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n throws in 36 catch it.</source>
        <translation>
            <numerusform>%n throw in 36 catches it.</numerusform>
            <numerusform>%n throws in 36 catch it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One more cheese, and you lose: %n throws in 36 feed it.</source>
        <translation>
            <numerusform>One more cheese, and you lose: %n throw in 36 feeds it.</numerusform>
            <numerusform>One more cheese, and you lose: %n throws in 36 feed it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <comment>in a sentence</comment>
        <translation>
            <numerusform>one turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cheeses</source>
        <comment>to spare</comment>
        <translation>
            <numerusform>just one cheese</numerusform>
            <numerusform>%n cheeses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cheeses</source>
        <translation>
            <numerusform>%n cheese</numerusform>
            <numerusform>%n cheeses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n boxes</source>
        <translation>
            <numerusform>%n box</numerusform>
            <numerusform>%n boxes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n throws in %1 win!</source>
        <translation>
            <numerusform>%n throw in %1 wins!</numerusform>
            <numerusform>%n throws in %1 win!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turns left</source>
        <translation>
            <numerusform>Last turn</numerusform>
            <numerusform>%n turns left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n days running</source>
        <translation>
            <numerusform>Day 1 of a streak</numerusform>
            <numerusform>%n days running</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won in %n turns</source>
        <translation>
            <numerusform>Won in %n turn</numerusform>
            <numerusform>Won in %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost in %n turns</source>
        <translation>
            <numerusform>Lost in %n turn</numerusform>
            <numerusform>Lost in %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is caught by %n cats!</source>
        <translation>
            <numerusform>%1 is caught by a cat!</numerusform>
            <numerusform>%1 is caught by %n cats!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fooled %n cats at once</source>
        <translation>
            <numerusform>Fooled a cat</numerusform>
            <numerusform>Fooled %n cats at once</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Caught %n mice in one hunt</source>
        <translation>
            <numerusform>Caught a mouse in one hunt</numerusform>
            <numerusform>Caught %n mice in one hunt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But %n were fooled.</source>
        <translation>
            <numerusform>But one was fooled.</numerusform>
            <numerusform>But %n were fooled.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tokens</source>
        <translation>
            <numerusform>%n token</numerusform>
            <numerusform>%n tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earn %n tokens.</source>
        <translation>
            <numerusform>You earn %n token.</numerusform>
            <numerusform>You earn %n tokens.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n throws in 36, only a reroll could save you.</source>
        <translation>
            <numerusform>After %n throw in 36, only a reroll could save you.</numerusform>
            <numerusform>After %n throws in 36, only a reroll could save you.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Next turn, %n throws in 36 catch it.</source>
        <translation>
            <numerusform>Next turn, %n throw in 36 catches it.</numerusform>
            <numerusform>Next turn, %n throws in 36 catch it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Next, %n throws in %1 win.</source>
        <translation>
            <numerusform>Next, %n throw in %1 wins.</numerusform>
            <numerusform>Next, %n throws in %1 win.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::BoardEditor</name>
    <message numerus="yes">
        <source>A typical round takes %n turns.</source>
        <translation>
            <numerusform>A typical round takes %n turn.</numerusform>
            <numerusform>A typical round takes %n turns.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::Choice</name>
    <message numerus="yes">
        <source>%n tokens</source>
        <translation>
            <numerusform>%n token</numerusform>
            <numerusform>%n tokens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::SavesSheet</name>
    <message numerus="yes">
        <source>Delete the %n games in this list? Undo brings them back until you close Saved games.</source>
        <translation>
            <numerusform>Delete the %n game in this list? Undo brings it back until you close Saved games.</numerusform>
            <numerusform>Delete the %n games in this list? Undo brings them back until you close Saved games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::ScorePanel</name>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::TallySheet</name>
    <message numerus="yes">
        <source>%n throws</source>
        <translation>
            <numerusform>%n throw</numerusform>
            <numerusform>%n throws</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::phones::LobbySheet</name>
    <message numerus="yes">
        <source>%n guests</source>
        <translation>
            <numerusform>%n guest</numerusform>
            <numerusform>%n guests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::Arena</name>
    <message numerus="yes">
        <source>of %n rounds</source>
        <translation>
            <numerusform>of %n round</numerusform>
            <numerusform>of %n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::WaysScreen</name>
    <message numerus="yes">
        <source>%n rounds</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::AuditScene</name>
    <message numerus="yes">
        <source>%n discards.</source>
        <translation>
            <numerusform>%n discard.</numerusform>
            <numerusform>%n discards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::DeckEditor</name>
    <message numerus="yes">
        <source>%n cards are duplicates.</source>
        <translation>
            <numerusform>%n card is a duplicate.</numerusform>
            <numerusform>%n cards are duplicates.</numerusform>
        </translation>
    </message>
</context>
</TS>
