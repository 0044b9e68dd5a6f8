<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>Cause</name>
    <message>
        <source>missing; expected %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected four symbols, found %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key; the known ones are %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key %1 is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>longer than the limit of %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>larger than the limit of 16 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of 1,200,000 values in a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of 100,000 entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of 20,000 columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of 10,000 cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nested deeper than the limit of 32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid JSON: the file ends too soon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid JSON: it holds a NUL byte, so it is not UTF-8 text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <extracomment>Leave %1 out: it is the JSON library&apos;s English.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a JSON object, which starts with {</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected JSON, or CSV with the header %1 near the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is UTF-16; save it as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is marked as UTF-8, but is not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this UTF-16 text is cut short or damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is from a newer version of Parlour; this one reads format %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read: No such file or directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read: Permission denied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be moved out of the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would be larger than the limit of 16 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a save of another game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this looks like a spreadsheet&apos;s own format (.xlsx, .xls or .ods); save it as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quote is opened here and never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two columns are called %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is under no heading; a cell with a separator in it needs quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the column %1 is ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1 has no heading, and is ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a green card needs one feature, and this one has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a yellow card needs two features, and this one has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a red card needs two features, and this one has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the green deck needs at least 7 cards, and has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the yellow deck needs at least 7 cards, and has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the red deck needs at least 7 cards, and has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a deck&apos;s pictures can have at most 4 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture can have at most 25 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture can have at most 50 million pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a PNG, JPEG, GIF or BMP picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this picture is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game has reached the limit of 100,000 actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that die has no such side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a throw is waiting: keep it, reroll a die or swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no throw is waiting for a decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>equal dice cannot be swapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each value must fit the other die to be swapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this round does not have that trick; rules.tricks lists those that it has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a nudge is by 1 or by -1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a trick must change its die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a trick must leave a value that the die has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this board has no fair deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a race has no actions of its own: they are its racers&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a race has 2 to 24 racers, and this one has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>throw %1 differs from an earlier racer&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game before it is not over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this charm is already held, or on offer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this round should be over, and is not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this does not follow from the rounds and the picks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the expedition was over before this round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is one pick for each win but the last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a ring has 8 to 60 squares, and this one has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a ring needs at least one cheese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this mousehole is two squares after the one on square %1, so a cat could not back off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each cheese counts once and the mouse needs %1, but the ring has only %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cat cannot start on a mousehole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cat and the mouse cannot start on the same square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cube has 6 faces, and this one has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a face has 6 or 12 squares, and this one has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every face needs %1 squares, like the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a face needs exactly one curse, and this one has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cube needs at least one treasure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>horn needs a turn_limit, or its tokens would never run out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hands are tied, so both teams must swap or pass first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this team has already shown its hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this team has already swapped or passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a swap needs a reveal with a tied hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a team exchanges at most two pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pair holds two hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hands are numbered 0 to 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a hand cannot be swapped with itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pairs overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each pair must hold a hand that was tied at the reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a game has 1 to 6 seats, and this one has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected one entry for each of the players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another seat has this colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not offered in the %1 phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this seat has left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this seat already holds a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this seat holds no card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gentle mode has no red deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in extreme mode, this pawn&apos;s box does not allow that deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after taking back a draw, the next must be from another deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that card is not among those left in the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this seat is not owed a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a move is 1 to 3 boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this seat has nothing that it can take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this seat has no such find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that find is already rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that find is not rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a guest can join only in the search phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are six seats already, counting any that left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a seat can leave only in the search phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last seat cannot leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the search is already over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a multiple of 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hexadecimal digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no sides, or two at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three charms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a stage and its stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a board or a deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blank, with no number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a curse on a number from 1 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>10 to 600, or 0 for no hourglass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture&apos;s name, or a data: URL of a PNG or JPEG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DataFolder</name>
    <message>
        <source>the folder is read-only, or its disk is full</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Type here: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Offline. Looking for the laptop…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room code, as on the laptop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name, if you like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game had moved on, so that tap did not count.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>%1, %2 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Champion of the night</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n points, and nobody has more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Fastest find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick finder</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A find in %n seconds</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Best comeback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never say die</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Won from %n rounds behind</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Strongest finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late charger</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places in a race</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Best decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cool head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One choice added %1% to the odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luckiest dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friend of the dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck added %1% in one race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fullest arms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keen hunter</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n finds in one hunt</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Sharpest mind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% best choices in a race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quickest win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick off the mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Won at dice in %n turns</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Most wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Won %n games</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Most games played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good sport</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Played %n games to their end</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Good company</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Came to the party</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date, in Qt’s notation</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Party night</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place %1 of %2. Points: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Got you!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonk!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catch the mouse before it eats %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n cheeses</source>
        <comment>to be eaten</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Tokens: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cheese on %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The house</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chase the mice through eight rooms, with three lives. Each win earns you a charm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Porch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse dares not eat within %1 squares of you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grudge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cheese that the mouse eats earns you a token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Big belly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse needs one more cheese to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more token in every room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catnip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two more tokens, but the mouse starts further off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse needs two more cheeses, but you have one token fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long paws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You also catch a mouse on the square ahead of you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snake eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubles as first thrown freeze the mouse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trap holds the mouse for two moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You catch a trapped mouse just by passing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You fit in mouseholes, and catch a mouse in one just by passing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball of yarn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse starts two squares further round, closer behind you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mousetrap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In every room, turn a cheese into a trap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cheese cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In every room, cover a cheese, and any on the square after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In every room, board up a mousehole and the next one: both become traps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You must land on Twitch. Twitch landing on you is no catch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Granny Crumb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Granny Crumb keeps a cheese in every mousehole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Duchess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Duchess is served a cheese on every double.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Mouse King</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Mouse King eats whenever he runs a six.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of you is a cat: catch your mouse before it eats its fill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be the cat. Catch the mouse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alone, or a crowd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throws that catch the mouse here: %1 in 36.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throws that give it its last cheese here: %1 in 36.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. If it shows %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap to catch the mouse, or to get it 1 to 6 squares behind you. If keeping would lose, reroll the mouse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouseholes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mouse in a hole is safe, and a cat that lands there falls back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trapper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trapped mouse sits still for a turn. Steer it into one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The long hall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse is far ahead. Use swaps to close the gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crumbs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cheese feeds the mouse only once. An eaten square is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only your own move catches. The mouse may run across you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pantry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the cheese lies in one place. Hurry the mouse through it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look behind you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse starts behind you. Go slowly, and let it come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One wish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have a single token. Wait for the moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The warren</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouseholes come in pairs, so good landings are scarce.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not one bite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A single cheese ends it. Five tokens have to last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grand chase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest ring, with everything on it. Only a pounce counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a kind, then click or drag on the ring, or use the arrows and Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cat wins %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut out the pieces. You also need a dark die for the cat and a light one for the mouse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classic ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are the cat. Land on the mouse, or let it run into you, before it eats %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are the cat. Land on the mouse before it eats %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n throws in 36 catch it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One more cheese, and you lose: %n throws in 36 feed it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No throw can catch it yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more cheese, and you lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more cheeses, and you lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cheese to spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cheeses to spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse %1 ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse %1 behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trapped!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It eats!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It got away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you catch the mouse!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mouse eats its fill, and you lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ahead of you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 behind you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mouse is trapped, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mouse ends %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mouse eats a cheese, and ends %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You back off a hole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse is stuck in the glue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse spent its move getting out of the trap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse ran %1, into a mousehole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse ran %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubles: the mouse froze.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse ran %1, and dared not eat under your glare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse ran %1, into a trap! It misses two moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse ran %1, into a trap! It misses a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse ran %1 and ate its last cheese before the cat could move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse ran %1 and found a cheese.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its long paws reached one further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cat went %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cat went %1, met a mousehole and backed off two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse ran %1, straight into the cat!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right onto the mouse!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <comment>in a sentence</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You lose: the mouse ate its fill in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ran right into you. You win in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n cheeses</source>
        <comment>to spare</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You win in %1, with %2 to spare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n cheeses</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the classic ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse wins with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mouse that lands on the cat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is caught</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is safe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cheese square feeds the mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play ONE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are the cat. You and the mouse chase each other clockwise round a ring that has no end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw both dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Space, or flick them. The black die moves the cat, and the white die moves the mouse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dark die moves the cat, and the light die moves the mouse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catch the mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win if you land on the mouse, and also if it lands on you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse scores one each time it lands here. At six cheeses, you lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mousehole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the mouse fits. If you land here, you go back two squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mouse that lands here misses its next move. Now is your chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start where you like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the first throw, drag either piece, or move them with the arrow keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the pieces opposite each other, or anywhere else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parlour’s rulings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first page is the game’s own rules. These are the details that Parlour had to settle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse moves first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it lands on you, it is caught before it can eat. Its last cheese ends the round before you move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cat always moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You move even while the mouse is trapped, and backing off a mousehole can land you on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only landing counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passing a square or a piece does nothing. Cheese never runs out, and cheese and traps ignore you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces start apart, and the cat not on a mousehole. A starting square has no effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>won by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quadropus tournament</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock, paper, scissors in pairs, with four hands a side. The winners go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard or phones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock, paper, scissors with four hands a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1–4 players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Quadropus, phones hold secret hands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let me pick instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, upper hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, lower hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for your partner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your partner is ready. Pick a symbol for each hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a symbol for each hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card for each team.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of your hands meets the same hand of the other team. On a tie, you may swap that hand’s symbol with another of yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card of the gestures for each team, and the rules on one page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap %1 with which hand?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap %1 with which tied hand?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 win the match, %2–%3!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins the match, %2–%3!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet! %1 has picked half a swap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both teams are in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie! A team that picks nothing keeps its hands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie! Each team may swap a tied hand with another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep and reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <comment>team</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <comment>team</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sword</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Talisman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real arms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Beginner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Reader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Oracle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four people stand up. The laptop is the referee.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two to four people choose in secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has habits. Find them, and punish them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learns your habits, and remembers them in a rematch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays perfectly. Only luck can beat it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>beats %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>beats %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 beats %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 meets %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep all four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes the round, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A drawn round, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both teams swapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 swapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: keep, or swap?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To start again, press Keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: half a swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A swap takes two hands, one of them tied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tie allows two pairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To swap in secret, press the keys of two hands, one of them tied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To bluff, press one key twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick it again to put it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To swap, pick two hands above. One of them must be tied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may swap the other two as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie, but you have nothing to swap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your team has chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your partner is picking the swap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie! Tap two hands to swap, one of them tied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie! Whisper your swap, and make it on the count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agree on your four symbols.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter any swap that was made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold still! Enter what the eight hands show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose in secret: a key for each hand, or a phone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a symbol for each of your four hands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play Quadropus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock, paper, scissors for two teams with four hands each. All eight hands are shown at once, and the team that wins more of them takes the round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Become a Quadropus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand one behind the other. The rear player reaches round to show the two lower hands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like meets like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own upper right meets their own upper right, and so on. On a tie, each team may swap that hand’s symbol with another of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flat palm, facing forward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flat hand, edge on, as for a chop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossed fingers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One swap step, in secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both teams choose, then reveal together. Keep your hands, or swap one or two separate pairs, each with a tied hand in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ties that remain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands that tie after the swap score for nobody. If both teams win as many hands, the round is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first team to take three rounds wins, unless you choose another length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balanced symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect play never needs Sword. With this house rule, each symbol beats just one other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four keys fill your four hands, from the top. After a tie, they pick the hands to swap. Hide your fingers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer never peeks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It knows only what has been revealed, just as you do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>starts with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>letters, properties and colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pictures only, for young children</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for a garden or park</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a card, run and fetch something that fits it, and draw again. Everyone plays at once, and every object is judged at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run and find it, all over the house.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1–12 players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>20 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Soqquadro, phones hold cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found it!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run! First back with it wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Got it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search has stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge!
Back to the table!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins the challenge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 win the challenge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time’s up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search is over. Bring your finds to the laptop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over. You finish on box %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have left this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are in the next game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You join when the search resumes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready. Your cards will come here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>box %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oops, wrong key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1 of 6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print on both sides, flipping on the long edge, and cut along the marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coloured side, for the Extreme game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The white side. Cut out the pawns, or use any six small things.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The house set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The garden set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is back. Does it fit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are back. Does it fit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joining</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaving</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n boxes</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Box %1 is green: draw from any deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box %1 is yellow: draw yellow or red.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box %1 is red: draw only red.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find or discard this card first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no card. Draw one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Gentle game has no red deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You put that one back. Try another deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to take back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run! One thing that is both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run! Fetch one thing that fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move your pawn before you draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play Soqquadro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By Simone Luciani, Daniele Tascini and Lorenzo Tucci Sorrentino (Cranio Creations, 2014). Parlour is an unofficial companion, with its own cards, pictures and words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agree where you may go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the host which rooms and cupboards are off limits. There are no turns: everyone searches at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green asks one thing and is worth 1. Yellow (2) and red (3) ask two things of the same object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetch something that fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it by the laptop, press Found, and your pawn moves. A letter starts its name; a colour is most of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it for the audit, and move your pawn by the card’s value. A letter starts its name; a colour is most of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck? Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can give up any card. Each discard costs one box at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first pawn over each QQ line calls everyone back to race for one card, against the hourglass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box 16 ends the search. The table judges every object, and a wrong one costs its value. Furthest ahead wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two can share a pawn: one stays to press keys and argue, and the other runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two can share a pawn: one stays to draw and argue, and the other runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relaxed, Gentle, Extreme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relaxed allows any deck, and Gentle leaves out red. In Extreme, your box’s colour is the easiest you may draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One card at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You keep it through a challenge, and it costs nothing at the end. An empty deck is reshuffled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forty seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A challenge is worth its card’s value, and is audited like any find. If the sand runs out, nobody pays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pawns move by themselves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With manual pawns, as at a real table, move 1 to 3 before you draw again. The audit pulls cheats back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes back your own last press. A card drawn by mistake must go back at once, and then you pick another deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coloured side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes 0 to 5 are green, 6 to 10 yellow, and 11 to 15 red.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes past 16 count, a pawn can end below 0, and a tie shares the win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice pick a square of the cube: fill your purse before the turns run out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hunt for treasure all over a cube.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fire on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach %1 points by turn %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dig down through eight caves, with three lives. Each win earns you a charm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pithead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crystals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fat purse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You start with 10 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dynamite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two more tokens, but one turn fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You start with 15 points, but have one token fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twin gems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Landing on doubles pays %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pickaxe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more turn in every room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every treasure of 5 is worth 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubles as first thrown pay twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win a tied battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lost battle costs nothing, and pays you %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>War horn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each battle that you win earns a token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Salamander</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burning numbers pay what they would cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point eaters take nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In every room, turn an eater into a chest of 15.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Treasure map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In every room, find a chest of 15 on an empty square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every battle is for 15 points, win or lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Glutton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Glutton’s eaters take twice as much.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Troll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Troll makes you pay twice for a lost battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Witch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Witch’s fire costs twice as much.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Dragon keeps every square 6 on fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beachcombing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap to win. If keeping finds nothing or loses, swap for treasure, or else reroll along the richer line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hungry ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point eaters bite, but not an empty purse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battles everywhere. A swap turns a lost one into a win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sixth curse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every curse is on the six, and curses add up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two mines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faces 2 and 5 hold the riches. Aim the Face die at them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking glass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each eater mirrors a treasure, one swap away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smash and grab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So few turns that a small treasure may not be enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The big cube</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twelve squares a face. A number over six cannot be swapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holy ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curses do not bite in battles, and there are plenty of those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The long haul</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hundred points to find. Make four tokens last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dragon’s hoard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The big cube at its meanest, and a fortune to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a kind, then click a square. Click it again to change its number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 a face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to win within %2 turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut round the outside, fold every edge with the pictures outwards, and glue the tabs inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut out the pieces. You also need a six-sided die for the face, and a die with %1 sides for the square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New cube</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My cube</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classic cube</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point eater, but it takes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point eater, but your purse is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point eater swallows your last %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point eater swallows %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Treasure! You gain %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A monster! Throw again to fight it for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A curse! Every square %1 burns for three throws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubles pay %1 more!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal dice: the battle is a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You beat the monster and gain %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The monster’s die is higher, but your shield pays you %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The monster’s die is higher, but you had nothing to lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The monster’s die is higher: you pay it %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The burning %1 finds your purse empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The burning %1 costs you %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The burning %1 pays you %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an empty square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>treasure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an eater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a battle for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a curse that burns the %1s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you beat the monster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the monster beats you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty. Nothing happens here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Treasure. Gain %1 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point eater. Lose %1 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battle. Throw again: your Face die against a monster’s Square die, for %1 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curse. The %1s burn: for three throws, that number on the Square die costs 5 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face %1, square %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collect %1 points by turn %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collect %1 points of treasure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice pick a face and a square, and your piece jumps there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n throws in %1 win!</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 points to go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on this throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for %1 more throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire: a Square %1 pays %2 extra, %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire: a Square %1 costs %2 extra, %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fight!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n turns left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>of %1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battle!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursed!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and a burn, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. You win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. You lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but your purse is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face %1, square %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lose, with %1 of %2 points after %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You’re rich!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win, with %1 points in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>as many turns as it takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the classic cube</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the big cube, 12 squares a face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curses bite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on every throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on moves, but not in battles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play Xob</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hunt for treasure all over a cube, and reach 50 points to win. Drag the cube, or use the arrow keys, to look round it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Space, or flick them. The blue die picks a face, the numbered die picks a square on it, and you jump there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One die picks a face, the other picks a square on it, and you jump there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gain the points shown: 5, 10 or 15.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point eater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lose the points shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw again: the Face die is yours, and the Square die a monster’s. The higher takes the points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sets a number on fire. For your next three throws, that number on the Square die costs 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your purse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your score is kept in treasure: yellow is 5, blue 10 and green 15.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curses come first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A curse bites before the square pays, in battles too. Several can run at once, and landing on one again renews it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A battle is part of its turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece stays put, and equal dice change nothing. With a turn limit, a last battle is still fought.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot owe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You start off the cube with nothing, and never drop below 0. The same square counts again each time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twelve squares a face and a twelve-sided Square die, which makes battles far riskier. It is under Options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With twelve squares a face, use a twelve-sided Square die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of this language</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in Qt’s notation</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are you…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You’re in. Watch the laptop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which seat is yours?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is room for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every seat is taken. Watch the laptop: when one is free, it is offered here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has no seat for you. Watch the laptop until the next one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a seat for me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the path forks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and a rare charm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and a charm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rich way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The safe way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where do you want it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click one of the numbered squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a rare charm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a charm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A token turns a die one up or one down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A token turns a die over: a 1 becomes a 6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A token makes a die show the same as the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weekly expedition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See how it went</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try this room again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While a throw waits, the tiles under each die show what a trick would make of it. Click one, or press its key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expeditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lost round costs a life, and you try that room again with new dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each room gives you fresh tokens. Spend them: one that is left over is worth only a few points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After each win, pick one of three. It stays with you to the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safe or rich</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the path forks, the rich board is harder. It pays double, and offers rare charms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win all eight rooms to open the next level. Each life that is left is worth %1 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H shows the best choice, for charms too. An expedition with hints sets no record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your charms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives left: %1. So far: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting in room %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a hint?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An expedition with hints sets no record. It can still open the next level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>helped, so no record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from a code, so no record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your best is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After room %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of lives in room %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You made it! Level %1 is open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins from the luck of the dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins lost to your choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choices were the best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each charm’s chance against the next opponent. Your pick is in yellow, and the best in green.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>endless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge %1 up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge %1 down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reroll %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best: %1 (%2 to win)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best: %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 better than %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A token would gain nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is as good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 in %3 to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tiles under the dice are tricks. A trick, a swap or a reroll costs a token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfectly played! Only the dice beat you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well played! Your choices cost only %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n days running</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This game is too large for exact odds, so it is played without them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 racers, level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Racer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One throw for everybody. Ready?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is what everybody did.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decide on your phones! Waiting for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now those at the keyboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heat goes to: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The race goes to: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On with the party</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no countdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One throw for all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody has a board of their own, and gets the same dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep, swap or reroll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeping is free. A swap or a reroll costs one of your tokens, and your rerolls are your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phones first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phones decide in secret, and then the keyboard. When time is up, the dice are kept as they stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three heats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fewest throws win a heat, and then the most tokens left. Each racer you beat or match is a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice are picked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like a solvable solitaire: keeping every throw loses, after five turns or more, and a win exists without a reroll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join from a phone, or press G on the laptop. You race from the next heat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2 to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2 to lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your choice. Tokens: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the dice. Tokens: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You race from the next heat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>place %1 of %2, points: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tactics: keep each throw, or spend a token to reroll or swap the dice. You have %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have played today’s round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today’s board and dice are the same for everyone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on exploring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight rooms, and a charm for each win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tour: %1 of %2 stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole room plays at once, on phones or at the keyboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Won in %n turns</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost in %n turns</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expedition, level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefer real dice? Press D, then click or type what you threw. U takes back a slip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Want a say?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T switches to Tactics, with tokens that change a throw. M has expeditions, a tour and contests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options has other ways to play, and the animation speed. Your round is always saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tactics, and more ways to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While you have tokens, each throw waits for your decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space plays the throw as it is, for free. Brass discs show where it leads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One token trades the two numbers: drag one die onto the other. Blue tiles show where that leads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One token throws a die again: click it. On the board, a star marks what would win, and a cross what would lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint and take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H names the best choice. U undoes a keep or a swap. Both mark the round as helped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twelve stages, under More. A win earns one star, and good choices earn two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily round and contest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also under More: everyone gets the same dice. A contest’s are picked so that keeping them all loses, and a win exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contest, %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily round, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, in Qt’s notation</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try-out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>helped, does not count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>helped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play these dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep, and lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the ranking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next guest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Tactics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep each throw, or spend a token to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, take the laptop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep each throw, or spend a token to reroll a die or swap the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best tonight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dice can win this round any more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you made it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 under</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new best!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: a star for winning this stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: two more stars for good choices, without help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next star: choices that cost under %1%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Want a say in the dice? Press T for Tactics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: a win without help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: your first win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: make par, with a win in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: beat your best, with a win in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: beat tonight’s best, with a win in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: make it %1 wins in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: start a streak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for the expedition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives left: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grade %1: %2 of %3 choices were the best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You had help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parlour’s daily %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new round comes tomorrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>port %1 is in use by another program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an address of this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an IPv4 address</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::Attendance</name>
    <message>
        <source>Type names, with commas, and press Enter</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::Bag</name>
    <message>
        <source>Lives: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::BoardEditor</name>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make me one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse needs at least one cheese.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouseholes cannot be two squares apart: a cat backs off two, and fits in neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cube needs at least one treasure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marked face needs exactly one curse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A typical round takes %n turns.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A typical round takes over %1 turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the nearest to %1 at this size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making one…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::Choice</name>
    <message>
        <source>As in this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n tokens</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Tactics tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tricks, for a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nudge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nudge and flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nudge, flip and match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instant: no motion</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::CodeSheet</name>
    <message>
        <source>That code is mistyped. Check its nine letters and digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same round on two laptops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play that round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a code from another laptop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic, Tactics, tour and daily rounds have a code, and so has an expedition once it is over. Share any other round with Save as, under Options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code of this round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This round has no code.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::ContestSheet</name>
    <message>
        <source>Guest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A contest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 guests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No code needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each guest plays one Tactics round with the same dice, so look away until it is your turn. The quickest win comes first, and then the best choices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joining a contest on another laptop? Its code:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is guest %1?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::Control</name>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::DicePad</name>
    <message>
        <source>The %1 die has no %2. Type it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or type what you threw</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::DiceTable</name>
    <message>
        <source>Grab the dice and flick them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to reroll it, or drag it onto the other to swap. Each costs a token.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::EditorScreen</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV opens in any spreadsheet, but holds no pictures. Parlour reads both kinds of file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete “%1” for good? Saved games that use it stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::EncodingSheet</name>
    <message>
        <source>Do these words look right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not say how its accents are stored. If they are wrong here, try another way.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::ExpeditionScreen</name>
    <message>
        <source>Who is playing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>helped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to win room %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to win, with best play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another expedition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share its code</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::FileDesk</name>
    <message>
        <source>Parlour is already open in another window. You can play here too, but only that one saves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be used (%2). It is kept as %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be used (%2). It is left as it is, and nothing will be saved over it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parlour cannot save in %1 (%2). You can play on, and it will keep trying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Parlour window has the folder %1, so this one cannot save there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parlour cannot save in %1. It tries again every few seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not everything is saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your games, boards and results can go to another folder, such as one on a USB stick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not saved: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not opened: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is now in the workshop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is open, but is not saved in the workshop yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not imported: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To put a picture on a card, open a deck in the workshop and drop it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parlour’s files (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a saved game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a board or a deck</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::FinaleScreen</name>
    <message>
        <source>Party night</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certificates as a PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New evening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The finale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new evening?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tonight’s points and awards go. The guests and their records stay.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::FullScreenButton</name>
    <message>
        <source>Leave full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::GuestPicker</name>
    <message>
        <source>Type a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list is full: it holds 5,000 guests. Remove some under Guests.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::GuestsSheet</name>
    <message>
        <source>Guests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a name, or several with commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has given a name yet. Names are never needed, but they put you on tonight’s board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the same person as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is off the list, with all their results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 are now one guest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is %1 really?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::JoinCorner</name>
    <message>
        <source>Code %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the code large (F4)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::KeyboardTurn</name>
    <message>
        <source>Swap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::KeysSheet</name>
    <message>
        <source>Keys in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a key to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a letter, a digit or a sign. If it is in use, the two trade places.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::LogSheet</name>
    <message>
        <source>Turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The throws so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed is shown once the round is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been thrown yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::Menu</name>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue the party night</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Party night</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a game, or let Parlour host:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::MoreSheet</name>
    <message>
        <source>Ways to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw the dice, and see what happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three tokens to reroll or swap. Spend them well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twelve stages, each with a new idea.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today’s board and dice are the same for everyone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 to 12 guests take turns at the same dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight rooms, and a charm for each win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The odds meter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share or enter a code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tonight, and statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::MuteButton</name>
    <message>
        <source>Unmute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::OddsGraph</name>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The odds, step by step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::OddsMeter</name>
    <message>
        <source>The exact odds from here, if every choice is the best one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to go, on average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chance to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too large for odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>working it out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::OptionsSheet</name>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round you are playing will wait under Saved games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be played: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::OutsetSheet</name>
    <message>
        <source>Expedition: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish level %1 first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weekly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue in room %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::Pager</name>
    <message>
        <source>Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::PartyScreen</name>
    <message>
        <source>Use phones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn phones on</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::PhoneDesk</name>
    <message>
        <source>This game had phones. F4 turns them back on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network has changed. Phones join with the new code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays on a phone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second phone wants to be %1. To let it, remove the first under F4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watching, with no seat in this game: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phones cannot join: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::PlanningScreen</name>
    <message>
        <source>Start the party</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May people run about?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tonight’s points so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>count too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start from zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is here?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The programme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With phones, everybody races at once. Anybody can join later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Party night</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes two guests at least.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You’re in. The party starts in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::PrintSheet</name>
    <message>
        <source>Print and play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save ink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PDF has the pieces, and the rules on its last page. Print it at actual size.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::PrintingSheet</name>
    <message>
        <source>Making the PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not saved: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No program on this computer opens PDF files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PDF is ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::ProgrammeScreen</name>
    <message>
        <source>Who is here?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a guest who has come, or left. Their points stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tournament goes to: %1!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Party night</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Programme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the evening?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The games that are left are dropped, and the points stand as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the finale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The final: %1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The win after a bye scores twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes two guests at least.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the last game. Add another under Programme, or go on to the finale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then: the finale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the finale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your team: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>place %1 of %2, points: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::ProgrammeSheet</name>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The programme: about %1 minutes to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::RaceScreen</name>
    <message>
        <source>Latecomer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who joins the race?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::RaceSetupScreen</name>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody gets the same dice, and a few tokens to change them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: fair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: perfect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who races?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More, with no name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nudge, flip and match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to decide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On phones: %1. At the keyboard: %2. Robots: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keyboard takes four, so they race in teams.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A race takes two racers, and one of them a person.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You’re in the race.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::RacerCard</name>
    <message>
        <source>%1 tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Next heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race total: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Away</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::RankingSheet</name>
    <message>
        <source>No mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choices cost %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ranking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Again, with new dice</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::ReviewSheet</name>
    <message>
        <source>Luck or skill?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costliest choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With new dice. It is marked as helped, and counts for nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice were on your side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice were against you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your choices mattered more than the dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This round was all luck: try Tactics for choices of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every choice you made was the best one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best choices: %1 of %2. The red ring marks the costliest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You had help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance to win: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On course for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been thrown yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You chose %1, the best choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You chose %1. %2 was %3 better.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::RoomScreen</name>
    <message>
        <source>There is room for %1 guests.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::RulebookSheet</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Got it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::SavesSheet</name>
    <message>
        <source>%1, tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, contest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, try-out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, expedition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some time ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is unfinished. Any game that you leave will wait here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contests and longer games are all kept, and so are the last ten other rounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::ScorePanel</name>
    <message>
        <source>Half of all wins come within this many turns, by luck alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ghost runs tonight’s quickest win again, turn by turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::ScreenView</name>
    <message>
        <source>A game is in progress</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Felt table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys in %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::Sheet</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::SoloControls</name>
    <message>
        <source>Do not reroll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not here? Skip this guest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the dice on screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use my own dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::SoloPlayers</name>
    <message>
        <source>Whose round was that?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last round counts for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, %1 played it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays next</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::SoloScreen</name>
    <message>
        <source>Throw your own dice, then click or type both values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Again? Hands off first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This round has reached the limit of 100,000 actions. Start a new one under Options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::Stars</name>
    <message>
        <source>%1 of 3 stars</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::StoryCard</name>
    <message>
        <source>Equal dice cannot be swapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number over six cannot be swapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A swap or a reroll costs a token.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::TallySheet</name>
    <message>
        <source>Are the dice fair?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 die, this round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 die, all finished rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round’s throws are fixed by its seed before it starts. The dice know nothing of the board, or of how you are doing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair dice are this uneven, or more, %1 times in 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few throws to tell anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n throws</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::TonightSheet</name>
    <message>
        <source>A win: %1, a race %2, a contest %3. Playing alone scores 1, once in each game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not played yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in a row, at best %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% best choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tour stars: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish any game to get on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose record?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim the nameless round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>won %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who played the last round of %1?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::TourSheet</name>
    <message>
        <source>locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A star on the stage before opens it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tour: %1 of %2 stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A star for a win. Without help, one more if your choices cost under %1% of your chances, and a third under %2%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play this stage</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::WorkshopScreen</name>
    <message>
        <source>Open anything to change it, play it or print it. You can also drop a board, a deck or a CSV file here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::one::Board</name>
    <message>
        <source>Start elsewhere? Drag a piece, or</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not there: the cat does not fit in a mousehole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not there: the cat and the mouse start on different squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cat on square %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse on square %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::one::Larder</name>
    <message>
        <source>%1 of %2 cheeses</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::one::RingItem</name>
    <message>
        <source>This cheese has been eaten. Nothing happens here now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cheese. The mouse scores one by landing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mousehole. The mouse is safe here; a cat that lands here backs off two squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mousetrap. A mouse that lands here misses its next move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plain square. Nothing happens here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::phones::Doorway</name>
    <message>
        <source>this computer is on no network. Join the Wi-Fi or a phone’s hotspot first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::phones::LobbySheet</name>
    <message>
        <source>Scan to join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn phones off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or, on the same Wi-Fi, open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phones stay where they were: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first time, this computer’s firewall may ask whether Parlour can use the network. Allow it, on private and public networks, or phones cannot get in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody getting in? The usual causes:

•  The phone is on another network, or on mobile data.
•  Guest Wi-Fi keeps devices apart. Try a phone’s hotspot.
•  A firewall on this computer blocks port %1.
•  A VPN is on, on the phone or here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keyboard still plays every seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has joined yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n guests</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · the room is locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock the room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::phones::Room</name>
    <message>
        <source>That is not the code. Look at the laptop again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many wrong codes. Try again in a minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The room is locked. Ask the host to unlock it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The room is full. Ask the host to remove somebody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has taken you off the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That room has closed. Scan the code on the laptop to join again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has turned phones off. Play goes on at the laptop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change seat</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::Arena</name>
    <message numerus="yes">
        <source>of %n rounds</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::HabitsSheet</name>
    <message>
        <source>Favourite symbol: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No favourite symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes most hands every round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats some hands, and changes others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows much the same every round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tends to keep its hands after a tie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sometimes swaps after a tie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likes to swap after a tie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your habits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anybody looks predictable afterwards. Will they play the same way again?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Got it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often each hand showed each symbol, before any swap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting swaps, the best answer to %1 was:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::Lane</name>
    <message>
        <source>Right and left are each team’s own, so these two hands are diagonally opposite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tie: you may swap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::MatchScreen</name>
    <message>
        <source>In each team, one stands in front and shows the upper hands. The other reaches round with the lower ones. Right and left are your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your habits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On with the party</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the laptop!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::TeamPanel</name>
    <message>
        <source>%1 has chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has nothing to swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, next round: %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::WaysScreen</name>
    <message numerus="yes">
        <source>%n rounds</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A match is won with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balanced: each beats just one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the computer, alone or as a pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready. Your hands will come here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::AuditScene</name>
    <message>
        <source>These would do: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These would do (model-written): %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take that back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has reached the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 have reached the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring everything to the table: now each object is judged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By lot, %1 goes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By lot, %1 go first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search is over!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pawn reached box %1.
The cards add up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pawn ran ahead, so it goes back %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n discards.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Each costs a box, so the pawn goes back %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected. The pawn goes back %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the object. Does it fit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What would do?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal this again after all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never deal this again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::CardsSheet</name>
    <message>
        <source>Never dealt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a card to never deal it, or to bring it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards never dealt: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::ChallengeScene</name>
    <message>
        <source>Challenge!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone back to the table!
One card for all, worth %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When all are here, %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the hourglass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We give up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Got it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run! First back with it, press your key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1 is next.)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1 are next.)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time’s up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody wins this one, and nobody pays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>win the challenge, and move %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins the challenge, and moves %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::DeckEditor</name>
    <message>
        <source>Add a card, and say what to fetch: a letter, a colour, or anything you like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples, with commas (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To fetch: round, blue, B…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>…and also</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One letter means “starts with”. Enter starts the next card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card %1 in the list is unfinished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck has no cards yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deck holds at most 10,000 cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not put on the card: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To play, each of the three needs %1 cards. A Gentle game does without Hard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n cards are duplicates.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::GameScreen</name>
    <message>
        <source>End the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the search?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What has been found so far is judged, and the game is scored. This cannot be taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End it and score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: that did not count, as the game is paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: that did not count, as the search has stopped. Press again when it resumes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: to claim, press %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too late to put it back. Discard it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This round has reached the limit of 100,000 actions. Start a new one under Options.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PauseScene</name>
    <message>
        <source>Find your pawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off limits: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PictureSheet</name>
    <message>
        <source>Pick a picture, or drop in your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The word’s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG, JPEG, GIF or BMP, up to 25 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PlayersSheet</name>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a guest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guests join and leave when the search resumes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a name to correct it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All six pawns are taken, but a latecomer can join a team.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is joining?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already playing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A team has at most four guests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays with this pawn?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PodiumScene</name>
    <message>
        <source>On with the party</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the set-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::ReadingSheet</name>
    <message>
        <source>Picture cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same as the others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A guest keeps these from game to game. If not everybody reads the same cards, challenges use pictures.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::RenameSheet</name>
    <message>
        <source>Correct the name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves the team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another guest is called %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::Scorepath</name>
    <message>
        <source>Pawns on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first pawn here ends the search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first pawn over the QQ line starts a challenge.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::SeatCard</name>
    <message>
        <source>Click for another pawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who has the %1 pawn?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture cards for a child, or cards in another language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team of two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One player</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::SeatPanel</name>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::SetupScreen</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a card. Run and fetch something that fits it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rooms and cupboards (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relaxed: draw from any deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gentle: no hard cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extreme: harder as you advance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pawns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move by themselves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>are moved by hand, or forgotten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a try-out, so it does not count on Tonight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone plays at once, with their own keys. Clear the way, and leave anything sharp or fragile where it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These cards have too few hard ones, so the game is Gentle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few cards: %1. Bring some back under Cards, or add some in the workshop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready. Your cards will come here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::xob::BattleCard</name>
    <message>
        <source>Battle for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You: %1. The monster: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battle for %1 points!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win the battle!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lose the battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The higher die wins.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::xob::Board</name>
    <message>
        <source>The %1s burn!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::xob::PurseItem</name>
    <message>
        <source>Your treasure. The pieces always add up to your score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your purse is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 points in the purse</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlour::ui::xob::ThrowGrid</name>
    <message>
        <source>You: %1. The monster: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This number is burning: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could bring this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your die, against the monster’s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each throw is worth</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
