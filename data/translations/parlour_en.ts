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
    <message numerus="yes">
        <source>Climbed %n places in the standings</source>
        <translation>
            <numerusform>Climbed a place in the standings</numerusform>
            <numerusform>Climbed %n places in the standings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Beat the champion in %n games</source>
        <translation>
            <numerusform>Beat the champion in one game</numerusform>
            <numerusform>Beat the champion in %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Was right behind the winners %n times</source>
        <translation>
            <numerusform>Was right behind the winners</numerusform>
            <numerusform>Was right behind the winners %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Let everybody else go first, %n times</source>
        <translation>
            <numerusform>Let everybody else go first</numerusform>
            <numerusform>Let everybody else go first, %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Was caught by %n cats at once</source>
        <translation>
            <numerusform>Was caught by a cat</numerusform>
            <numerusform>Was caught by %n cats at once</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Was the only cat to guess right, %n times</source>
        <translation>
            <numerusform>Was the only cat to guess right</numerusform>
            <numerusform>Was the only cat to guess right, %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pounced on thin air %n times</source>
        <translation>
            <numerusform>Pounced on thin air</numerusform>
            <numerusform>Pounced on thin air %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ran straight into %n traps</source>
        <translation>
            <numerusform>Ran straight into a trap</numerusform>
            <numerusform>Ran straight into %n traps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Went for the cheese %n times</source>
        <translation>
            <numerusform>Could not resist the cheese</numerusform>
            <numerusform>Went for the cheese %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dived into a mousehole %n times</source>
        <translation>
            <numerusform>Dived into a mousehole</numerusform>
            <numerusform>Dived into a mousehole %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won with all four hands at once, %n times</source>
        <translation>
            <numerusform>Won with all four hands at once</numerusform>
            <numerusform>Won with all four hands at once, %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost with all four hands at once, %n times</source>
        <translation>
            <numerusform>Lost with all four hands at once</numerusform>
            <numerusform>Lost with all four hands at once, %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stole %n rounds with a swap</source>
        <translation>
            <numerusform>Stole a round with a swap</numerusform>
            <numerusform>Stole %n rounds with a swap</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Swapped %n rounds away</source>
        <translation>
            <numerusform>Swapped a round away</numerusform>
            <numerusform>Swapped %n rounds away</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Showed the same as the hand opposite %n times</source>
        <translation>
            <numerusform>Showed the same as the hand opposite</numerusform>
            <numerusform>Showed the same as the hand opposite %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Raised %n shields in one match</source>
        <translation>
            <numerusform>Raised a shield in one match</numerusform>
            <numerusform>Raised %n shields in one match</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cast %n spells in one match</source>
        <translation>
            <numerusform>Cast a spell in one match</numerusform>
            <numerusform>Cast %n spells in one match</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drew %n swords in one match</source>
        <translation>
            <numerusform>Drew a sword in one match</numerusform>
            <numerusform>Drew %n swords in one match</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trusted to %n talismans in one match</source>
        <translation>
            <numerusform>Trusted to a talisman in one match</numerusform>
            <numerusform>Trusted to %n talismans in one match</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brought %n things that fooled nobody</source>
        <translation>
            <numerusform>Brought a thing that fooled nobody</numerusform>
            <numerusform>Brought %n things that fooled nobody</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %n challenges</source>
        <translation>
            <numerusform>Won a challenge</numerusform>
            <numerusform>Won %n challenges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Searched for %n seconds, and did not give up</source>
        <translation>
            <numerusform>Searched for a second, and did not give up</numerusform>
            <numerusform>Searched for %n seconds, and did not give up</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found something for %n red cards</source>
        <translation>
            <numerusform>Found something for a red card</numerusform>
            <numerusform>Found something for %n red cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Threw away %n cards</source>
        <translation>
            <numerusform>Threw away a card</numerusform>
            <numerusform>Threw away %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Was eaten %n times in one raid</source>
        <translation>
            <numerusform>Was eaten on a raid</numerusform>
            <numerusform>Was eaten %n times in one raid</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Went up in flames %n times</source>
        <translation>
            <numerusform>Went up in flames</numerusform>
            <numerusform>Went up in flames %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Got out one throw before disaster, %n times</source>
        <translation>
            <numerusform>Got out one throw before disaster</numerusform>
            <numerusform>Got out one throw before disaster, %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rode on all alone for %n throws</source>
        <translation>
            <numerusform>Rode on all alone for a throw</numerusform>
            <numerusform>Rode on all alone for %n throws</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Was first to go home on %n trips</source>
        <translation>
            <numerusform>Was first to go home on a trip</numerusform>
            <numerusform>Was first to go home on %n trips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Talked the room into %n doubtful finds</source>
        <translation>
            <numerusform>Talked the room into %n doubtful find</numerusform>
            <numerusform>Talked the room into %n doubtful finds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Caught out %n wrong finds</source>
        <translation>
            <numerusform>Caught out %n wrong find</numerusform>
            <numerusform>Caught out %n wrong finds</numerusform>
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
    <name>parlour::ui::soqquadro::DeckEditor</name>
    <message numerus="yes">
        <source>%n cards are duplicates.</source>
        <translation>
            <numerusform>%n card is a duplicate.</numerusform>
            <numerusform>%n cards are duplicates.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::ListSheet</name>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
</TS>
