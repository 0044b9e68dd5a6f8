<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Cause</name>
    <message>
        <source>this UTF-16 text is cut short or damaged</source>
        <translation>dieser UTF-16-Text ist abgeschnitten oder defekt</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>das ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>das ist keine normale Datei</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>nicht lesbar: %1</translation>
    </message>
    <message>
        <source>%1 could not be moved out of the way</source>
        <translation>%1 ließ sich nicht verschieben</translation>
    </message>
    <message>
        <source>%1 would be larger than the limit of 16 MB</source>
        <translation>%1 wäre größer als die erlaubten 16 MB</translation>
    </message>
    <message>
        <source>that die has no such side</source>
        <translation>diese Seite hat der Würfel nicht</translation>
    </message>
    <message>
        <source>a deck&apos;s pictures can have at most 4 MB</source>
        <translation>die Bilder eines Decks dürfen höchstens 4 MB haben</translation>
    </message>
    <message>
        <source>this picture is damaged</source>
        <translation>dieses Bild ist beschädigt</translation>
    </message>
    <message>
        <source>%1 characters</source>
        <translation>%1 Zeichen</translation>
    </message>
    <message>
        <source>a board or a deck</source>
        <translation>ein Brett oder ein Deck</translation>
    </message>
    <message>
        <source>this charm is already held, or on offer</source>
        <translation>dieses Amulett ist schon im Besitz oder Angebot</translation>
    </message>
    <message>
        <source>three charms</source>
        <translation>drei Amulette</translation>
    </message>
    <message>
        <source>this round should be over, and is not</source>
        <translation>diese Runde müsste vorbei sein, ist es aber nicht</translation>
    </message>
    <message>
        <source>this does not follow from the rounds and the picks</source>
        <translation>das passt nicht zu den Runden und der Auswahl</translation>
    </message>
    <message>
        <source>the expedition was over before this round</source>
        <translation>die Expedition war vor dieser Runde zu Ende</translation>
    </message>
    <message>
        <source>there is one pick for each win but the last</source>
        <translation>zu jedem Sieg außer dem letzten gehört eine Wahl</translation>
    </message>
    <message>
        <source>a race has no actions of its own: they are its racers&apos;</source>
        <translation>ein Rennen hat keine eigenen Aktionen, nur die der Teilnehmer</translation>
    </message>
    <message>
        <source>a race has 2 to 24 racers, and this one has %1</source>
        <translation>ein Rennen hat 2 bis 24 Teilnehmer, dieses hat %1</translation>
    </message>
    <message>
        <source>throw %1 differs from an earlier racer&apos;s</source>
        <translation>Wurf %1 weicht von dem eines früheren Teilnehmers ab</translation>
    </message>
    <message>
        <source>this round does not have that trick; rules.tricks lists those that it has</source>
        <translation>diese Runde hat den Trick nicht; ihre Tricks stehen in rules.tricks</translation>
    </message>
    <message>
        <source>a nudge is by 1 or by -1</source>
        <translation>ein Stups geht um 1 oder -1</translation>
    </message>
    <message>
        <source>a trick must change its die</source>
        <translation>ein Trick muss seinen Würfel ändern</translation>
    </message>
    <message>
        <source>a trick must leave a value that the die has</source>
        <translation>ein Trick muss einen Wert ergeben, den der Würfel hat</translation>
    </message>
    <message>
        <source>a throw is waiting: keep it, reroll a die or swap</source>
        <translation>ein Wurf wartet: halten, neu würfeln oder tauschen</translation>
    </message>
    <message>
        <source>no throw is waiting for a decision</source>
        <translation>kein Wurf wartet auf eine Entscheidung</translation>
    </message>
    <message>
        <source>there is no such die</source>
        <translation>diesen Würfel gibt es nicht</translation>
    </message>
    <message>
        <source>equal dice cannot be swapped</source>
        <translation>ein Pasch lässt sich nicht tauschen</translation>
    </message>
    <message>
        <source>each value must fit the other die to be swapped</source>
        <translation>zum Tauschen muss jeder Wert auf den anderen Würfel passen</translation>
    </message>
    <message>
        <source>a quote is opened here and never closed</source>
        <translation>hier beginnt ein Anführungszeichen, das nie endet</translation>
    </message>
    <message>
        <source>this is marked as UTF-8, but is not</source>
        <translation>als UTF-8 markiert, ist es aber nicht</translation>
    </message>
    <message>
        <source>this is not text</source>
        <translation>das ist kein Text</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>erwartet: %1, gefunden: %2</translation>
    </message>
    <message>
        <source>missing; expected %1</source>
        <translation>fehlt; erwartet: %1</translation>
    </message>
    <message>
        <source>unknown key; the known ones are %1</source>
        <translation>unbekannter Schlüssel; bekannt sind %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>longer than the limit of %1 characters</source>
        <translation>länger als die erlaubten %1 Zeichen</translation>
    </message>
    <message>
        <source>the key %1 is given twice</source>
        <translation>der Schlüssel %1 kommt doppelt vor</translation>
    </message>
    <message>
        <source>not valid JSON: the file ends too soon</source>
        <translation>kein gültiges JSON: Die Datei endet zu früh</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>kein gültiges JSON</translation>
    </message>
    <message>
        <source>expected a JSON object, which starts with {</source>
        <translation>erwartet: ein JSON-Objekt, das mit { beginnt</translation>
    </message>
    <message>
        <source>more than the limit of 1,200,000 values in a file</source>
        <translation>mehr als die erlaubten 1.200.000 Werte pro Datei</translation>
    </message>
    <message>
        <source>more than the limit of 100,000 entries</source>
        <translation>mehr als die erlaubten 100.000 Einträge</translation>
    </message>
    <message>
        <source>nested deeper than the limit of 32</source>
        <translation>tiefer als 32 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the file is UTF-16; save it as UTF-8</source>
        <translation>die Datei ist UTF-16; speichere sie als UTF-8</translation>
    </message>
    <message>
        <source>not valid JSON: it holds a NUL byte, so it is not UTF-8 text</source>
        <translation>kein gültiges JSON: enthält ein NUL-Byte, ist also kein UTF-8-Text</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Parlour; this one reads format %2</source>
        <translation>%1 stammt aus einem neueren Parlour; dieses liest Format %2</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>das Spiel ist vorbei</translation>
    </message>
    <message>
        <source>the game has reached the limit of 100,000 actions</source>
        <translation>das Spiel hat die Grenze von 100.000 Aktionen erreicht</translation>
    </message>
    <message>
        <source>each cheese counts once and the mouse needs %1, but the ring has only %2</source>
        <translation>jeder Käse zählt einmal und die Maus braucht %1, doch der Ring hat nur %2</translation>
    </message>
    <message>
        <source>a ring has 8 to 60 squares, and this one has %1</source>
        <translation>ein Ring hat 8 bis 60 Felder, dieser hat %1</translation>
    </message>
    <message>
        <source>a ring needs at least one cheese</source>
        <translation>ein Ring braucht mindestens einen Käse</translation>
    </message>
    <message>
        <source>this mousehole is two squares after the one on square %1, so a cat could not back off</source>
        <translation>dieses Mauseloch liegt zwei Felder nach dem auf Feld %1, die Katze könnte nicht zurück</translation>
    </message>
    <message>
        <source>the cat cannot start on a mousehole</source>
        <translation>die Katze kann nicht auf einem Mauseloch starten</translation>
    </message>
    <message>
        <source>the cat and the mouse cannot start on the same square</source>
        <translation>Katze und Maus können nicht auf demselben Feld starten</translation>
    </message>
    <message>
        <source>hands are numbered 0 to 3</source>
        <translation>die Hände haben die Nummern 0 bis 3</translation>
    </message>
    <message>
        <source>a hand cannot be swapped with itself</source>
        <translation>eine Hand kann nicht mit sich selbst tauschen</translation>
    </message>
    <message>
        <source>the pairs overlap</source>
        <translation>die Paare überschneiden sich</translation>
    </message>
    <message>
        <source>each pair must hold a hand that was tied at the reveal</source>
        <translation>jedes Paar braucht eine Hand, die beim Zeigen im Patt war</translation>
    </message>
    <message>
        <source>expected four symbols, found %1</source>
        <translation>vier Symbole erwartet, gefunden: %1</translation>
    </message>
    <message>
        <source>a team exchanges at most two pairs</source>
        <translation>ein Team tauscht höchstens zwei Paare</translation>
    </message>
    <message>
        <source>a pair holds two hands</source>
        <translation>ein Paar besteht aus zwei Händen</translation>
    </message>
    <message>
        <source>hands are tied, so both teams must swap or pass first</source>
        <translation>Hände stehen gleich: Erst müssen beide Teams tauschen oder passen</translation>
    </message>
    <message>
        <source>this team has already shown its hands</source>
        <translation>dieses Team hat seine Hände schon gezeigt</translation>
    </message>
    <message>
        <source>a swap needs a reveal with a tied hand</source>
        <translation>ein Tausch braucht eine gezeigte Hand im Patt</translation>
    </message>
    <message>
        <source>this team has already swapped or passed</source>
        <translation>dieses Team hat schon getauscht oder gepasst</translation>
    </message>
    <message>
        <source>this is empty</source>
        <translation>das ist leer</translation>
    </message>
    <message>
        <source>a picture&apos;s name, or a data: URL of a PNG or JPEG</source>
        <translation>ein Bildname oder eine data:-URL eines PNG oder JPEG</translation>
    </message>
    <message>
        <source>more than the limit of 10,000 cards</source>
        <translation>mehr als die erlaubten 10.000 Karten</translation>
    </message>
    <message>
        <source>two columns are called %1</source>
        <translation>zwei Spalten heißen %1</translation>
    </message>
    <message>
        <source>%1 is under no heading; a cell with a separator in it needs quotes</source>
        <translation>%1 hat keine Überschrift; Zellen mit Trennzeichen gehören in Anführungszeichen</translation>
    </message>
    <message>
        <source>the column %1 is ignored</source>
        <translation>die Spalte %1 wird ignoriert</translation>
    </message>
    <message>
        <source>column %1 has no heading, and is ignored</source>
        <translation>Spalte %1 hat keine Überschrift und wird ignoriert</translation>
    </message>
    <message>
        <source>this is not offered in the %1 phase</source>
        <translation>das geht in der Phase %1 nicht</translation>
    </message>
    <message>
        <source>this seat has left</source>
        <translation>dieser Platz ist ausgestiegen</translation>
    </message>
    <message>
        <source>there is no such seat</source>
        <translation>diesen Platz gibt es nicht</translation>
    </message>
    <message>
        <source>this seat already holds a card</source>
        <translation>dieser Platz hat schon eine Karte</translation>
    </message>
    <message>
        <source>this seat holds no card</source>
        <translation>dieser Platz hat keine Karte</translation>
    </message>
    <message>
        <source>gentle mode has no red deck</source>
        <translation>im Modus gentle gibt es kein rotes Deck</translation>
    </message>
    <message>
        <source>in extreme mode, this pawn&apos;s box does not allow that deck</source>
        <translation>im Modus extreme erlaubt das Feld dieser Figur das Deck nicht</translation>
    </message>
    <message>
        <source>after taking back a draw, the next must be from another deck</source>
        <translation>nach dem Zurücklegen muss aus einem anderen Deck gezogen werden</translation>
    </message>
    <message>
        <source>that card is not among those left in the deck</source>
        <translation>diese Karte ist nicht mehr im Deck</translation>
    </message>
    <message>
        <source>this seat is not owed a move</source>
        <translation>diesem Platz steht kein Zug zu</translation>
    </message>
    <message>
        <source>a move is 1 to 3 boxes</source>
        <translation>ein Zug geht 1 bis 3 Felder weit</translation>
    </message>
    <message>
        <source>this seat has nothing that it can take back</source>
        <translation>dieser Platz kann nichts zurücknehmen</translation>
    </message>
    <message>
        <source>this seat has no such find</source>
        <translation>diesen Fund hat der Platz nicht</translation>
    </message>
    <message>
        <source>that find is already rejected</source>
        <translation>dieser Fund ist schon abgelehnt</translation>
    </message>
    <message>
        <source>there are six seats already, counting any that left</source>
        <translation>es gibt schon sechs Plätze, samt verlassenen</translation>
    </message>
    <message>
        <source>the last seat cannot leave</source>
        <translation>der letzte Platz kann nicht aussteigen</translation>
    </message>
    <message>
        <source>that find is not rejected</source>
        <translation>dieser Fund ist nicht abgelehnt</translation>
    </message>
    <message>
        <source>a game has 1 to 6 seats, and this one has %1</source>
        <translation>ein Spiel hat 1 bis 6 Plätze, dieses hat %1</translation>
    </message>
    <message>
        <source>expected one entry for each of the players</source>
        <translation>erwartet: ein Eintrag pro Spieler</translation>
    </message>
    <message>
        <source>another seat has this colour</source>
        <translation>ein anderer Platz hat diese Farbe</translation>
    </message>
    <message>
        <source>10 to 600, or 0 for no hourglass</source>
        <translation>10 bis 600, oder 0 für keine Sanduhr</translation>
    </message>
    <message>
        <source>blank, with no number</source>
        <translation>blank, ohne Zahl</translation>
    </message>
    <message>
        <source>a curse on a number from 1 to %1</source>
        <translation>ein Fluch auf einer Zahl von 1 bis %1</translation>
    </message>
    <message>
        <source>%1 5, 10 or 15</source>
        <translation>%1 5, 10 oder 15</translation>
    </message>
    <message>
        <source>a face has 6 or 12 squares, and this one has %1</source>
        <translation>eine Seite hat 6 oder 12 Felder, diese hat %1</translation>
    </message>
    <message>
        <source>a cube has 6 faces, and this one has %1</source>
        <translation>ein Kubus hat 6 Seiten, dieser hat %1</translation>
    </message>
    <message>
        <source>every face needs %1 squares, like the first</source>
        <translation>jede Seite braucht %1 Felder, wie die erste</translation>
    </message>
    <message>
        <source>a face needs exactly one curse, and this one has %1</source>
        <translation>eine Seite braucht genau einen Fluch, diese hat %1</translation>
    </message>
    <message>
        <source>a cube needs at least one treasure</source>
        <translation>ein Kubus braucht mindestens einen Schatz</translation>
    </message>
    <message>
        <source>a multiple of 5</source>
        <translation>ein Vielfaches von 5</translation>
    </message>
    <message>
        <source>horn needs a turn_limit, or its tokens would never run out</source>
        <translation>horn braucht ein turn_limit, sonst gehen die Chips nie aus</translation>
    </message>
    <message>
        <source>a list of at most %1</source>
        <translation>eine Liste mit höchstens %1</translation>
    </message>
    <message>
        <source>the game before it is not over</source>
        <translation>das Spiel davor ist nicht zu Ende</translation>
    </message>
    <message>
        <source>hexadecimal digits</source>
        <translation>Hexadezimalziffern</translation>
    </message>
    <message>
        <source>no sides, or two at least</source>
        <translation>keine Teams oder mindestens zwei</translation>
    </message>
    <message>
        <source>a stage and its stars</source>
        <translation>eine Etappe und ihre Sterne</translation>
    </message>
    <message>
        <source>this is a save of another game</source>
        <translation>das ist ein Spielstand eines anderen Spiels</translation>
    </message>
    <message>
        <source>a choice is due before the next throw</source>
        <translation>vor dem nächsten Wurf steht eine Wahl an</translation>
    </message>
    <message>
        <source>the three dice must all differ</source>
        <translation>die drei Würfel müssen verschieden sein</translation>
    </message>
    <message>
        <source>that seat cannot do this now</source>
        <translation>dieser Platz kann das jetzt nicht</translation>
    </message>
    <message>
        <source>the mouse has not picked</source>
        <translation>die Maus hat nicht gewählt</translation>
    </message>
    <message>
        <source>the game has 2 to 24 players</source>
        <translation>das Spiel hat 2 bis 24 Spieler</translation>
    </message>
    <message>
        <source>this game has no races</source>
        <translation>dieses Spiel hat keine Rennen</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB</source>
        <translation>größer als die erlaubten %1 MB</translation>
    </message>
    <message>
        <source>Parlour keeps no such file</source>
        <translation>so eine Datei führt Parlour nicht</translation>
    </message>
    <message>
        <source>this is not a backup of Parlour</source>
        <translation>das ist keine Sicherung von Parlour</translation>
    </message>
    <message>
        <source>it has been changed or damaged since it was made</source>
        <translation>die Datei wurde seither verändert oder beschädigt</translation>
    </message>
    <message>
        <source>a plain square with nothing on it</source>
        <translation>ein leeres Feld, auf dem nichts steht</translation>
    </message>
    <message>
        <source>%1 needs a turn_limit</source>
        <translation>%1 braucht ein turn_limit</translation>
    </message>
    <message>
        <source>a part of Parlour is missing: %1</source>
        <translation>ein Teil von Parlour fehlt: %1</translation>
    </message>
    <message>
        <source>this is not a JPEG, PNG, HEIC, WebP, GIF or BMP picture</source>
        <translation>das ist kein JPEG-, PNG-, HEIC-, WebP-, GIF- oder BMP-Bild</translation>
    </message>
    <message>
        <source>a picture can have at most 100 MB</source>
        <translation>ein Bild darf höchstens 100 MB haben</translation>
    </message>
    <message>
        <source>a picture can have at most 200 million pixels</source>
        <translation>ein Bild darf höchstens 200 Millionen Pixel haben</translation>
    </message>
    <message>
        <source>more than the limit of 20,000 columns or 2 million cells</source>
        <translation>mehr als die Grenze von 20.000 Spalten oder 2 Millionen Zellen</translation>
    </message>
    <message>
        <source>this workbook is damaged, or has a password</source>
        <translation>diese Arbeitsmappe ist beschädigt oder hat ein Passwort</translation>
    </message>
    <message>
        <source>unpacked, this is larger than the limit of 64 MB</source>
        <translation>entpackt ist das größer als die Grenze von 64 MB</translation>
    </message>
    <message>
        <source>Parlour cannot read this kind of file; save it as .xlsx, .ods or CSV, with no password</source>
        <translation>Parlour kann solche Dateien nicht lesen; speichere sie ohne Passwort als .xlsx, .ods oder CSV</translation>
    </message>
    <message>
        <source>the sheet %1 is left out, as only the first is read</source>
        <translation>das Blatt %1 fehlt, denn nur das erste wird gelesen</translation>
    </message>
    <message>
        <source>line %1 is left out, as it is above the headings</source>
        <translation>Zeile %1 fehlt, denn sie steht über den Überschriften</translation>
    </message>
    <message>
        <source>%1 is taken for a heading</source>
        <translation>%1 gilt als Überschrift</translation>
    </message>
    <message>
        <source>column %1 is ignored, as an earlier one has the levels</source>
        <translation>Spalte %1 wird übergangen, denn eine frühere hat die Stufen</translation>
    </message>
    <message>
        <source>column %1 is taken for the things to find</source>
        <translation>Spalte %1 gilt als die gesuchten Dinge</translation>
    </message>
    <message>
        <source>column %1 is taken for their levels</source>
        <translation>Spalte %1 gilt als ihre Stufen</translation>
    </message>
    <message>
        <source>there is nothing in it</source>
        <translation>es steht nichts darin</translation>
    </message>
    <message>
        <source>a card has one or two features, and this one has %1</source>
        <translation>eine Karte hat ein oder zwei Merkmale, und diese hat %1</translation>
    </message>
    <message>
        <source>that deck has no cards</source>
        <translation>dieser Stapel hat keine Karten</translation>
    </message>
    <message>
        <source>that set needs at least 7 cards in each deck that it has</source>
        <translation>dieser Satz braucht in jedem seiner Stapel mindestens 7 Karten</translation>
    </message>
    <message>
        <source>a game needs at least 7 cards, and this one has %1</source>
        <translation>ein Spiel braucht mindestens 7 Karten, und dieses hat %1</translation>
    </message>
    <message>
        <source>a gentle game needs at least 7 cards that are not red</source>
        <translation>ein sanftes Spiel braucht mindestens 7 Karten, die nicht rot sind</translation>
    </message>
    <message>
        <source>line %1 is taken for easy, as %2 is no level</source>
        <translation>Zeile %1 gilt als leicht, denn %2 ist keine Stufe</translation>
    </message>
    <message>
        <source>line %1 is left out: %2</source>
        <translation>Zeile %1 fehlt: %2</translation>
    </message>
    <message>
        <source>%1 has more than 200 characters</source>
        <translation>%1 hat mehr als 200 Zeichen</translation>
    </message>
    <message>
        <source>an example on line %1 is left out: %2</source>
        <translation>ein Beispiel in Zeile %1 fehlt: %2</translation>
    </message>
    <message>
        <source>the free square on line %1 is left out</source>
        <translation>das freie Feld in Zeile %1 fehlt</translation>
    </message>
    <message>
        <source>it names nothing to find</source>
        <translation>sie nennt nichts zum Suchen</translation>
    </message>
</context>
<context>
    <name>DataFolder</name>
    <message>
        <source>the folder is read-only, or its disk is full</source>
        <translation>der Ordner ist schreibgeschützt oder die Platte voll</translation>
    </message>
    <message>
        <source>another Parlour window has it open</source>
        <translation>ein anderes Parlour-Fenster hat ihn geöffnet</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Type here: %1</source>
        <translation>Hier tippen: %1</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Offline. Looking for the laptop…</source>
        <translation>Offline. Suche den Laptop…</translation>
    </message>
    <message>
        <source>Room code, as on the laptop</source>
        <translation>Raumcode, wie auf dem Laptop</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Your name, if you like</source>
        <translation>Dein Name, wenn du magst</translation>
    </message>
    <message>
        <source>The game had moved on, so that tap did not count.</source>
        <translation>Das Spiel war schon weiter, das Tippen zählt nicht.</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Never dealt</source>
        <translation>Gestrichen</translation>
    </message>
    <message>
        <source>%1, %2 min</source>
        <translation>%1, %2 Min.</translation>
    </message>
    <message>
        <source>Champion of the night</source>
        <translation>Champion des Abends</translation>
    </message>
    <message numerus="yes">
        <source>%n points, and nobody has more</source>
        <translation>
            <numerusform>%n Punkt, niemand hat mehr</numerusform>
            <numerusform>%n Punkte, niemand hat mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>Fastest find</source>
        <translation>Schnellster Fund</translation>
    </message>
    <message>
        <source>Quick finder</source>
        <translation>Adlerauge</translation>
    </message>
    <message numerus="yes">
        <source>A find in %n seconds</source>
        <translation>
            <numerusform>Ein Fund in %n Sekunde</numerusform>
            <numerusform>Ein Fund in %n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Best comeback</source>
        <translation>Bestes Comeback</translation>
    </message>
    <message>
        <source>Never say die</source>
        <translation>Gibt nie auf</translation>
    </message>
    <message numerus="yes">
        <source>Won from %n rounds behind</source>
        <translation>
            <numerusform>%n Runde aufgeholt</numerusform>
            <numerusform>%n Runden aufgeholt</numerusform>
        </translation>
    </message>
    <message>
        <source>Strongest finish</source>
        <translation>Bester Endspurt</translation>
    </message>
    <message>
        <source>Late charger</source>
        <translation>Spätzünder</translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places in a race</source>
        <translation>
            <numerusform>%n Platz im Rennen aufgeholt</numerusform>
            <numerusform>%n Plätze im Rennen aufgeholt</numerusform>
        </translation>
    </message>
    <message>
        <source>Best decision</source>
        <translation>Beste Wahl</translation>
    </message>
    <message>
        <source>Cool head</source>
        <translation>Kühler Kopf</translation>
    </message>
    <message>
        <source>Luckiest dice</source>
        <translation>Größtes Glück</translation>
    </message>
    <message>
        <source>Friend of the dice</source>
        <translation>Glückspilz</translation>
    </message>
    <message>
        <source>Fullest arms</source>
        <translation>Vollste Arme</translation>
    </message>
    <message>
        <source>Keen hunter</source>
        <translation>Spürnase</translation>
    </message>
    <message numerus="yes">
        <source>%n finds in one hunt</source>
        <translation>
            <numerusform>%n Fund in einer Suche</numerusform>
            <numerusform>%n Funde in einer Suche</numerusform>
        </translation>
    </message>
    <message>
        <source>Quickest win</source>
        <translation>Schnellster Sieg</translation>
    </message>
    <message>
        <source>Quick off the mark</source>
        <translation>Blitzstart</translation>
    </message>
    <message numerus="yes">
        <source>Won at dice in %n turns</source>
        <translation>
            <numerusform>Würfelsieg in %n Zug</numerusform>
            <numerusform>Würfelsieg in %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Gute Seele</translation>
    </message>
    <message>
        <source>Came to the party</source>
        <translation>War mit dabei</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date, in Qt’s notation</comment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Spieleabend</translation>
    </message>
    <message>
        <source>Place %1 of %2. Points: %3</source>
        <translation>Platz %1 von %2. Punkte: %3</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>Zack!</translation>
    </message>
    <message>
        <source>Got you!</source>
        <translation>Erwischt!</translation>
    </message>
    <message>
        <source>Bonk!</source>
        <translation>Bums!</translation>
    </message>
    <message>
        <source>Catch the mouse before it eats %1.</source>
        <translation>Fang die Maus, bevor sie %1 frisst.</translation>
    </message>
    <message numerus="yes">
        <source>%n cheeses</source>
        <comment>to be eaten</comment>
        <translation>
            <numerusform>%n Käse</numerusform>
            <numerusform>%n Käse</numerusform>
        </translation>
    </message>
    <message>
        <source>Tokens: %1.</source>
        <translation>Chips: %1.</translation>
    </message>
    <message>
        <source>The house</source>
        <translation>Das Haus</translation>
    </message>
    <message>
        <source>Chase the mice through eight rooms, with three lives. Each win earns you a charm.</source>
        <translation>Jag die Mäuse durch acht Räume, mit drei Leben. Jeder Sieg bringt ein Amulett.</translation>
    </message>
    <message>
        <source>Porch</source>
        <translation>Veranda</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Diele</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>Spielecke</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>Bad</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Böser Blick</translation>
    </message>
    <message>
        <source>Grudge</source>
        <translation>Groll</translation>
    </message>
    <message>
        <source>Big belly</source>
        <translation>Vielfraß</translation>
    </message>
    <message>
        <source>The mouse needs one more cheese to win.</source>
        <translation>Die Maus braucht zum Sieg einen Käse mehr.</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Glocke</translation>
    </message>
    <message>
        <source>One more token in every room.</source>
        <translation>Ein Chip mehr in jedem Raum.</translation>
    </message>
    <message>
        <source>Catnip</source>
        <translation>Baldrian</translation>
    </message>
    <message>
        <source>Nap</source>
        <translation>Dösen</translation>
    </message>
    <message>
        <source>The mouse needs two more cheeses, but you have one token fewer.</source>
        <translation>Die Maus braucht zwei Käse mehr, du hast einen Chip weniger.</translation>
    </message>
    <message>
        <source>Long paws</source>
        <translation>Lange Pfoten</translation>
    </message>
    <message>
        <source>You also catch a mouse on the square ahead of you.</source>
        <translation>Du fängst die Maus auch auf dem Feld vor dir.</translation>
    </message>
    <message>
        <source>Snake eyes</source>
        <translation>Hypnose</translation>
    </message>
    <message>
        <source>Doubles as first thrown freeze the mouse.</source>
        <translation>Ein Pasch im ersten Wurf lähmt die Maus.</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>Leim</translation>
    </message>
    <message>
        <source>A trap holds the mouse for two moves.</source>
        <translation>Eine Falle hält die Maus zwei Züge fest.</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>You catch a trapped mouse just by passing it.</source>
        <translation>Eine Maus in der Falle fängst du im Vorbeigehen.</translation>
    </message>
    <message>
        <source>Slim</source>
        <translation>Dünn</translation>
    </message>
    <message>
        <source>You fit in mouseholes, and catch a mouse in one just by passing it.</source>
        <translation>Du passt in Löcher und fängst die Maus dort im Vorbeigehen.</translation>
    </message>
    <message>
        <source>Ball of yarn</source>
        <translation>Wollknäuel</translation>
    </message>
    <message>
        <source>Mousetrap</source>
        <translation>Falle</translation>
    </message>
    <message>
        <source>Cheese cover</source>
        <translation>Käseglocke</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Latten</translation>
    </message>
    <message>
        <source>Twitch</source>
        <translation>Zappel</translation>
    </message>
    <message>
        <source>You must land on Twitch. Twitch landing on you is no catch.</source>
        <translation>Du musst auf Zappel landen. Landet er auf dir, zählt das nicht.</translation>
    </message>
    <message>
        <source>Granny Crumb</source>
        <translation>Oma Krümel</translation>
    </message>
    <message>
        <source>Granny Crumb keeps a cheese in every mousehole.</source>
        <translation>Oma Krümel hat in jedem Mauseloch einen Käse.</translation>
    </message>
    <message>
        <source>The Duchess</source>
        <translation>Die Herzogin</translation>
    </message>
    <message>
        <source>The Mouse King</source>
        <translation>Der Mausekönig</translation>
    </message>
    <message>
        <source>Be the cat. Catch the mouse.</source>
        <translation>Sei die Katze. Fang die Maus.</translation>
    </message>
    <message>
        <source>Alone, or a crowd</source>
        <translation>Allein oder viele</translation>
    </message>
    <message>
        <source>1 min</source>
        <translation>1 Min.</translation>
    </message>
    <message>
        <source>Throws that catch the mouse here: %1 in 36.</source>
        <translation>Würfe, die hier die Maus fangen: %1 von 36.</translation>
    </message>
    <message>
        <source>Throws that give it its last cheese here: %1 in 36.</source>
        <translation>Würfe, die ihr hier den letzten Käse geben: %1 von 36.</translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation>Der Satz</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Käse</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Falle</translation>
    </message>
    <message>
        <source>Pick a kind, then click or drag on the ring, or use the arrows and Enter.</source>
        <translation>Wähl eine Art, dann klick oder zieh auf dem Ring, oder nimm Pfeile und Enter.</translation>
    </message>
    <message>
        <source>%1 squares</source>
        <translation>%1 Felder</translation>
    </message>
    <message>
        <source>The cat wins %1</source>
        <translation>Katze gewinnt: %1</translation>
    </message>
    <message>
        <source>Square %1: %2</source>
        <translation>Feld %1: %2</translation>
    </message>
    <message>
        <source>Cut out the pieces. You also need a dark die for the cat and a light one for the mouse.</source>
        <translation>Schneidet die Teile aus. Dazu: ein dunkler Würfel für die Katze, ein heller für die Maus.</translation>
    </message>
    <message>
        <source>New ring</source>
        <translation>Neuer Ring</translation>
    </message>
    <message>
        <source>My ring</source>
        <translation>Mein Ring</translation>
    </message>
    <message>
        <source>The classic ring</source>
        <translation>Klassischer Ring</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>You are the cat. Land on the mouse, or let it run into you, before it eats %1.</source>
        <translation>Du bist die Katze. Triff die Maus oder lass sie in dich laufen, bevor sie %1 frisst.</translation>
    </message>
    <message>
        <source>You are the cat. Land on the mouse before it eats %1.</source>
        <translation>Du bist die Katze. Lande auf der Maus, bevor sie %1 frisst.</translation>
    </message>
    <message numerus="yes">
        <source>%n throws in 36 catch it.</source>
        <translation>
            <numerusform>%n von 36 Würfen fängt sie.</numerusform>
            <numerusform>%n von 36 Würfen fangen sie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One more cheese, and you lose: %n throws in 36 feed it.</source>
        <translation>
            <numerusform>Noch ein Käse, und du verlierst: %n von 36 Würfen füttert sie.</numerusform>
            <numerusform>Noch ein Käse, und du verlierst: %n von 36 Würfen füttern sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>No throw can catch it yet.</source>
        <translation>Noch ist sie außer Reichweite.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Wirf</translation>
    </message>
    <message>
        <source>more cheese, and you lose</source>
        <translation>Käse noch, dann ist’s aus</translation>
    </message>
    <message>
        <source>more cheeses, and you lose</source>
        <translation>Käse noch, dann ist’s aus</translation>
    </message>
    <message>
        <source>cheese to spare</source>
        <translation>Käse übrig</translation>
    </message>
    <message>
        <source>cheeses to spare</source>
        <translation>Käse übrig</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>Erwischt!</translation>
    </message>
    <message>
        <source>It got away</source>
        <translation>Entwischt</translation>
    </message>
    <message>
        <source>You back off a hole.</source>
        <translation>Du prallst am Loch ab.</translation>
    </message>
    <message>
        <source>The mouse is stuck in the glue.</source>
        <translation>Die Maus klebt im Leim fest.</translation>
    </message>
    <message>
        <source>The mouse spent its move getting out of the trap.</source>
        <translation>Die Maus braucht ihren Zug, um sich zu befreien.</translation>
    </message>
    <message>
        <source>The mouse ran %1, into a mousehole.</source>
        <translation>Die Maus läuft %1, in ein Loch.</translation>
    </message>
    <message>
        <source>The mouse ran %1.</source>
        <translation>Die Maus läuft %1.</translation>
    </message>
    <message>
        <source>Doubles: the mouse froze.</source>
        <translation>Pasch: Die Maus erstarrt.</translation>
    </message>
    <message>
        <source>The mouse ran %1, and dared not eat under your glare.</source>
        <translation>Die Maus läuft %1 und wagt unter deinem Blick nicht zu fressen.</translation>
    </message>
    <message>
        <source>The mouse ran %1, into a trap! It misses two moves.</source>
        <translation>Die Maus läuft %1, in die Falle! Sie setzt zweimal aus.</translation>
    </message>
    <message>
        <source>The mouse ran %1, into a trap! It misses a move.</source>
        <translation>Die Maus läuft %1, in die Falle! Sie setzt aus.</translation>
    </message>
    <message>
        <source>The mouse ran %1 and ate its last cheese before the cat could move.</source>
        <translation>Die Maus läuft %1 und frisst den letzten Käse, bevor die Katze zieht.</translation>
    </message>
    <message>
        <source>The mouse ran %1 and found a cheese.</source>
        <translation>Die Maus läuft %1 und findet Käse.</translation>
    </message>
    <message>
        <source>Its long paws reached one further.</source>
        <translation>Ihre langen Pfoten reichen ein Feld weiter.</translation>
    </message>
    <message>
        <source>The cat went %1.</source>
        <translation>Die Katze geht %1.</translation>
    </message>
    <message>
        <source>The cat went %1, met a mousehole and backed off two.</source>
        <translation>Die Katze geht %1, trifft ein Loch und muss zwei zurück.</translation>
    </message>
    <message>
        <source>The mouse ran %1, straight into the cat!</source>
        <translation>Die Maus läuft %1, direkt in die Katze!</translation>
    </message>
    <message>
        <source>Right onto the mouse!</source>
        <translation>Genau auf die Maus!</translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <comment>in a sentence</comment>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>You lose: the mouse ate its fill in %1.</source>
        <translation>Verloren: Die Maus war nach %1 satt.</translation>
    </message>
    <message>
        <source>It ran right into you. You win in %1.</source>
        <translation>Sie lief dir in die Pfoten. Sieg in %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n cheeses</source>
        <comment>to spare</comment>
        <translation>
            <numerusform>%n Käse</numerusform>
            <numerusform>%n Käse</numerusform>
        </translation>
    </message>
    <message>
        <source>You win in %1, with %2 to spare.</source>
        <translation>Du gewinnst in %1, mit %2 übrig.</translation>
    </message>
    <message numerus="yes">
        <source>%n cheeses</source>
        <translation>
            <numerusform>%n Käse</numerusform>
            <numerusform>%n Käse</numerusform>
        </translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Spielbrett</translation>
    </message>
    <message>
        <source>the classic ring</source>
        <translation>klassischer Ring</translation>
    </message>
    <message>
        <source>The mouse wins with</source>
        <translation>Die Maus siegt mit</translation>
    </message>
    <message>
        <source>A mouse that lands on the cat</source>
        <translation>Eine Maus, die die Katze trifft,</translation>
    </message>
    <message>
        <source>is caught</source>
        <translation>ist gefangen</translation>
    </message>
    <message>
        <source>is safe</source>
        <translation>ist sicher</translation>
    </message>
    <message>
        <source>A cheese square feeds the mouse</source>
        <translation>Ein Käsefeld füttert die Maus</translation>
    </message>
    <message>
        <source>every time</source>
        <translation>jedes Mal</translation>
    </message>
    <message>
        <source>only once</source>
        <translation>nur einmal</translation>
    </message>
    <message>
        <source>How to play ONE</source>
        <translation>So geht ONE</translation>
    </message>
    <message>
        <source>You are the cat. You and the mouse chase each other clockwise round a ring that has no end.</source>
        <translation>Du bist die Katze. Du und die Maus jagt euch im Uhrzeigersinn um einen endlosen Ring.</translation>
    </message>
    <message>
        <source>Throw both dice</source>
        <translation>Wirf beide Würfel</translation>
    </message>
    <message>
        <source>Press Space, or flick them. The black die moves the cat, and the white die moves the mouse.</source>
        <translation>Drück die Leertaste oder schnipp sie. Schwarz bewegt die Katze, Weiß die Maus.</translation>
    </message>
    <message>
        <source>The dark die moves the cat, and the light die moves the mouse.</source>
        <translation>Der dunkle Würfel bewegt die Katze, der helle die Maus.</translation>
    </message>
    <message>
        <source>Catch the mouse</source>
        <translation>Fang die Maus</translation>
    </message>
    <message>
        <source>You win if you land on the mouse, and also if it lands on you.</source>
        <translation>Du gewinnst, wenn du auf der Maus landest oder sie auf dir.</translation>
    </message>
    <message>
        <source>The mouse scores one each time it lands here. At six cheeses, you lose.</source>
        <translation>Landet die Maus hier, bekommt sie einen. Bei sechs Käse hast du verloren.</translation>
    </message>
    <message>
        <source>Mousehole</source>
        <translation>Mauseloch</translation>
    </message>
    <message>
        <source>Only the mouse fits. If you land here, you go back two squares.</source>
        <translation>Nur die Maus passt hinein. Landest du hier, geh zwei Felder zurück.</translation>
    </message>
    <message>
        <source>A mouse that lands here misses its next move. Now is your chance.</source>
        <translation>Landet die Maus hier, setzt sie einmal aus. Das ist deine Chance.</translation>
    </message>
    <message>
        <source>Start where you like</source>
        <translation>Starte, wo du willst</translation>
    </message>
    <message>
        <source>Before the first throw, drag either piece, or move them with the arrow keys.</source>
        <translation>Versetz die Figuren vor dem ersten Wurf: durch Ziehen oder mit den Pfeilen.</translation>
    </message>
    <message>
        <source>Put the pieces opposite each other, or anywhere else.</source>
        <translation>Stell die Figuren gegenüber auf, oder wo du magst.</translation>
    </message>
    <message>
        <source>Parlour’s rulings</source>
        <translation>So regelt es Parlour</translation>
    </message>
    <message>
        <source>The first page is the game’s own rules. These are the details that Parlour had to settle.</source>
        <translation>Die erste Seite enthält die Regeln des Spiels. Diese Details musste Parlour selbst klären.</translation>
    </message>
    <message>
        <source>The mouse moves first</source>
        <translation>Die Maus zieht zuerst</translation>
    </message>
    <message>
        <source>If it lands on you, it is caught before it can eat. Its last cheese ends the round before you move.</source>
        <translation>Landet sie auf dir, ist sie vor dem Fressen gefangen. Ihr letzter Käse beendet die Runde vor deinem Zug.</translation>
    </message>
    <message>
        <source>The cat always moves</source>
        <translation>Die Katze zieht immer</translation>
    </message>
    <message>
        <source>You move even while the mouse is trapped, and backing off a mousehole can land you on it.</source>
        <translation>Du ziehst auch, wenn die Maus festsitzt, und kannst vom Loch zurück auf ihr landen.</translation>
    </message>
    <message>
        <source>Only landing counts</source>
        <translation>Nur Landen zählt</translation>
    </message>
    <message>
        <source>Passing a square or a piece does nothing. Cheese never runs out, and cheese and traps ignore you.</source>
        <translation>Vorbeiziehen bewirkt nichts. Der Käse geht nie aus, und Käse und Fallen betreffen dich nicht.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Am Start</translation>
    </message>
    <message>
        <source>The pieces start apart, and the cat not on a mousehole. A starting square has no effect.</source>
        <translation>Die Figuren starten getrennt, die Katze nicht auf einem Loch. Das Startfeld wirkt nicht.</translation>
    </message>
    <message>
        <source>won by %1</source>
        <translation>Sieg mit +%1</translation>
    </message>
    <message>
        <source>Quadropus tournament</source>
        <translation>Quadropus-Turnier</translation>
    </message>
    <message>
        <source>1–4 players</source>
        <translation>1–4 Spieler</translation>
    </message>
    <message>
        <source>5 min</source>
        <translation>5 Min.</translation>
    </message>
    <message>
        <source>In Quadropus, phones hold secret hands.</source>
        <translation>Bei Quadropus halten Handys die Hände geheim.</translation>
    </message>
    <message>
        <source>Let me pick instead</source>
        <translation>Lass mich wählen</translation>
    </message>
    <message>
        <source>Swap these</source>
        <translation>Diese tauschen</translation>
    </message>
    <message>
        <source>%1, upper hands</source>
        <translation>%1, obere Hände</translation>
    </message>
    <message>
        <source>%1, lower hands</source>
        <translation>%1, untere Hände</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>Warten auf %1.</translation>
    </message>
    <message>
        <source>Waiting for your partner.</source>
        <translation>Warten auf deinen Partner.</translation>
    </message>
    <message>
        <source>Your partner is ready. Pick a symbol for each hand.</source>
        <translation>Dein Partner ist bereit. Wähl ein Symbol für jede Hand.</translation>
    </message>
    <message>
        <source>Pick a symbol for each hand.</source>
        <translation>Wähl ein Symbol für jede Hand.</translation>
    </message>
    <message>
        <source>A card for each team.</source>
        <translation>Eine Karte pro Team.</translation>
    </message>
    <message>
        <source>Each of your hands meets the same hand of the other team. On a tie, you may swap that hand’s symbol with another of yours.</source>
        <translation>Jede eurer Hände trifft auf dieselbe Hand des anderen Teams. Bei einem Patt dürft ihr ihr Symbol mit einem eurer anderen tauschen.</translation>
    </message>
    <message>
        <source>A card of the gestures for each team, and the rules on one page.</source>
        <translation>Eine Karte mit den Gesten pro Team und die Regeln auf einer Seite.</translation>
    </message>
    <message>
        <source>Swap %1 with which hand?</source>
        <translation>%1 mit welcher Hand tauschen?</translation>
    </message>
    <message>
        <source>Swap %1 with which tied hand?</source>
        <translation>%1 mit welcher Patt-Hand?</translation>
    </message>
    <message>
        <source>%1 win the match, %2–%3!</source>
        <translation>%1 gewinnen das Match %2:%3!</translation>
    </message>
    <message>
        <source>%1 wins the match, %2–%3!</source>
        <translation>%1 gewinnt das Match %2:%3!</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Not yet! %1 has picked half a swap.</source>
        <translation>Noch nicht! %1 hat erst halb getauscht.</translation>
    </message>
    <message>
        <source>Both teams are in.</source>
        <translation>Beide Teams sind bereit.</translation>
    </message>
    <message>
        <source>A tie! A team that picks nothing keeps its hands.</source>
        <translation>Patt! Wer nichts wählt, behält seine Hände.</translation>
    </message>
    <message>
        <source>A tie! Each team may swap a tied hand with another.</source>
        <translation>Patt! Jedes Team darf eine Patt-Hand mit einer anderen tauschen.</translation>
    </message>
    <message>
        <source>Keep and reveal</source>
        <translation>Halten, zeigen</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>team</comment>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>team</comment>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Magie</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>Talisman</source>
        <translation>Talisman</translation>
    </message>
    <message>
        <source>Real arms</source>
        <translation>Echte Arme</translation>
    </message>
    <message>
        <source>One keyboard</source>
        <translation>Eine Tastatur</translation>
    </message>
    <message>
        <source>The Beginner</source>
        <translation>Der Neuling</translation>
    </message>
    <message>
        <source>The Reader</source>
        <translation>Der Fuchs</translation>
    </message>
    <message>
        <source>The Oracle</source>
        <translation>Das Orakel</translation>
    </message>
    <message>
        <source>Four people stand up. The laptop is the referee.</source>
        <translation>Vier stehen auf. Der Laptop ist Schiedsrichter.</translation>
    </message>
    <message>
        <source>Two to four people choose in secret.</source>
        <translation>Zwei bis vier Leute wählen geheim.</translation>
    </message>
    <message>
        <source>Has habits. Find them, and punish them.</source>
        <translation>Hat Marotten. Finde sie und nutz sie aus.</translation>
    </message>
    <message>
        <source>Learns your habits, and remembers them in a rematch.</source>
        <translation>Lernt deine Marotten und merkt sie sich für die Revanche.</translation>
    </message>
    <message>
        <source>Plays perfectly. Only luck can beat it.</source>
        <translation>Spielt perfekt. Da hilft nur Glück.</translation>
    </message>
    <message>
        <source>Upper right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Upper left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Lower right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>Lower left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>beats %1</source>
        <translation>schlägt %1</translation>
    </message>
    <message>
        <source>beats %1 and %2</source>
        <translation>schlägt %1 und %2</translation>
    </message>
    <message>
        <source>%1 beats %2</source>
        <translation>%1 schlägt %2</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Patt</translation>
    </message>
    <message>
        <source>Neither wins</source>
        <translation>Keiner siegt</translation>
    </message>
    <message>
        <source>%1: a tie</source>
        <translation>%1: Patt</translation>
    </message>
    <message>
        <source>%1 meets %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>Keep all four</source>
        <translation>Alle halten</translation>
    </message>
    <message>
        <source>Swap %1</source>
        <translation>Tausche %1</translation>
    </message>
    <message>
        <source>%1 takes the round, %2.</source>
        <translation>Die Runde geht an %1, %2.</translation>
    </message>
    <message>
        <source>A drawn round, %1.</source>
        <translation>Unentschieden, %1.</translation>
    </message>
    <message>
        <source>Both teams swapped.</source>
        <translation>Beide haben getauscht.</translation>
    </message>
    <message>
        <source>%1 swapped.</source>
        <translation>%1 hat getauscht.</translation>
    </message>
    <message>
        <source>%1: keep, or swap?</source>
        <translation>%1: Halten oder Tausch?</translation>
    </message>
    <message>
        <source>To start again, press Keep.</source>
        <translation>Zum Neuanfang drück „Alle halten“.</translation>
    </message>
    <message>
        <source>%1: half a swap</source>
        <translation>%1: halber Tausch</translation>
    </message>
    <message>
        <source>A swap takes two hands, one of them tied.</source>
        <translation>Tausche zwei Hände, eine davon im Patt.</translation>
    </message>
    <message>
        <source>%1 has chosen.</source>
        <translation>%1 hat gewählt.</translation>
    </message>
    <message>
        <source>This tie allows two pairs.</source>
        <translation>Dieses Patt erlaubt zwei Paare.</translation>
    </message>
    <message>
        <source>To swap in secret, press the keys of two hands, one of them tied.</source>
        <translation>Geheim tauschen: Drück die Tasten zweier Hände, eine davon im Patt.</translation>
    </message>
    <message>
        <source>To bluff, press one key twice.</source>
        <translation>Bluffen: eine Taste zweimal.</translation>
    </message>
    <message>
        <source>Pick it again to put it back.</source>
        <translation>Wähl sie erneut, dann bleibt sie.</translation>
    </message>
    <message>
        <source>To swap, pick two hands above. One of them must be tied.</source>
        <translation>Wähl zum Tauschen oben zwei Hände, eine davon im Patt.</translation>
    </message>
    <message>
        <source>You may swap the other two as well.</source>
        <translation>Du darfst auch die anderen zwei tauschen.</translation>
    </message>
    <message>
        <source>A tie, but you have nothing to swap.</source>
        <translation>Patt, aber du hast nichts zu tauschen.</translation>
    </message>
    <message>
        <source>Your team has chosen.</source>
        <translation>Dein Team hat gewählt.</translation>
    </message>
    <message>
        <source>Your partner is picking the swap.</source>
        <translation>Dein Partner wählt den Tausch.</translation>
    </message>
    <message>
        <source>A tie! Tap two hands to swap, one of them tied.</source>
        <translation>Patt! Tipp zum Tausch zwei Hände an, eine im Patt.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Neue Runde</translation>
    </message>
    <message>
        <source>A tie! Whisper your swap, and make it on the count.</source>
        <translation>Patt! Sprecht euch leise ab und tauscht auf Kommando.</translation>
    </message>
    <message>
        <source>Agree on your four symbols.</source>
        <translation>Einigt euch auf vier Symbole.</translation>
    </message>
    <message>
        <source>Count down</source>
        <translation>Anzählen</translation>
    </message>
    <message>
        <source>Enter any swap that was made.</source>
        <translation>Gib ein, was getauscht wurde.</translation>
    </message>
    <message>
        <source>Hold still! Enter what the eight hands show.</source>
        <translation>Stillhalten! Gib die acht Hände ein.</translation>
    </message>
    <message>
        <source>Score it</source>
        <translation>Werten</translation>
    </message>
    <message>
        <source>Choose in secret: a key for each hand, or a phone.</source>
        <translation>Wählt geheim: pro Hand eine Taste, oder am Handy.</translation>
    </message>
    <message>
        <source>Pick a symbol for each of your four hands.</source>
        <translation>Wähl ein Symbol für jede deiner vier Hände.</translation>
    </message>
    <message>
        <source>%1 It %2.</source>
        <translation>%1 Das Symbol %2.</translation>
    </message>
    <message>
        <source>How to play Quadropus</source>
        <translation>So geht Quadropus</translation>
    </message>
    <message>
        <source>Become a Quadropus</source>
        <translation>Werdet ein Quadropus</translation>
    </message>
    <message>
        <source>Stand one behind the other. The rear player reaches round to show the two lower hands.</source>
        <translation>Stellt euch hintereinander. Wer hinten steht, greift herum und zeigt die unteren Hände.</translation>
    </message>
    <message>
        <source>Like meets like</source>
        <translation>Hand gegen Hand</translation>
    </message>
    <message>
        <source>Your own upper right meets their own upper right, and so on. On a tie, each team may swap that hand’s symbol with another of its own.</source>
        <translation>Euer Oben rechts trifft auf ihr Oben rechts, und so weiter. Bei einem Patt darf jedes Team das Symbol mit einem eigenen tauschen.</translation>
    </message>
    <message>
        <source>A flat palm, facing forward.</source>
        <translation>Die Handfläche nach vorn.</translation>
    </message>
    <message>
        <source>A fist.</source>
        <translation>Eine Faust.</translation>
    </message>
    <message>
        <source>A flat hand, edge on, as for a chop.</source>
        <translation>Die Handkante, wie zum Hieb.</translation>
    </message>
    <message>
        <source>Crossed fingers.</source>
        <translation>Gekreuzte Finger.</translation>
    </message>
    <message>
        <source>One swap step, in secret</source>
        <translation>Ein geheimer Tausch</translation>
    </message>
    <message>
        <source>Both teams choose, then reveal together. Keep your hands, or swap one or two separate pairs, each with a tied hand in it.</source>
        <translation>Beide Teams wählen und zeigen zugleich. Haltet eure Hände oder tauscht ein oder zwei getrennte Paare, jedes mit einer Patt-Hand.</translation>
    </message>
    <message>
        <source>Ties that remain</source>
        <translation>Bleibt ein Patt</translation>
    </message>
    <message>
        <source>Hands that tie after the swap score for nobody. If both teams win as many hands, the round is drawn.</source>
        <translation>Ein Patt nach dem Tausch zählt für niemanden. Bei gleich vielen Händen endet die Runde unentschieden.</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>Das Match</translation>
    </message>
    <message>
        <source>The first team to take three rounds wins, unless you choose another length.</source>
        <translation>Wer zuerst drei Runden holt, gewinnt, außer ihr wählt eine andere Länge.</translation>
    </message>
    <message>
        <source>Balanced symbols</source>
        <translation>Faire Symbole</translation>
    </message>
    <message>
        <source>Perfect play never needs Sword. With this house rule, each symbol beats just one other.</source>
        <translation>Perfektes Spiel braucht nie das Schwert. Mit dieser Hausregel schlägt jedes Symbol nur eines.</translation>
    </message>
    <message>
        <source>At the keyboard</source>
        <translation>An der Tastatur</translation>
    </message>
    <message>
        <source>Four keys fill your four hands, from the top. After a tie, they pick the hands to swap. Hide your fingers.</source>
        <translation>Vier Tasten füllen deine vier Hände, von oben. Nach einem Patt wählen sie den Tausch. Verdeck deine Finger.</translation>
    </message>
    <message>
        <source>The computer never peeks</source>
        <translation>Der Computer späht nie</translation>
    </message>
    <message>
        <source>It knows only what has been revealed, just as you do.</source>
        <translation>Er weiß nur, was gezeigt wurde, genau wie du.</translation>
    </message>
    <message>
        <source>starts with %1</source>
        <translation>beginnt mit %1</translation>
    </message>
    <message>
        <source>letters, properties and colours</source>
        <translation>Buchstaben, Merkmale und Farben</translation>
    </message>
    <message>
        <source>pictures only, for young children</source>
        <translation>nur Bilder, für kleine Kinder</translation>
    </message>
    <message>
        <source>for a garden or park</source>
        <translation>für Garten oder Park</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Locker</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Extrem</translation>
    </message>
    <message>
        <source>Draw a card, run and fetch something that fits it, and draw again. Everyone plays at once, and every object is judged at the end.</source>
        <translation>Zieh eine Karte, hol schnell etwas Passendes und zieh wieder. Alle spielen zugleich, und am Ende wird jeder Fund geprüft.</translation>
    </message>
    <message>
        <source>Run and find it, all over the house.</source>
        <translation>Lauf und such, im ganzen Haus.</translation>
    </message>
    <message>
        <source>1–12 players</source>
        <translation>1–12 Spieler</translation>
    </message>
    <message>
        <source>20 min</source>
        <translation>20 Min.</translation>
    </message>
    <message>
        <source>In Soqquadro, phones hold cards.</source>
        <translation>Bei Soqquadro zeigen Handys die Karten.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 vor</translation>
    </message>
    <message>
        <source>Found it!</source>
        <translation>Hab’s!</translation>
    </message>
    <message>
        <source>Another number</source>
        <translation>Andere Zahl</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Ablegen</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Ups</translation>
    </message>
    <message>
        <source>Run! First back with it wins.</source>
        <translation>Lauf! Wer es zuerst bringt, gewinnt.</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Hab’s</translation>
    </message>
    <message>
        <source>The search has stopped.</source>
        <translation>Die Suche ruht.</translation>
    </message>
    <message>
        <source>Challenge!
Back to the table!</source>
        <translation>Wettlauf!
Alle zum Tisch!</translation>
    </message>
    <message>
        <source>%1 wins the challenge.</source>
        <translation>%1 gewinnt den Wettlauf.</translation>
    </message>
    <message>
        <source>%1 win the challenge.</source>
        <translation>%1 gewinnen den Wettlauf.</translation>
    </message>
    <message>
        <source>Time’s up</source>
        <translation>Zeit ist um</translation>
    </message>
    <message>
        <source>The search is over. Bring your finds to the laptop.</source>
        <translation>Die Suche ist vorbei. Bring deine Funde zum Laptop.</translation>
    </message>
    <message>
        <source>The game is over. You finish on box %1.</source>
        <translation>Das Spiel ist aus. Du endest auf Feld %1.</translation>
    </message>
    <message>
        <source>You have left this game.</source>
        <translation>Du hast das Spiel verlassen.</translation>
    </message>
    <message>
        <source>You are in the next game.</source>
        <translation>Du bist nächstes Spiel dabei.</translation>
    </message>
    <message>
        <source>You join when the search resumes.</source>
        <translation>Du steigst nach der Pause ein.</translation>
    </message>
    <message>
        <source>Ready. Your cards will come here.</source>
        <translation>Bereit. Hier kommen deine Karten.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>Oops, wrong key</source>
        <translation>Ups, falsche Taste</translation>
    </message>
    <message>
        <source>Seat %1 of 6</source>
        <translation>Platz %1 von 6</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Hab’s</translation>
    </message>
    <message>
        <source>Print on both sides, flipping on the long edge, and cut along the marks.</source>
        <translation>Beidseitig drucken (lange Kante) und an den Marken schneiden.</translation>
    </message>
    <message>
        <source>The coloured side, for the Extreme game.</source>
        <translation>Die bunte Seite, für das Spiel „Extrem“.</translation>
    </message>
    <message>
        <source>The white side. Cut out the pawns, or use any six small things.</source>
        <translation>Die weiße Seite. Schneidet die Figuren aus oder nehmt sechs kleine Dinge.</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Neues Deck</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>Mein Deck</translation>
    </message>
    <message>
        <source>The house set</source>
        <translation>Das Haus-Deck</translation>
    </message>
    <message>
        <source>The picture set</source>
        <translation>Das Bilder-Deck</translation>
    </message>
    <message>
        <source>The garden set</source>
        <translation>Das Garten-Deck</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>%1 is back. Does it fit?</source>
        <translation>%1 ist zurück. Passt es?</translation>
    </message>
    <message>
        <source>%1 are back. Does it fit?</source>
        <translation>%1 sind zurück. Passt es?</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 siegt!</translation>
    </message>
    <message>
        <source>%1 win!</source>
        <translation>%1 siegen!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1 teilen den Sieg!</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Steigt ein</translation>
    </message>
    <message>
        <source>Left early</source>
        <translation>Gegangen</translation>
    </message>
    <message>
        <source>Leaving</source>
        <translation>Geht</translation>
    </message>
    <message numerus="yes">
        <source>%n boxes</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Box %1 is green: draw from any deck.</source>
        <translation>Feld %1 ist grün: Zieh aus jedem Deck.</translation>
    </message>
    <message>
        <source>Box %1 is yellow: draw yellow or red.</source>
        <translation>Feld %1 ist gelb: Zieh Gelb oder Rot.</translation>
    </message>
    <message>
        <source>Box %1 is red: draw only red.</source>
        <translation>Feld %1 ist rot: Zieh nur Rot.</translation>
    </message>
    <message>
        <source>Find or discard this card first.</source>
        <translation>Erst finden oder die Karte ablegen.</translation>
    </message>
    <message>
        <source>You have no card. Draw one first.</source>
        <translation>Du hast keine Karte. Zieh eine.</translation>
    </message>
    <message>
        <source>A Gentle game has no red deck.</source>
        <translation>Bei „Sanft“ gibt es kein rotes Deck.</translation>
    </message>
    <message>
        <source>You put that one back. Try another deck.</source>
        <translation>Die hast du zurückgelegt. Nimm ein anderes Deck.</translation>
    </message>
    <message>
        <source>There is nothing to take back.</source>
        <translation>Es gibt nichts zurückzunehmen.</translation>
    </message>
    <message>
        <source>Run! One thing that is both.</source>
        <translation>Lauf! Ein Ding, das beides ist.</translation>
    </message>
    <message>
        <source>Run! Fetch one thing that fits.</source>
        <translation>Lauf! Hol etwas, das passt.</translation>
    </message>
    <message>
        <source>Move your pawn before you draw.</source>
        <translation>Rück erst deine Figur vor.</translation>
    </message>
    <message>
        <source>Draw a card.</source>
        <translation>Zieh eine Karte.</translation>
    </message>
    <message>
        <source>How to play Soqquadro</source>
        <translation>So geht Soqquadro</translation>
    </message>
    <message>
        <source>By Simone Luciani, Daniele Tascini and Lorenzo Tucci Sorrentino (Cranio Creations, 2014). Parlour is an unofficial companion, with its own cards, pictures and words.</source>
        <translation>Von Simone Luciani, Daniele Tascini und Lorenzo Tucci Sorrentino (Cranio Creations, 2014). Parlour ist ein inoffizieller Begleiter mit eigenen Karten, Bildern und Texten.</translation>
    </message>
    <message>
        <source>Agree where you may go</source>
        <translation>Klärt, wo ihr hindürft</translation>
    </message>
    <message>
        <source>Ask the host which rooms and cupboards are off limits. There are no turns: everyone searches at once.</source>
        <translation>Fragt die Gastgeber, welche Zimmer und Schränke tabu sind. Es geht nicht reihum: Alle suchen zugleich.</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Zieh eine Karte</translation>
    </message>
    <message>
        <source>Green asks one thing and is worth 1. Yellow (2) and red (3) ask two things of the same object.</source>
        <translation>Grün verlangt ein Merkmal und zählt 1. Gelb (2) und Rot (3) verlangen zwei vom selben Ding.</translation>
    </message>
    <message>
        <source>Fetch something that fits</source>
        <translation>Hol etwas, das passt</translation>
    </message>
    <message>
        <source>Keep it by the laptop, press Found, and your pawn moves. A letter starts its name; a colour is most of it.</source>
        <translation>Leg es zum Laptop und drück „Hab’s“: Deine Figur rückt vor. Ein Buchstabe meint den Anfang, eine Farbe den Großteil.</translation>
    </message>
    <message>
        <source>Keep it for the audit, and move your pawn by the card’s value. A letter starts its name; a colour is most of it.</source>
        <translation>Heb es zur Prüfung auf und rück um den Kartenwert vor. Ein Buchstabe meint den Anfang, eine Farbe den Großteil.</translation>
    </message>
    <message>
        <source>Stuck? Discard</source>
        <translation>Nichts da? Ablegen</translation>
    </message>
    <message>
        <source>You can give up any card. Each discard costs one box at the end.</source>
        <translation>Du darfst jede Karte ablegen. Jede kostet am Ende ein Feld.</translation>
    </message>
    <message>
        <source>Challenge!</source>
        <translation>Wettlauf!</translation>
    </message>
    <message>
        <source>The first pawn over each QQ line calls everyone back to race for one card, against the hourglass.</source>
        <translation>Die erste Figur über jeder QQ-Linie ruft alle zurück: zum Wettlauf um eine Karte, gegen die Sanduhr.</translation>
    </message>
    <message>
        <source>The audit</source>
        <translation>Die Prüfung</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Two can share a pawn: one stays to press keys and argue, and the other runs.</source>
        <translation>Zwei können eine Figur teilen: Einer drückt Tasten und diskutiert, einer rennt.</translation>
    </message>
    <message>
        <source>Two can share a pawn: one stays to draw and argue, and the other runs.</source>
        <translation>Zwei können eine Figur teilen: Einer zieht und diskutiert, einer rennt.</translation>
    </message>
    <message>
        <source>Relaxed, Gentle, Extreme</source>
        <translation>Locker, Sanft, Extrem</translation>
    </message>
    <message>
        <source>Relaxed allows any deck, and Gentle leaves out red. In Extreme, your box’s colour is the easiest you may draw.</source>
        <translation>Locker erlaubt jedes Deck, Sanft lässt Rot weg. Bei Extrem ist die Farbe deines Felds die leichteste, die du ziehen darfst.</translation>
    </message>
    <message>
        <source>One card at a time</source>
        <translation>Immer nur eine Karte</translation>
    </message>
    <message>
        <source>You keep it through a challenge, and it costs nothing at the end. An empty deck is reshuffled.</source>
        <translation>Du behältst sie im Wettlauf, und am Ende kostet sie nichts. Ein leeres Deck wird neu gemischt.</translation>
    </message>
    <message>
        <source>Forty seconds</source>
        <translation>Vierzig Sekunden</translation>
    </message>
    <message>
        <source>A challenge is worth its card’s value, and is audited like any find. If the sand runs out, nobody pays.</source>
        <translation>Ein Wettlauf zählt so viel wie seine Karte und wird wie jeder Fund geprüft. Ist die Zeit um, zahlt niemand.</translation>
    </message>
    <message>
        <source>Pawns move by themselves</source>
        <translation>Figuren ziehen selbst</translation>
    </message>
    <message>
        <source>With manual pawns, as at a real table, move 1 to 3 before you draw again. The audit pulls cheats back.</source>
        <translation>Von Hand rückst du wie am echten Tisch 1 bis 3 vor, ehe du neu ziehst. Die Prüfung holt Schummler zurück.</translation>
    </message>
    <message>
        <source>Takes back your own last press. A card drawn by mistake must go back at once, and then you pick another deck.</source>
        <translation>Nimmt deinen letzten Druck zurück. Eine falsch gezogene Karte muss sofort zurück, dann wählst du ein anderes Deck.</translation>
    </message>
    <message>
        <source>The coloured side</source>
        <translation>Die bunte Seite</translation>
    </message>
    <message>
        <source>Boxes 0 to 5 are green, 6 to 10 yellow, and 11 to 15 red.</source>
        <translation>Felder 0 bis 5 sind grün, 6 bis 10 gelb und 11 bis 15 rot.</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Die Wertung</translation>
    </message>
    <message>
        <source>Boxes past 16 count, a pawn can end below 0, and a tie shares the win.</source>
        <translation>Felder nach 16 zählen, eine Figur kann unter 0 enden, und Gleichstand teilt den Sieg.</translation>
    </message>
    <message>
        <source>Hunt for treasure all over a cube.</source>
        <translation>Schatzsuche rund um einen Kubus.</translation>
    </message>
    <message>
        <source>fire on</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>Reach %1 points by turn %2.</source>
        <translation>Erreiche %1 Punkte bis Zug %2.</translation>
    </message>
    <message>
        <source>The mine</source>
        <translation>Die Mine</translation>
    </message>
    <message>
        <source>Dig down through eight caves, with three lives. Each win earns you a charm.</source>
        <translation>Grab dich durch acht Höhlen, mit drei Leben. Jeder Sieg bringt ein Amulett.</translation>
    </message>
    <message>
        <source>Pithead</source>
        <translation>Einstieg</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Gleise</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Pilze</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>See</translation>
    </message>
    <message>
        <source>Crystals</source>
        <translation>Kristalle</translation>
    </message>
    <message>
        <source>Fat purse</source>
        <translation>Geldsack</translation>
    </message>
    <message>
        <source>Dynamite</source>
        <translation>Dynamit</translation>
    </message>
    <message>
        <source>Loan</source>
        <translation>Kredit</translation>
    </message>
    <message>
        <source>Twin gems</source>
        <translation>Juwelenpaar</translation>
    </message>
    <message>
        <source>Pickaxe</source>
        <translation>Hacke</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>Glanz</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Hufeisen</translation>
    </message>
    <message>
        <source>War horn</source>
        <translation>Horn</translation>
    </message>
    <message>
        <source>Each battle that you win earns a token.</source>
        <translation>Jeder Sieg im Kampf bringt einen Chip.</translation>
    </message>
    <message>
        <source>Salamander</source>
        <translation>Salamander</translation>
    </message>
    <message>
        <source>Muzzle</source>
        <translation>Maulkorb</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Stab</translation>
    </message>
    <message>
        <source>Treasure map</source>
        <translation>Schatzkarte</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Köder</translation>
    </message>
    <message>
        <source>The Glutton</source>
        <translation>Der Nimmersatt</translation>
    </message>
    <message>
        <source>The Troll</source>
        <translation>Der Troll</translation>
    </message>
    <message>
        <source>The Troll makes you pay twice for a lost battle.</source>
        <translation>Beim Troll kostet ein verlorener Kampf doppelt.</translation>
    </message>
    <message>
        <source>The Witch</source>
        <translation>Die Hexe</translation>
    </message>
    <message>
        <source>The Witch’s fire costs twice as much.</source>
        <translation>Das Feuer der Hexe kostet doppelt.</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>Der Drache</translation>
    </message>
    <message>
        <source>The big cube</source>
        <translation>Der große Kubus</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Schatz</translation>
    </message>
    <message>
        <source>Eater</source>
        <translation>Fresser</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Curse</source>
        <translation>Fluch</translation>
    </message>
    <message>
        <source>Pick a kind, then click a square. Click it again to change its number.</source>
        <translation>Wähl eine Art und klick ein Feld an. Ein weiterer Klick ändert seine Zahl.</translation>
    </message>
    <message>
        <source>%1 a face</source>
        <translation>%1 pro Seite</translation>
    </message>
    <message>
        <source>%1 to win within %2 turns</source>
        <translation>%1 Siegchance in %2 Zügen</translation>
    </message>
    <message>
        <source>glue</source>
        <translation>Leim</translation>
    </message>
    <message>
        <source>Cut round the outside, fold every edge with the pictures outwards, and glue the tabs inside.</source>
        <translation>Außen ausschneiden, alle Kanten mit den Bildern nach außen falten und die Laschen innen ankleben.</translation>
    </message>
    <message>
        <source>Cut out the pieces. You also need a six-sided die for the face, and a die with %1 sides for the square.</source>
        <translation>Schneidet die Teile aus. Dazu: ein normaler Würfel für die Seite und einer mit %1 Seiten für das Feld.</translation>
    </message>
    <message>
        <source>New cube</source>
        <translation>Neuer Kubus</translation>
    </message>
    <message>
        <source>My cube</source>
        <translation>Mein Kubus</translation>
    </message>
    <message>
        <source>The classic cube</source>
        <translation>Klassischer Kubus</translation>
    </message>
    <message>
        <source>A point eater, but it takes nothing.</source>
        <translation>Ein Punktefresser, doch er nimmt nichts.</translation>
    </message>
    <message>
        <source>A point eater, but your purse is empty.</source>
        <translation>Ein Punktefresser, doch dein Beutel ist leer.</translation>
    </message>
    <message>
        <source>A point eater swallows your last %1.</source>
        <translation>Ein Punktefresser schluckt deine letzten %1.</translation>
    </message>
    <message>
        <source>A point eater swallows %1.</source>
        <translation>Ein Punktefresser schluckt %1.</translation>
    </message>
    <message>
        <source>An empty square.</source>
        <translation>Ein leeres Feld.</translation>
    </message>
    <message>
        <source>Treasure! You gain %1.</source>
        <translation>Ein Schatz! Plus %1.</translation>
    </message>
    <message>
        <source>A monster! Throw again to fight it for %1.</source>
        <translation>Ein Monster! Wirf noch mal und kämpf um %1.</translation>
    </message>
    <message>
        <source>A curse! Every square %1 burns for three throws.</source>
        <translation>Ein Fluch! Jedes Feld %1 brennt drei Würfe lang.</translation>
    </message>
    <message>
        <source>Doubles pay %1 more!</source>
        <translation>Pasch bringt %1 mehr!</translation>
    </message>
    <message>
        <source>Equal dice: the battle is a draw.</source>
        <translation>Pasch: Der Kampf ist unentschieden.</translation>
    </message>
    <message>
        <source>You beat the monster and gain %1.</source>
        <translation>Du besiegst das Monster: plus %1.</translation>
    </message>
    <message>
        <source>The monster’s die is higher, but your shield pays you %1.</source>
        <translation>Das Monster würfelt höher, doch dein Schild bringt dir %1.</translation>
    </message>
    <message>
        <source>The monster’s die is higher, but you had nothing to lose.</source>
        <translation>Das Monster würfelt höher, doch du hattest nichts zu verlieren.</translation>
    </message>
    <message>
        <source>The monster’s die is higher: you pay it %1.</source>
        <translation>Das Monster würfelt höher: Du zahlst %1.</translation>
    </message>
    <message>
        <source>The burning %1 finds your purse empty.</source>
        <translation>Die %1 brennt, doch dein Beutel ist leer.</translation>
    </message>
    <message>
        <source>The burning %1 costs you %2.</source>
        <translation>Die brennende %1 kostet %2.</translation>
    </message>
    <message>
        <source>The burning %1 pays you %2.</source>
        <translation>Die brennende %1 bringt %2.</translation>
    </message>
    <message>
        <source>Empty. Nothing happens here.</source>
        <translation>Leer. Hier passiert nichts.</translation>
    </message>
    <message>
        <source>Treasure. Gain %1 points.</source>
        <translation>Schatz. Plus %1 Punkte.</translation>
    </message>
    <message>
        <source>Point eater. Lose %1 points.</source>
        <translation>Punktefresser. Minus %1 Punkte.</translation>
    </message>
    <message>
        <source>Battle. Throw again: your Face die against a monster’s Square die, for %1 points.</source>
        <translation>Kampf. Wirf noch mal: dein Seitenwürfel gegen den Feldwürfel eines Monsters, um %1 Punkte.</translation>
    </message>
    <message>
        <source>Curse. The %1s burn: for three throws, that number on the Square die costs 5 points.</source>
        <translation>Fluch. Die %1 brennt: Drei Würfe lang kostet diese Zahl auf dem Feldwürfel 5 Punkte.</translation>
    </message>
    <message>
        <source>Face %1, square %2</source>
        <translation>Seite %1, Feld %2</translation>
    </message>
    <message>
        <source>Collect %1 points by turn %2.</source>
        <translation>Sammle %1 Punkte bis Zug %2.</translation>
    </message>
    <message>
        <source>Collect %1 points of treasure.</source>
        <translation>Sammle Schätze für %1 Punkte.</translation>
    </message>
    <message>
        <source>The dice pick a face and a square, and your piece jumps there.</source>
        <translation>Die Würfel wählen Seite und Feld, und deine Figur springt hin.</translation>
    </message>
    <message numerus="yes">
        <source>%n throws in %1 win!</source>
        <translation>
            <numerusform>%n von %1 Würfen siegt!</numerusform>
            <numerusform>%n von %1 Würfen siegen!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 points to go.</source>
        <translation>Noch %1 Punkte.</translation>
    </message>
    <message>
        <source>on this throw</source>
        <translation>in diesem Wurf</translation>
    </message>
    <message>
        <source>for %1 more throws</source>
        <translation>noch %1 Würfe lang</translation>
    </message>
    <message>
        <source>Fire: a Square %1 pays %2 extra, %3.</source>
        <translation>Feuer: Feld %1 bringt %2 extra, %3.</translation>
    </message>
    <message>
        <source>Fire: a Square %1 costs %2 extra, %3.</source>
        <translation>Feuer: Feld %1 kostet %2 extra, %3.</translation>
    </message>
    <message>
        <source>or</source>
        <translation>oder</translation>
    </message>
    <message>
        <source>Fight!</source>
        <translation>Kämpf!</translation>
    </message>
    <message numerus="yes">
        <source>%n turns left</source>
        <translation>
            <numerusform>Noch %n Zug</numerusform>
            <numerusform>Noch %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>of %1 points</source>
        <translation>von %1 Punkten</translation>
    </message>
    <message>
        <source>%1. You win!</source>
        <translation>%1. Gewonnen!</translation>
    </message>
    <message>
        <source>%1. You lose.</source>
        <translation>%1. Verloren.</translation>
    </message>
    <message>
        <source>Face %1, square %2.</source>
        <translation>Seite %1, Feld %2.</translation>
    </message>
    <message>
        <source>Out of turns</source>
        <translation>Kein Zug mehr</translation>
    </message>
    <message>
        <source>You lose, with %1 of %2 points after %3.</source>
        <translation>Verloren, mit %1 von %2 Punkten nach %3.</translation>
    </message>
    <message>
        <source>You’re rich!</source>
        <translation>Fette Beute!</translation>
    </message>
    <message>
        <source>You win, with %1 points in %2.</source>
        <translation>Gewonnen, mit %1 Punkten in %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>as many turns as it takes</source>
        <translation>beliebig viele Züge</translation>
    </message>
    <message>
        <source>the classic cube</source>
        <translation>klassischer Kubus</translation>
    </message>
    <message>
        <source>the big cube, 12 squares a face</source>
        <translation>großer Kubus, 12 Felder pro Seite</translation>
    </message>
    <message>
        <source>You win with</source>
        <translation>Zum Sieg</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>You have</source>
        <translation>Du hast</translation>
    </message>
    <message>
        <source>Curses bite</source>
        <translation>Flüche wirken</translation>
    </message>
    <message>
        <source>on every throw</source>
        <translation>bei jedem Wurf</translation>
    </message>
    <message>
        <source>on moves, but not in battles</source>
        <translation>beim Ziehen, nicht im Kampf</translation>
    </message>
    <message>
        <source>How to play Xob</source>
        <translation>So geht Xob</translation>
    </message>
    <message>
        <source>Hunt for treasure all over a cube, and reach 50 points to win. Drag the cube, or use the arrow keys, to look round it.</source>
        <translation>Such Schätze rund um den Kubus: Mit 50 Punkten gewinnst du. Dreh ihn durch Ziehen oder mit den Pfeiltasten.</translation>
    </message>
    <message>
        <source>Press Space, or flick them. The blue die picks a face, the numbered die picks a square on it, and you jump there.</source>
        <translation>Drück die Leertaste oder schnipp sie. Der blaue Würfel wählt die Seite, der mit Zahlen das Feld, und du springst hin.</translation>
    </message>
    <message>
        <source>One die picks a face, the other picks a square on it, and you jump there.</source>
        <translation>Ein Würfel wählt die Seite, der andere das Feld, und du springst hin.</translation>
    </message>
    <message>
        <source>Gain the points shown: 5, 10 or 15.</source>
        <translation>Du bekommst die Punkte: 5, 10 oder 15.</translation>
    </message>
    <message>
        <source>Point eater</source>
        <translation>Punktefresser</translation>
    </message>
    <message>
        <source>Lose the points shown.</source>
        <translation>Du verlierst die Punkte.</translation>
    </message>
    <message>
        <source>Throw again: the Face die is yours, and the Square die a monster’s. The higher takes the points.</source>
        <translation>Wirf noch mal: Dir gehört der Seitenwürfel, dem Monster der Feldwürfel. Der höhere holt die Punkte.</translation>
    </message>
    <message>
        <source>It sets a number on fire. For your next three throws, that number on the Square die costs 5.</source>
        <translation>Er entzündet eine Zahl. In den nächsten drei Würfen kostet sie auf dem Feldwürfel 5.</translation>
    </message>
    <message>
        <source>Your purse</source>
        <translation>Dein Beutel</translation>
    </message>
    <message>
        <source>Your score is kept in treasure: yellow is 5, blue 10 and green 15.</source>
        <translation>Deine Punkte sind Schätze: Gelb ist 5, Blau 10 und Grün 15.</translation>
    </message>
    <message>
        <source>Curses come first</source>
        <translation>Flüche zuerst</translation>
    </message>
    <message>
        <source>A curse bites before the square pays, in battles too. Several can run at once, and landing on one again renews it.</source>
        <translation>Ein Fluch wirkt, bevor das Feld zahlt, auch im Kampf. Mehrere wirken zugleich, und neues Landen erneuert ihn.</translation>
    </message>
    <message>
        <source>A battle is part of its turn</source>
        <translation>Der Kampf gehört zum Zug</translation>
    </message>
    <message>
        <source>The piece stays put, and equal dice change nothing. With a turn limit, a last battle is still fought.</source>
        <translation>Die Figur bleibt stehen, und ein Pasch ändert nichts. Auch beim Zuglimit wird der letzte Kampf noch ausgetragen.</translation>
    </message>
    <message>
        <source>You cannot owe</source>
        <translation>Keine Schulden</translation>
    </message>
    <message>
        <source>You start off the cube with nothing, and never drop below 0. The same square counts again each time.</source>
        <translation>Du startest ohne alles neben dem Kubus und fällst nie unter 0. Dasselbe Feld zählt jedes Mal neu.</translation>
    </message>
    <message>
        <source>Twelve squares a face and a twelve-sided Square die, which makes battles far riskier. It is under Options.</source>
        <translation>Zwölf Felder pro Seite und ein Feldwürfel mit zwölf Seiten, was Kämpfe viel riskanter macht. Siehe Optionen.</translation>
    </message>
    <message>
        <source>With twelve squares a face, use a twelve-sided Square die.</source>
        <translation>Bei zwölf Feldern pro Seite nimm einen zwölfseitigen Feldwürfel.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of this language</comment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in Qt’s notation</comment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>Are you…</source>
        <translation>Bist du…</translation>
    </message>
    <message>
        <source>Which seat is yours?</source>
        <translation>Welcher ist dein Platz?</translation>
    </message>
    <message>
        <source>There is room for you.</source>
        <translation>Für dich ist Platz.</translation>
    </message>
    <message>
        <source>This game has no seat for you. Watch the laptop until the next one.</source>
        <translation>In diesem Spiel ist kein Platz für dich. Schau bis zum nächsten am Laptop zu.</translation>
    </message>
    <message>
        <source>Add a seat for me</source>
        <translation>Neuer Platz für mich</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Room %1 of %2</source>
        <translation>Raum %1 von %2</translation>
    </message>
    <message>
        <source>Go in</source>
        <translation>Rein</translation>
    </message>
    <message>
        <source>%1: the path forks</source>
        <translation>%1: eine Gabelung</translation>
    </message>
    <message>
        <source>The rich way</source>
        <translation>Reicher Weg</translation>
    </message>
    <message>
        <source>The safe way</source>
        <translation>Sicherer Weg</translation>
    </message>
    <message>
        <source>Pick a rare charm</source>
        <translation>Wähl ein seltenes Amulett</translation>
    </message>
    <message>
        <source>Pick a charm</source>
        <translation>Wähl ein Amulett</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>Nehmen</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Stups</translation>
    </message>
    <message>
        <source>A token turns a die one up or one down.</source>
        <translation>Ein Chip dreht einen Würfel um eins auf oder ab.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>A token turns a die over: a 1 becomes a 6.</source>
        <translation>Ein Chip wendet einen Würfel: Aus 1 wird 6.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>A token makes a die show the same as the other.</source>
        <translation>Ein Chip gleicht einen Würfel dem anderen an.</translation>
    </message>
    <message>
        <source>Weekly expedition</source>
        <translation>Expedition der Woche</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>See how it went</source>
        <translation>Zum Rückblick</translation>
    </message>
    <message>
        <source>Try this room again</source>
        <translation>Raum neu versuchen</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Tricks</translation>
    </message>
    <message>
        <source>Expeditions</source>
        <translation>Expeditionen</translation>
    </message>
    <message>
        <source>Three lives</source>
        <translation>Drei Leben</translation>
    </message>
    <message>
        <source>A lost round costs a life, and you try that room again with new dice.</source>
        <translation>Eine verlorene Runde kostet ein Leben, und du würfelst den Raum neu.</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Chips</translation>
    </message>
    <message>
        <source>Charms</source>
        <translation>Amulette</translation>
    </message>
    <message>
        <source>After each win, pick one of three. It stays with you to the end.</source>
        <translation>Nach jedem Sieg wählst du eins von dreien. Es bleibt bis zum Ende.</translation>
    </message>
    <message>
        <source>Safe or rich</source>
        <translation>Sicher oder reich</translation>
    </message>
    <message>
        <source>Five levels</source>
        <translation>Fünf Stufen</translation>
    </message>
    <message>
        <source>Win all eight rooms to open the next level. Each life that is left is worth %1 points.</source>
        <translation>Gewinn alle acht Räume für die nächste Stufe. Jedes übrige Leben zählt %1 Punkte.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>H shows the best choice, for charms too. An expedition with hints sets no record.</source>
        <translation>H zeigt die beste Wahl, auch bei Amuletten. Mit Tipps gibt es keinen Rekord.</translation>
    </message>
    <message>
        <source>Your charms</source>
        <translation>Deine Amulette</translation>
    </message>
    <message>
        <source>Lives left: %1. So far: %2.</source>
        <translation>Leben übrig: %1. Bisher: %2.</translation>
    </message>
    <message>
        <source>Waiting in room %1: %2</source>
        <translation>In Raum %1 wartet: %2</translation>
    </message>
    <message>
        <source>Take a hint?</source>
        <translation>Einen Tipp?</translation>
    </message>
    <message>
        <source>An expedition with hints sets no record. It can still open the next level.</source>
        <translation>Eine Expedition mit Tipps bringt keinen Rekord, kann aber die nächste Stufe öffnen.</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>Show hints</source>
        <translation>Tipps zeigen</translation>
    </message>
    <message>
        <source>helped, so no record</source>
        <translation>mit Hilfe, kein Rekord</translation>
    </message>
    <message>
        <source>from a code, so no record</source>
        <translation>per Code, kein Rekord</translation>
    </message>
    <message>
        <source>your best</source>
        <translation>dein Rekord</translation>
    </message>
    <message>
        <source>Out of lives in room %1</source>
        <translation>Kein Leben mehr in Raum %1</translation>
    </message>
    <message>
        <source>You made it! Level %1 is open</source>
        <translation>Geschafft! Stufe %1 ist offen</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>endless</source>
        <translation>endlos</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1 Züge</translation>
    </message>
    <message>
        <source>Nudge %1 up</source>
        <translation>%1 plus 1</translation>
    </message>
    <message>
        <source>Nudge %1 down</source>
        <translation>%1 minus 1</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>%1 wenden</translation>
    </message>
    <message>
        <source>Match %1</source>
        <translation>%1 angleichen</translation>
    </message>
    <message>
        <source>Reroll %1</source>
        <translation>%1 neu</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tausch</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Perfectly played! Only the dice beat you.</source>
        <translation>Perfekt gespielt! Es lag nur an den Würfeln.</translation>
    </message>
    <message>
        <source>Well played! Your choices cost only %1.</source>
        <translation>Gut gespielt! Deine Wahl kostete nur %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n days running</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>This game is too large for exact odds, so it is played without them.</source>
        <translation>Dieses Spiel ist zu groß für exakte Chancen und läuft daher ohne sie.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>On with the party</source>
        <translation>Weiter im Programm</translation>
    </message>
    <message>
        <source>You have played today’s round.</source>
        <translation>Die Tagesrunde hast du gespielt.</translation>
    </message>
    <message>
        <source>Today’s board and dice are the same for everyone.</source>
        <translation>Brett und Würfel sind heute für alle gleich.</translation>
    </message>
    <message>
        <source>Go on exploring</source>
        <translation>Weiter erkunden</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Expedition</translation>
    </message>
    <message>
        <source>Eight rooms, and a charm for each win.</source>
        <translation>Acht Räume, ein Amulett für jeden Sieg.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Täglich</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>The whole room plays at once, on phones or at the keyboard.</source>
        <translation>Alle spielen zugleich, am Handy oder an der Tastatur.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %n turns</source>
        <translation>
            <numerusform>Sieg in %n Zug</numerusform>
            <numerusform>Sieg in %n Zügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost in %n turns</source>
        <translation>
            <numerusform>Aus nach %n Zug</numerusform>
            <numerusform>Aus nach %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to start</source>
        <translation>Startklar</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>Expedition, level %1</source>
        <translation>Expedition, Stufe %1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassik</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>Daily round</source>
        <translation>Tagesrunde</translation>
    </message>
    <message>
        <source>Contest</source>
        <translation>Wettkampf</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Your own dice</source>
        <translation>Eigene Würfel</translation>
    </message>
    <message>
        <source>Prefer real dice? Press D, then click or type what you threw. U takes back a slip.</source>
        <translation>Lieber echte Würfel? Drück D und klick oder tipp deinen Wurf. U nimmt Fehler zurück.</translation>
    </message>
    <message>
        <source>Want a say?</source>
        <translation>Mitbestimmen?</translation>
    </message>
    <message>
        <source>While you have tokens, each throw waits for your decision.</source>
        <translation>Solange du Chips hast, wartet jeder Wurf auf deine Wahl.</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Hint and take back</source>
        <translation>Tipp und Rücknahme</translation>
    </message>
    <message>
        <source>Daily round, %1</source>
        <translation>Tagesrunde, %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, in Qt’s notation</comment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>Try-out</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>helped, does not count</source>
        <translation>mit Hilfe, zählt nicht</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>Play these dice</source>
        <translation>Wurf spielen</translation>
    </message>
    <message>
        <source>Keep, and lose</source>
        <translation>Halten: verloren</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Erneut</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>you made it</source>
        <translation>geschafft</translation>
    </message>
    <message>
        <source>%1 under</source>
        <translation>%1 unter</translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation>%1 über</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>new best!</source>
        <translation>neuer Rekord!</translation>
    </message>
    <message>
        <source>in a row</source>
        <translation>in Folge</translation>
    </message>
    <message>
        <source>Next: a win without help.</source>
        <translation>Ziel: ein Sieg ohne Hilfe.</translation>
    </message>
    <message>
        <source>Next: make par, with a win in %1.</source>
        <translation>Ziel: Par, also nur %1 zum Sieg.</translation>
    </message>
    <message>
        <source>Next: beat your best, with a win in %1.</source>
        <translation>Ziel: dein Rekord, nur %1 zum Sieg.</translation>
    </message>
    <message>
        <source>Next: beat tonight’s best, with a win in %1.</source>
        <translation>Ziel: der Tagesrekord, nur %1 zum Sieg.</translation>
    </message>
    <message>
        <source>Next: make it %1 wins in a row.</source>
        <translation>Ziel: %1 Siege in Folge.</translation>
    </message>
    <message>
        <source>Next: start a streak.</source>
        <translation>Ziel: eine Serie starten.</translation>
    </message>
    <message>
        <source>Lives left: %1</source>
        <translation>Leben übrig: %1</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Berechne die Chancen…</translation>
    </message>
    <message>
        <source>Grade %1: %2 of %3 choices were the best.</source>
        <translation>Note %1: %2 von %3 Mal die beste Wahl.</translation>
    </message>
    <message>
        <source>You had help.</source>
        <translation>Du hattest Hilfe.</translation>
    </message>
    <message>
        <source>Parlour’s daily %1, %2</source>
        <translation>Parlour, %1 des Tages, %2</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Kopiert. Füg es in eine Nachricht ein.</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>A new round comes tomorrow.</source>
        <translation>Morgen gibt es eine neue Runde.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Namenlos</translation>
    </message>
    <message>
        <source>Doubles as first thrown pay twice, and their eaters become chests.</source>
        <translation>Ein Pasch im ersten Wurf zahlt doppelt, und seine Fresser werden zu Truhen.</translation>
    </message>
    <message>
        <source>%1, expedition</source>
        <translation>%1, Expedition</translation>
    </message>
    <message>
        <source>Throw your own dice, then click or type both values.</source>
        <translation>Wirf deine Würfel, dann klick oder tipp beide Werte.</translation>
    </message>
    <message>
        <source>The last round counts for %1.</source>
        <translation>Die letzte Runde zählt für %1.</translation>
    </message>
    <message>
        <source>No, %1 played it</source>
        <translation>Nein, das war %1</translation>
    </message>
    <message>
        <source>%1 plays next</source>
        <translation>Jetzt spielt %1</translation>
    </message>
    <message>
        <source>Again? Hands off first</source>
        <translation>Erneut? Erst Hände weg</translation>
    </message>
    <message>
        <source>Use the dice on screen</source>
        <translation>Bildschirm-Würfel</translation>
    </message>
    <message>
        <source>Use my own dice</source>
        <translation>Eigene Würfel</translation>
    </message>
    <message>
        <source>Do not reroll</source>
        <translation>Kein Neuwurf</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Rücknahme</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>Glück oder Können?</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Pass to %1</source>
        <translation>An %1 geben</translation>
    </message>
    <message>
        <source>This round has reached the limit of 100,000 actions. Start a new one under Options.</source>
        <translation>Diese Runde hat die Grenze von 100.000 Aktionen erreicht. Starte in den Optionen eine neue.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Whose round was that?</source>
        <translation>Wessen Runde war das?</translation>
    </message>
    <message>
        <source>The mouse needs at least one cheese.</source>
        <translation>Die Maus braucht mindestens einen Käse.</translation>
    </message>
    <message>
        <source>Mouseholes cannot be two squares apart: a cat backs off two, and fits in neither.</source>
        <translation>Löcher dürfen nicht im Abstand zwei liegen: Die Katze geht zwei zurück und passt in keins.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückg.</translation>
    </message>
    <message>
        <source>Your habits</source>
        <translation>Deine Marotten</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Turn the hourglass</source>
        <translation>Sanduhr umdrehen</translation>
    </message>
    <message>
        <source>Show the card</source>
        <translation>Karte zeigen</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Back to the search</source>
        <translation>Zurück zur Suche</translation>
    </message>
    <message>
        <source>It fits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>Zum Podest</translation>
    </message>
    <message>
        <source>Start the audit</source>
        <translation>Prüfung starten</translation>
    </message>
    <message>
        <source>We give up</source>
        <translation>Wir geben auf</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Change the set-up</source>
        <translation>Aufbau ändern</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The cube needs at least one treasure.</source>
        <translation>Der Kubus braucht mindestens einen Schatz.</translation>
    </message>
    <message>
        <source>The marked face needs exactly one curse.</source>
        <translation>Die markierte Seite braucht genau einen Fluch.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Throw %1 of %2</source>
        <translation>Wurf %1 von %2</translation>
    </message>
    <message>
        <source>Where will %1 run?</source>
        <translation>Wohin läuft %1?</translation>
    </message>
    <message numerus="yes">
        <source>%1 is caught by %n cats!</source>
        <translation>
            <numerusform>%1 wird von einer Katze gefangen!</numerusform>
            <numerusform>%1 wird von %n Katzen gefangen!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gets away!</source>
        <translation>%1 entwischt!</translation>
    </message>
    <message>
        <source>You’re the mouse! Run where no cat will be.</source>
        <translation>Du bist die Maus! Lauf dahin, wo keine Katze ist.</translation>
    </message>
    <message>
        <source>Got away!</source>
        <translation>Entwischt!</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>Erwischt!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Diesmal nicht.</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>Die Jagd</translation>
    </message>
    <message>
        <source>Everybody is the mouse equally often, and the highest score wins.</source>
        <translation>Alle sind gleich oft die Maus, und die meisten Punkte gewinnen.</translation>
    </message>
    <message>
        <source>Three squares light up</source>
        <translation>Drei Felder leuchten</translation>
    </message>
    <message>
        <source>The mouse secretly picks one to run to, and each cat one to pounce on.</source>
        <translation>Die Maus wählt geheim, zu welchem sie läuft, und jede Katze, auf welches sie springt.</translation>
    </message>
    <message>
        <source>The stake</source>
        <translation>Der Einsatz</translation>
    </message>
    <message>
        <source>The mouse’s square sets it: a hole 1, the floor 2, cheese 3, a trap 4.</source>
        <translation>Das Feld der Maus bestimmt ihn: Loch 1, Boden 2, Käse 3, Falle 4.</translation>
    </message>
    <message>
        <source>Cats</source>
        <translation>Katzen</translation>
    </message>
    <message>
        <source>Each cat on the mouse’s square scores twice the stake.</source>
        <translation>Jede Katze auf dem Feld der Maus bekommt den doppelten Einsatz.</translation>
    </message>
    <message>
        <source>The mouse</source>
        <translation>Die Maus</translation>
    </message>
    <message>
        <source>It scores the stake for each cat that is elsewhere.</source>
        <translation>Sie bekommt den Einsatz für jede Katze, die woanders ist.</translation>
    </message>
    <message>
        <source>A mouse that has not picked runs by lot, and such a cat stays out of it.</source>
        <translation>Hat die Maus nicht gewählt, entscheidet das Los. Eine solche Katze setzt aus.</translation>
    </message>
    <message>
        <source>One of you is the mouse, and the cats guess where it will run.</source>
        <translation>Eine Person ist die Maus, und die Katzen raten, wohin sie läuft.</translation>
    </message>
    <message>
        <source>Best bluff</source>
        <translation>Bester Bluff</translation>
    </message>
    <message>
        <source>Sly mouse</source>
        <translation>Schlaue Maus</translation>
    </message>
    <message numerus="yes">
        <source>Fooled %n cats at once</source>
        <translation>
            <numerusform>Eine Katze genarrt</numerusform>
            <numerusform>%n Katzen auf einmal genarrt</numerusform>
        </translation>
    </message>
    <message>
        <source>Best nose</source>
        <translation>Beste Spürnase</translation>
    </message>
    <message>
        <source>Good hunter</source>
        <translation>Flinke Pfote</translation>
    </message>
    <message numerus="yes">
        <source>Caught %n mice in one hunt</source>
        <translation>
            <numerusform>Eine Maus in einer Jagd gefangen</numerusform>
            <numerusform>%n Mäuse in einer Jagd gefangen</numerusform>
        </translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Home with %1</source>
        <translation>Heim mit %1</translation>
    </message>
    <message>
        <source>Last trip: all counts double</source>
        <translation>Letzte Fahrt: alles doppelt</translation>
    </message>
    <message>
        <source>Trip %1 of %2</source>
        <translation>Fahrt %1 von %2</translation>
    </message>
    <message>
        <source>Stay or go home? %1 of the 36 squares would lose it all.</source>
        <translation>Bleiben oder heim? Auf %1 von 36 Feldern ist alles weg.</translation>
    </message>
    <message>
        <source>An eater gulps down all %1!</source>
        <translation>Ein Fresser verschlingt alle %1!</translation>
    </message>
    <message>
        <source>A curse burns up all %1!</source>
        <translation>Ein Fluch verbrennt alle %1!</translation>
    </message>
    <message>
        <source>A battle for %1!</source>
        <translation>Ein Kampf um %1!</translation>
    </message>
    <message>
        <source>Everybody stays!</source>
        <translation>Alle bleiben!</translation>
    </message>
    <message>
        <source>%1 goes on alone, and all counts double!</source>
        <translation>%1 fährt allein weiter, und alles zählt doppelt!</translation>
    </message>
    <message>
        <source>%1 goes home with %2.</source>
        <translation>%1 geht mit %2 heim.</translation>
    </message>
    <message>
        <source>%1 go home with %2 each.</source>
        <translation>%1 gehen mit je %2 heim.</translation>
    </message>
    <message>
        <source>The cart is empty, so there is nothing to lose.</source>
        <translation>Die Lore ist leer, es gibt nichts zu verlieren.</translation>
    </message>
    <message>
        <source>Safe at home!</source>
        <translation>Sicher daheim!</translation>
    </message>
    <message>
        <source>The raid</source>
        <translation>Der Beutezug</translation>
    </message>
    <message>
        <source>Six trips, and whoever brings home the most wins.</source>
        <translation>Sechs Fahrten, und wer am meisten heimbringt, gewinnt.</translation>
    </message>
    <message>
        <source>The haul</source>
        <translation>Die Beute</translation>
    </message>
    <message>
        <source>Treasures add to it. A battle adds its stake if the Face die is higher, and takes it if it is lower.</source>
        <translation>Schätze kommen dazu. Ein Kampf bringt seinen Einsatz, wenn der Seitenwürfel höher ist, und kostet ihn, wenn er niedriger ist.</translation>
    </message>
    <message>
        <source>Stay or go home</source>
        <translation>Bleiben oder heim</translation>
    </message>
    <message>
        <source>After each throw, choose in secret. Each who goes home scores the whole haul.</source>
        <translation>Wähle nach jedem Wurf geheim. Wer heimgeht, bekommt die ganze Beute.</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>An eater or a burning number ends the trip, and those aboard get nothing. A curse burns for three throws.</source>
        <translation>Ein Fresser oder eine brennende Zahl beendet die Fahrt: Wer an Bord ist, geht leer aus. Ein Fluch brennt drei Würfe lang.</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>Treasures and battles count double for a guest alone aboard, and double again on the last trip.</source>
        <translation>Schätze und Kämpfe zählen doppelt, wenn nur einer an Bord ist, und auf der letzten Fahrt noch einmal.</translation>
    </message>
    <message>
        <source>Whoever has not chosen goes home.</source>
        <translation>Wer nicht gewählt hat, geht heim.</translation>
    </message>
    <message>
        <source>Stay for more treasure, or take it home before an eater gets it all.</source>
        <translation>Bleib für mehr Schätze, oder bring sie heim, bevor ein Fresser alles holt.</translation>
    </message>
    <message>
        <source>Boldest raid</source>
        <translation>Kühnster Beutezug</translation>
    </message>
    <message>
        <source>Bold raider</source>
        <translation>Mut an Bord</translation>
    </message>
    <message>
        <source>Brought home %1 in one trip</source>
        <translation>%1 von einer Fahrt heimgebracht</translation>
    </message>
    <message>
        <source>Onward!</source>
        <translation>Weiter!</translation>
    </message>
    <message>
        <source>No phone?</source>
        <translation>Kein Handy?</translation>
    </message>
    <message>
        <source>Press the keys under your name. If you have none, show fingers on the count, and the host clicks you.</source>
        <translation>Drücke die Tasten unter deinem Namen. Hast du keine, zeige beim Zählen Finger, und der Gastgeber klickt dich an.</translation>
    </message>
    <message>
        <source>Robot %1</source>
        <translation>Roboter %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Show!</source>
        <translation>Los!</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>More, with no name</source>
        <translation>Weitere ohne Namen</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Phones are welcome, but not needed: eight guests get keys, and the rest show fingers.</source>
        <translation>Handys sind nicht nötig: Acht Gäste bekommen Tasten, die anderen zeigen Finger.</translation>
    </message>
    <message>
        <source>It takes two players, and one of them a person.</source>
        <translation>Es braucht zwei, davon einen Menschen.</translation>
    </message>
    <message>
        <source>You’re in.</source>
        <translation>Du bist dabei.</translation>
    </message>
    <message>
        <source>Latecomer</source>
        <translation>Nachzügler</translation>
    </message>
    <message>
        <source>Who joins the game?</source>
        <translation>Wer steigt ein?</translation>
    </message>
    <message>
        <source>End it and score</source>
        <translation>Ende und werten</translation>
    </message>
    <message>
        <source>Click whoever leaves, or comes back.</source>
        <translation>Klicke an, wer geht oder wiederkommt.</translation>
    </message>
    <message>
        <source>No countdown</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source>%1 s to choose</source>
        <translation>%1 s Zeit</translation>
    </message>
    <message>
        <source>%1 wins with %2!</source>
        <translation>%1 gewinnt: %2!</translation>
    </message>
    <message>
        <source>%1 share the win with %2!</source>
        <translation>%1 teilen sich den Sieg: %2!</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>It takes two. Under Players, add somebody or end the game.</source>
        <translation>Es braucht zwei. Hole unter „Spieler“ jemanden dazu oder beende das Spiel.</translation>
    </message>
    <message>
        <source>Everybody look away: %1 picks first.</source>
        <translation>Alle wegschauen: %1 wählt zuerst.</translation>
    </message>
    <message>
        <source>Show your fingers! Click each guest until their number is right.</source>
        <translation>Finger zeigen! Klicke jeden Gast an, bis seine Zahl stimmt.</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Warten auf %1</translation>
    </message>
    <message>
        <source>%1 still to choose</source>
        <translation>Noch %1 müssen wählen</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Wieder mitspielen</translation>
    </message>
    <message>
        <source>You join in a moment.</source>
        <translation>Gleich bist du dabei.</translation>
    </message>
    <message>
        <source>Cheer</source>
        <translation>Jubeln</translation>
    </message>
    <message>
        <source>Jeer</source>
        <translation>Buhen</translation>
    </message>
    <message>
        <source>Shows %1</source>
        <translation>Zeigt %1</translation>
    </message>
    <message numerus="yes">
        <source>But %n were fooled.</source>
        <translation>
            <numerusform>Aber eine lag daneben.</numerusform>
            <numerusform>Aber %n lagen daneben.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 picks first.</source>
        <translation>%1 wählt zuerst.</translation>
    </message>
    <message>
        <source>Your first tap stands.</source>
        <translation>Dein erstes Tippen gilt.</translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <translation>%1 (weg)</translation>
    </message>
    <message>
        <source>Waiting a moment for the phone of %1</source>
        <translation>Kurz warten auf das Handy von %1</translation>
    </message>
    <message>
        <source>Every phone is away. The game waits, or goes on at the laptop.</source>
        <translation>Alle Handys sind weg. Das Spiel wartet oder geht am Laptop weiter.</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Platz %1 von %2</translation>
    </message>
    <message>
        <source>Change seat</source>
        <translation>Platzwechsel</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>Nicht du?</translation>
    </message>
    <message>
        <source>The host has been asked to let you be %1.</source>
        <translation>Der Gastgeber wurde gefragt, ob du %1 sein darfst.</translation>
    </message>
    <message>
        <source>%1 is already here, on another phone.</source>
        <translation>%1 ist schon da, an einem anderen Handy.</translation>
    </message>
    <message>
        <source>That is me. Ask the host</source>
        <translation>Das bin ich. Gastgeber fragen</translation>
    </message>
    <message>
        <source>Use another name</source>
        <translation>Anderen Namen nehmen</translation>
    </message>
    <message>
        <source>%1 is on another phone now.</source>
        <translation>%1 ist jetzt an einem anderen Handy.</translation>
    </message>
    <message>
        <source>You’re in. Watch the laptop: the host is picking a game.</source>
        <translation>Du bist dabei. Schau zum Laptop: Der Gastgeber wählt ein Spiel.</translation>
    </message>
    <message>
        <source>You’re in. Watch the laptop: this game is played there.</source>
        <translation>Du bist dabei. Schau zum Laptop: Dieses Spiel läuft dort.</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>Tap your name, or type it.</source>
        <translation>Tipp auf deinen Namen oder gib ihn ein.</translation>
    </message>
    <message>
        <source>Nobody has scored.</source>
        <translation>Niemand hat gepunktet.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Double points, and a rare charm</source>
        <translation>Doppelte Punkte und ein seltenes Amulett</translation>
    </message>
    <message>
        <source>A charm</source>
        <translation>Ein Amulett</translation>
    </message>
    <message>
        <source>A life back, and a charm</source>
        <translation>Ein Leben zurück und ein Amulett</translation>
    </message>
    <message>
        <source>The room as it is.</source>
        <translation>Der Raum, wie er ist.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The frame has moved to the best square.</source>
        <translation>Der Rahmen steht nun auf dem besten Feld.</translation>
    </message>
    <message>
        <source>Click any square, or use the arrows.</source>
        <translation>Klick auf ein Feld oder nimm die Pfeile.</translation>
    </message>
    <message>
        <source>Spare token</source>
        <translation>Extrachip</translation>
    </message>
    <message>
        <source>Goes well with what you have: %1</source>
        <translation>Passt zu dem, was du hast: %1</translation>
    </message>
    <message>
        <source>Goes well with: %1</source>
        <translation>Passt zu: %1</translation>
    </message>
    <message>
        <source>A trick changes one die, for one token. The squares that tricks reach are lit, with their cost.</source>
        <translation>Ein Trick ändert einen Würfel, für einen Chip. Erreichbare Felder leuchten, mit ihrem Preis.</translation>
    </message>
    <message>
        <source>Each room gives you fresh tokens, and you can earn more. One turns a die up or down, swaps the dice or rerolls one.</source>
        <translation>Jeder Raum gibt neue Chips, und du kannst mehr verdienen. Einer dreht einen Würfel höher oder tiefer, tauscht oder wirft neu.</translation>
    </message>
    <message>
        <source>Where the path forks, the safe way gives back a lost life. The rich way is harder, pays double and offers rare charms.</source>
        <translation>An einer Gabelung gibt der sichere Weg ein Leben zurück. Der reiche ist schwerer, zahlt doppelt und bietet seltene Amulette.</translation>
    </message>
    <message>
        <source>Your best so far!</source>
        <translation>Dein Bestwert!</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Dein Rekord: %1</translation>
    </message>
    <message>
        <source>Tokens left: %1</source>
        <translation>Chips übrig: %1</translation>
    </message>
    <message>
        <source>Opponent beaten</source>
        <translation>Gegner besiegt</translation>
    </message>
    <message>
        <source>A life back</source>
        <translation>Ein Leben zurück</translation>
    </message>
    <message>
        <source>Won thanks to: %1</source>
        <translation>Gewonnen dank: %1</translation>
    </message>
    <message>
        <source>Rooms won: %1</source>
        <translation>Räume gewonnen: %1</translation>
    </message>
    <message>
        <source>The board shows what each face would bring.</source>
        <translation>Das Brett zeigt, was jede Zahl brächte.</translation>
    </message>
    <message>
        <source>%1 in %2 to win.</source>
        <translation>%1 von %2 gewinnen.</translation>
    </message>
    <message>
        <source>%1 in %2 to lose.</source>
        <translation>%1 von %2 verlieren.</translation>
    </message>
    <message>
        <source>Keep, and spend no token</source>
        <translation>Halten, ohne Chip</translation>
    </message>
    <message numerus="yes">
        <source>%n tokens</source>
        <translation>
            <numerusform>%n Chip</numerusform>
            <numerusform>%n Chips</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is just as good.</source>
        <translation>„%1“ ist genauso gut.</translation>
    </message>
    <message>
        <source>It wins the round at once.</source>
        <translation>Das gewinnt die Runde sofort.</translation>
    </message>
    <message>
        <source>“%1” loses the round at once.</source>
        <translation>„%1“ verliert die Runde sofort.</translation>
    </message>
    <message>
        <source>%1 of the die’s %2 faces let you win at once.</source>
        <translation>Mit %1 der %2 Würfelseiten gewinnst du sofort.</translation>
    </message>
    <message>
        <source>%1 of the die’s %2 faces do better than “%3”.</source>
        <translation>Mit %1 der %2 Würfelseiten stehst du besser als mit „%3“.</translation>
    </message>
    <message>
        <source>“%1” costs a token, and %2 of the die’s %3 faces leave you worse off.</source>
        <translation>„%1“ kostet einen Chip, und mit %2 der %3 Seiten stehst du schlechter.</translation>
    </message>
    <message>
        <source>It leaves you better placed for the throws that follow than “%1” does.</source>
        <translation>Für die nächsten Würfe stehst du so besser als mit „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>You earn %n tokens.</source>
        <translation>
            <numerusform>Du bekommst %n Chip.</numerusform>
            <numerusform>Du bekommst %n Chips.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board shows where the throw leads. K plays it so, for free.</source>
        <translation>Das Brett zeigt, wohin der Wurf führt. K spielt ihn so, kostenlos.</translation>
    </message>
    <message>
        <source>Lit squares</source>
        <translation>Helle Felder</translation>
    </message>
    <message>
        <source>Tokens swap the dice, or do tricks, to reach them. Point at one or use the arrows, then click or press Space.</source>
        <translation>Chips erreichen sie durch Tausch oder Tricks. Zeig auf eins oder nimm die Pfeile, dann Klick oder Leertaste.</translation>
    </message>
    <message>
        <source>One token throws a die again. Point at the die to see what it may bring, and click it.</source>
        <translation>Ein Chip wirft einen Würfel neu. Zeig auf ihn, um zu sehen, was er bringen kann, und klick ihn an.</translation>
    </message>
    <message>
        <source>H shows the best choice, and says why. U undoes a step. Both mark the round as helped.</source>
        <translation>H zeigt die beste Wahl und sagt, warum. U nimmt einen Schritt zurück. Beides gilt als Hilfe.</translation>
    </message>
    <message>
        <source>Win for %1</source>
        <translation>Sieg für %1</translation>
    </message>
    <message>
        <source>Spend %1</source>
        <translation>Zahl %1</translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>Land on the milk to earn two tokens. Each cheese that the mouse eats earns you one.</source>
        <translation>Lande auf der Milch für zwei Chips. Jeder Käse, den die Maus frisst, bringt dir einen.</translation>
    </message>
    <message>
        <source>Land on a red rug, and you slide off its far end.</source>
        <translation>Auf einem roten Teppich rutschst du bis hinter sein Ende.</translation>
    </message>
    <message>
        <source>The mouse cannot run past the blocks: it stops on them.</source>
        <translation>Die Maus kommt nicht an den Klötzen vorbei: Sie hält dort.</translation>
    </message>
    <message>
        <source>A mouse that lands on one secret door comes out of the other.</source>
        <translation>Landet die Maus auf einer Geheimtür, kommt sie aus der anderen.</translation>
    </message>
    <message>
        <source>Whoever lands on soap slides two squares further.</source>
        <translation>Wer auf Seife landet, rutscht zwei Felder weiter.</translation>
    </message>
    <message>
        <source>The mouse cannot be caught on a dark square.</source>
        <translation>Auf einem dunklen Feld ist die Maus nicht zu fangen.</translation>
    </message>
    <message>
        <source>After a throw, tokens can take you or the mouse to a lit square. Point at one to see.</source>
        <translation>Nach dem Wurf bringen Chips dich oder die Maus auf ein helles Feld. Zeig auf eins.</translation>
    </message>
    <message>
        <source>Steer the mouse onto a trap: it misses a move, while you close in.</source>
        <translation>Lenk die Maus in eine Falle: Sie setzt aus, und du holst auf.</translation>
    </message>
    <message>
        <source>A mouse that lands on you is caught too, so let it come up behind you.</source>
        <translation>Auch eine Maus, die auf dir landet, ist gefangen. Lass sie also von hinten kommen.</translation>
    </message>
    <message>
        <source>You do not fit in a mousehole: you back off two squares, which may be just what you need.</source>
        <translation>Du passt in kein Mauseloch: Du weichst zwei Felder zurück, und das kann gerade recht sein.</translation>
    </message>
    <message>
        <source>Dodging a cheese costs a token, and allowing one earns a token. Only the last cheese loses.</source>
        <translation>Einem Käse ausweichen kostet einen Chip, ihn zulassen bringt einen. Nur der letzte verliert.</translation>
    </message>
    <message>
        <source>Point at a lit square: the small marks show the catches and cheeses of the next throw.</source>
        <translation>Zeig auf ein helles Feld: Die kleinen Zeichen zeigen Fänge und Käse des nächsten Wurfs.</translation>
    </message>
    <message>
        <source>When no lit square will do, a reroll may. Point at its button to see what it can bring.</source>
        <translation>Taugt kein helles Feld, hilft vielleicht ein neuer Wurf. Zeig auf seinen Knopf.</translation>
    </message>
    <message>
        <source>A win that takes two or three tokens is not marked. Look for it before you keep.</source>
        <translation>Ein Sieg für zwei oder drei Chips ist nicht markiert. Such ihn, bevor du hältst.</translation>
    </message>
    <message>
        <source>The mouse dares not eat within %1 squares of where you stand.</source>
        <translation>Bis zu %1 Felder von dir entfernt wagt die Maus nicht zu fressen.</translation>
    </message>
    <message>
        <source>Each cheese that the mouse eats earns you an extra token.</source>
        <translation>Jeder Käse, den die Maus frisst, bringt dir einen Chip extra.</translation>
    </message>
    <message>
        <source>Two more tokens in every room, but there is no milk.</source>
        <translation>Zwei Chips mehr in jedem Raum, aber keine Milch.</translation>
    </message>
    <message>
        <source>On a 6, you catch the mouse just by passing it, unless it is in a hole.</source>
        <translation>Mit einer 6 fängst du die Maus im Vorbeigehen, außer im Loch.</translation>
    </message>
    <message>
        <source>In every room, set a trap on any square.</source>
        <translation>Stell in jedem Raum eine Falle auf ein beliebiges Feld.</translation>
    </message>
    <message>
        <source>In every room, cover the cheese on any three squares in a row.</source>
        <translation>Deck in jedem Raum den Käse auf drei Feldern in Folge ab.</translation>
    </message>
    <message>
        <source>Every mousehole is boarded up, and becomes a trap.</source>
        <translation>Jedes Mauseloch wird vernagelt und zur Falle.</translation>
    </message>
    <message>
        <source>When she moves on two equal dice, the Duchess eats on any square but a trap.</source>
        <translation>Zieht sie mit einem Pasch, frisst die Herzogin überall, außer in einer Falle.</translation>
    </message>
    <message>
        <source>When he runs a 6, the Mouse King eats on any square but a trap.</source>
        <translation>Läuft er eine 6, frisst der Mausekönig überall, außer in einer Falle.</translation>
    </message>
    <message>
        <source>The milk is gone.</source>
        <translation>Die Milch ist alle.</translation>
    </message>
    <message>
        <source>Milk. Land here, and you earn %1 tokens.</source>
        <translation>Milch. Lande hier, und du bekommst %1 Chips.</translation>
    </message>
    <message>
        <source>Blocks. The mouse cannot run past them.</source>
        <translation>Klötze. Die Maus kommt nicht daran vorbei.</translation>
    </message>
    <message>
        <source>Secret door. A mouse that lands here comes out of the other one.</source>
        <translation>Geheimtür. Landet die Maus hier, kommt sie aus der anderen.</translation>
    </message>
    <message>
        <source>Soap. Whoever lands here slides two squares further.</source>
        <translation>Seife. Wer hier landet, rutscht zwei Felder weiter.</translation>
    </message>
    <message>
        <source>Rug. If you land here, you slide off its far end.</source>
        <translation>Teppich. Landest du hier, rutschst du bis hinter sein Ende.</translation>
    </message>
    <message>
        <source>Dark. The mouse cannot be caught here.</source>
        <translation>Dunkel. Hier ist die Maus nicht zu fangen.</translation>
    </message>
    <message>
        <source>Mousehole. You are slim enough to follow the mouse in.</source>
        <translation>Mauseloch. Du bist schlank genug, um der Maus zu folgen.</translation>
    </message>
    <message>
        <source>Mousetrap. A mouse that lands here misses two moves.</source>
        <translation>Falle. Eine Maus, die hier landet, setzt zweimal aus.</translation>
    </message>
    <message>
        <source>You slide along the rug.</source>
        <translation>Du rutschst über den Teppich.</translation>
    </message>
    <message>
        <source>You slip on the soap.</source>
        <translation>Du rutschst auf der Seife aus.</translation>
    </message>
    <message>
        <source>The mouse slips on the soap.</source>
        <translation>Die Maus rutscht auf der Seife aus.</translation>
    </message>
    <message>
        <source>The blocks stop the mouse.</source>
        <translation>Die Klötze halten die Maus auf.</translation>
    </message>
    <message>
        <source>The mouse takes the secret door.</source>
        <translation>Die Maus nimmt die Geheimtür.</translation>
    </message>
    <message numerus="yes">
        <source>After %n throws in 36, only a reroll could save you.</source>
        <translation>
            <numerusform>Nach %n Wurf von 36 hilft nur Neuwürfeln.</numerusform>
            <numerusform>Nach %n von 36 Würfen hilft nur Neuwürfeln.</numerusform>
        </translation>
    </message>
    <message>
        <source>The mouse runs into you. You win!</source>
        <translation>Die Maus läuft in dich hinein. Gewonnen!</translation>
    </message>
    <message>
        <source>You catch the mouse!</source>
        <translation>Du fängst die Maus!</translation>
    </message>
    <message>
        <source>The mouse eats its last cheese, and you lose.</source>
        <translation>Die Maus frisst ihren letzten Käse, und du verlierst.</translation>
    </message>
    <message>
        <source>The mouse stays where it is.</source>
        <translation>Die Maus bleibt, wo sie ist.</translation>
    </message>
    <message>
        <source>The mouse eats nothing.</source>
        <translation>Die Maus frisst nichts.</translation>
    </message>
    <message>
        <source>The mouse eats a cheese.</source>
        <translation>Die Maus frisst einen Käse.</translation>
    </message>
    <message>
        <source>The mouse runs into a trap.</source>
        <translation>Die Maus läuft in eine Falle.</translation>
    </message>
    <message numerus="yes">
        <source>Next turn, %n throws in 36 catch it.</source>
        <translation>
            <numerusform>Danach fängt sie %n Wurf von 36.</numerusform>
            <numerusform>Danach fangen sie %n von 36 Würfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next turn, no throw can catch it.</source>
        <translation>Danach fängt sie kein Wurf.</translation>
    </message>
    <message>
        <source>It cannot move or eat.</source>
        <translation>Sie kann weder laufen noch fressen.</translation>
    </message>
    <message>
        <source>It can reach no cheese.</source>
        <translation>Sie erreicht keinen Käse.</translation>
    </message>
    <message>
        <source>It keeps the mouse from a cheese.</source>
        <translation>So bekommt die Maus einen Käse nicht.</translation>
    </message>
    <message>
        <source>From there the mouse has cheese on %1 of its six squares, against %2.</source>
        <translation>Von dort hat die Maus Käse auf %1 ihrer sechs Felder, statt auf %2.</translation>
    </message>
    <message>
        <source>From there the mouse eats on %1 of the next 36 throws, against %2.</source>
        <translation>Von dort frisst die Maus bei %1 der nächsten 36 Würfe, statt bei %2.</translation>
    </message>
    <message>
        <source>The treasure is heaped in the middle. Each throw that you keep as it fell earns a token.</source>
        <translation>Der Schatz häuft sich in der Mitte. Jeder Wurf, den du unverändert hältst, bringt einen Chip.</translation>
    </message>
    <message>
        <source>Treasure waits at the top of the ladder, and eaters at its foot.</source>
        <translation>Oben an der Leiter warten Schätze, unten Fresser.</translation>
    </message>
    <message>
        <source>Two rails of treasure cross the cave from corner to corner.</source>
        <translation>Zwei Gleise voller Schätze queren die Höhle von Ecke zu Ecke.</translation>
    </message>
    <message>
        <source>The mushrooms grow: they are worth 5 more with each turn, up to 15.</source>
        <translation>Die Pilze wachsen: Mit jedem Zug sind sie 5 mehr wert, bis 15.</translation>
    </message>
    <message>
        <source>The water rises a row with each turn, until the three richest rows are gone.</source>
        <translation>Das Wasser steigt mit jedem Zug eine Reihe, bis die drei reichsten weg sind.</translation>
    </message>
    <message>
        <source>Every chest holds 15, but has an eater or a monster beside it.</source>
        <translation>In jeder Truhe sind 15, doch daneben lauert ein Fresser oder Monster.</translation>
    </message>
    <message>
        <source>After a throw, tokens can take you to a lit square. Point at one to see what it pays.</source>
        <translation>Nach dem Wurf bringen dich Chips auf ein helles Feld. Zeig auf eins, um zu sehen, was es bringt.</translation>
    </message>
    <message>
        <source>Crossed swords start a battle. The higher die wins, and tokens can turn either die.</source>
        <translation>Gekreuzte Schwerter bedeuten Kampf. Der höhere Würfel siegt, und Chips drehen beide.</translation>
    </message>
    <message>
        <source>A curse sets a number on fire: for three throws, that row costs 5.</source>
        <translation>Ein Fluch setzt eine Zahl in Brand: Drei Würfe lang kostet diese Reihe 5.</translation>
    </message>
    <message>
        <source>One token swaps the dice, which can take you right across the board.</source>
        <translation>Ein Chip tauscht die Würfel, und das bringt dich quer übers Brett.</translation>
    </message>
    <message>
        <source>Keep your early throws and save up tokens, for when they buy the most.</source>
        <translation>Halte die ersten Würfe und spar Chips, bis sie am meisten bringen.</translation>
    </message>
    <message>
        <source>Here it pays to spend early, while the best chests are dry.</source>
        <translation>Hier lohnt es, früh auszugeben, solange die besten Truhen trocken sind.</translation>
    </message>
    <message>
        <source>Every chest of 5 is worth 10.</source>
        <translation>Jede Truhe mit 5 ist 10 wert.</translation>
    </message>
    <message>
        <source>The Glutton sits on every eater’s square, and takes twice as much.</source>
        <translation>Der Nimmersatt sitzt auf jedem Fresserfeld und nimmt doppelt so viel.</translation>
    </message>
    <message>
        <source>One turn fewer.</source>
        <translation>Ein Zug weniger.</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>Ein leeres Feld</translation>
    </message>
    <message>
        <source>An eater</source>
        <translation>Ein Fresser</translation>
    </message>
    <message>
        <source>A battle for %1</source>
        <translation>Ein Kampf um %1</translation>
    </message>
    <message>
        <source>A curse that burns the %1s</source>
        <translation>Ein Fluch auf jedes Feld %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Patt</translation>
    </message>
    <message>
        <source>You beat the monster</source>
        <translation>Du schlägst das Monster</translation>
    </message>
    <message>
        <source>The monster beats you</source>
        <translation>Das Monster schlägt dich</translation>
    </message>
    <message>
        <source>Under water. Nothing happens here.</source>
        <translation>Unter Wasser. Hier passiert nichts.</translation>
    </message>
    <message>
        <source>Mushrooms. They will be worth 5 next turn.</source>
        <translation>Pilze. Im nächsten Zug sind sie 5 wert.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>your die</source>
        <translation>Deiner</translation>
    </message>
    <message>
        <source>%1, in fire</source>
        <translation>%1, im Feuer</translation>
    </message>
    <message>
        <source>Then you throw against the monster.</source>
        <translation>Dann würfelst du gegen das Monster.</translation>
    </message>
    <message numerus="yes">
        <source>Next, %n throws in %1 win.</source>
        <translation>
            <numerusform>Danach gewinnt %n Wurf von %1.</numerusform>
            <numerusform>Danach gewinnen %n von %1 Würfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves you %1 points richer.</source>
        <translation>So hast du %1 Punkte mehr.</translation>
    </message>
    <message>
        <source>From there you lose points on %1 of the next %2 throws, against %3.</source>
        <translation>Von dort verlierst du bei %1 der nächsten %2 Würfe Punkte, statt bei %3.</translation>
    </message>
    <message>
        <source>%1 (has left)</source>
        <translation>%1 (ist gegangen)</translation>
    </message>
    <message>
        <source>Pictures, please</source>
        <translation>Bilder, bitte</translation>
    </message>
    <message>
        <source>%1, %2 min, counts double</source>
        <translation>%1, %2 Min., zählt doppelt</translation>
    </message>
    <message>
        <source>Plays with…</source>
        <translation>Spielt mit …</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Mit %1</translation>
    </message>
    <message>
        <source>anybody</source>
        <translation>egal wem</translation>
    </message>
    <message>
        <source>Which language is yours?</source>
        <translation>Welche Sprache sprichst du?</translation>
    </message>
    <message>
        <source>Who is to be in your team?</source>
        <translation>Mit wem möchtest du spielen?</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Noch eine Runde</translation>
    </message>
    <message>
        <source>Between rounds, T switches on tokens, which change a throw. The goal gets harder to match.</source>
        <translation>Zwischen den Runden schaltet T Chips ein, die einen Wurf ändern. Dafür wird das Ziel schwerer.</translation>
    </message>
    <message>
        <source>Options has other rules, the log, codes and the animation speed. Your round is always saved.</source>
        <translation>Unter Optionen: andere Regeln, Verlauf, Codes und Tempo. Deine Runde wird immer gespeichert.</translation>
    </message>
    <message>
        <source>Tokens, and more ways to play</source>
        <translation>Chips und weitere Spielarten</translation>
    </message>
    <message>
        <source>On the menu: eight rooms, three lives, and a charm for each win.</source>
        <translation>Im Menü: acht Räume, drei Leben und ein Amulett für jeden Sieg.</translation>
    </message>
    <message>
        <source>Also on the menu: everyone gets the same board and dice, and a grade for their choices.</source>
        <translation>Auch im Menü: Alle bekommen dasselbe Brett, dieselben Würfel und eine Note für ihre Wahl.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>Sind die Würfel fair?</translation>
    </message>
    <message>
        <source>Tokens: on</source>
        <translation>Chips: an</translation>
    </message>
    <message>
        <source>Tokens: off</source>
        <translation>Chips: aus</translation>
    </message>
    <message>
        <source>Want a say in the dice? Press T for tokens.</source>
        <translation>Mitreden beim Würfeln? Drücke T für Chips.</translation>
    </message>
    <message>
        <source>A win: %1. Playing alone scores 1, once in each game.</source>
        <translation>Ein Sieg: %1. Allein zu spielen bringt 1, einmal je Spiel.</translation>
    </message>
    <message>
        <source>Turned the odds with a single choice</source>
        <translation>Mit einer Wahl das Blatt gewendet</translation>
    </message>
    <message>
        <source>Had the dice on their side</source>
        <translation>Hatte die Würfel auf der eigenen Seite</translation>
    </message>
    <message>
        <source>All %1 of them</source>
        <translation>Alle %1</translation>
    </message>
    <message>
        <source>Still in the tournament: %1</source>
        <translation>Noch im Turnier: %1</translation>
    </message>
    <message>
        <source>Watch the laptop!</source>
        <translation>Schau zum Laptop!</translation>
    </message>
    <message>
        <source>My certificate</source>
        <translation>Meine Urkunde</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Rakete</translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places in the standings</source>
        <translation>
            <numerusform>Einen Platz aufgestiegen</numerusform>
            <numerusform>%n Plätze aufgestiegen</numerusform>
        </translation>
    </message>
    <message>
        <source>Giant killer</source>
        <translation>Favoritenschreck</translation>
    </message>
    <message numerus="yes">
        <source>Beat the champion in %n games</source>
        <translation>
            <numerusform>Den Champion in einem Spiel geschlagen</numerusform>
            <numerusform>Den Champion in %n Spielen geschlagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Flying start</source>
        <translation>Blitzstart</translation>
    </message>
    <message>
        <source>Led the whole party after the first game</source>
        <translation>Lag nach dem ersten Spiel ganz vorn</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>Ganz nah dran</translation>
    </message>
    <message numerus="yes">
        <source>Was right behind the winners %n times</source>
        <translation>
            <numerusform>Einmal gleich hinter den Siegern</numerusform>
            <numerusform>%n-mal gleich hinter den Siegern</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect manners</source>
        <translation>Beste Manieren</translation>
    </message>
    <message numerus="yes">
        <source>Let everybody else go first, %n times</source>
        <translation>
            <numerusform>Ließ allen anderen den Vortritt</numerusform>
            <numerusform>Ließ %n-mal allen anderen den Vortritt</numerusform>
        </translation>
    </message>
    <message>
        <source>Champions of the night</source>
        <translation>Champions des Abends</translation>
    </message>
    <message>
        <source>Next you play %1 or %2.</source>
        <translation>Als Nächstes spielst du gegen %1 oder %2.</translation>
    </message>
    <message>
        <source>Your team is out.</source>
        <translation>Dein Team ist ausgeschieden.</translation>
    </message>
    <message>
        <source>Next you play %1.</source>
        <translation>Als Nächstes spielst du gegen %1.</translation>
    </message>
    <message>
        <source>Back the winners, for a point</source>
        <translation>Tippe auf die Sieger: ein Punkt</translation>
    </message>
    <message>
        <source>You backed the winners: a point for you!</source>
        <translation>Richtig getippt: ein Punkt für dich!</translation>
    </message>
    <message>
        <source>You back %1.</source>
        <translation>Du tippst auf %1.</translation>
    </message>
    <message>
        <source>One of you is the mouse. The others are cats.</source>
        <translation>Einer von euch ist die Maus. Die anderen sind Katzen.</translation>
    </message>
    <message>
        <source>The dice light three squares.</source>
        <translation>Die Würfel lassen drei Felder leuchten.</translation>
    </message>
    <message>
        <source>The mouse secretly picks one. Each cat guesses.</source>
        <translation>Die Maus wählt heimlich eins. Jede Katze rät.</translation>
    </message>
    <message>
        <source>A cat that is right scores twice the square’s coins.</source>
        <translation>Rät eine Katze richtig, bekommt sie die Münzen des Feldes doppelt.</translation>
    </message>
    <message>
        <source>The mouse scores them for each cat that is wrong.</source>
        <translation>Die Maus bekommt sie für jede Katze, die falsch liegt.</translation>
    </message>
    <message>
        <source>Take turns as the mouse. Most points wins.</source>
        <translation>Jeder ist mal die Maus. Die meisten Punkte siegen.</translation>
    </message>
    <message>
        <source>Cat magnet</source>
        <translation>Katzenmagnet</translation>
    </message>
    <message numerus="yes">
        <source>Was caught by %n cats at once</source>
        <translation>
            <numerusform>Von einer Katze erwischt</numerusform>
            <numerusform>Von %n Katzen auf einmal erwischt</numerusform>
        </translation>
    </message>
    <message>
        <source>Sixth sense</source>
        <translation>Sechster Sinn</translation>
    </message>
    <message numerus="yes">
        <source>Was the only cat to guess right, %n times</source>
        <translation>
            <numerusform>Lag als einzige Katze richtig</numerusform>
            <numerusform>Lag %n-mal als einzige Katze richtig</numerusform>
        </translation>
    </message>
    <message>
        <source>Ghost hunter</source>
        <translation>Geisterjagd</translation>
    </message>
    <message numerus="yes">
        <source>Pounced on thin air %n times</source>
        <translation>
            <numerusform>Einmal ins Leere gesprungen</numerusform>
            <numerusform>%n-mal ins Leere gesprungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Trap inspector</source>
        <translation>Fallentest</translation>
    </message>
    <message numerus="yes">
        <source>Ran straight into %n traps</source>
        <translation>
            <numerusform>Geradewegs in eine Falle gerannt</numerusform>
            <numerusform>Geradewegs in %n Fallen gerannt</numerusform>
        </translation>
    </message>
    <message>
        <source>Cheese lover</source>
        <translation>Käsefan</translation>
    </message>
    <message numerus="yes">
        <source>Went for the cheese %n times</source>
        <translation>
            <numerusform>Konnte dem Käse nicht widerstehen</numerusform>
            <numerusform>%n-mal zum Käse gerannt</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide and squeak</source>
        <translation>Mucksmäuschenstill</translation>
    </message>
    <message numerus="yes">
        <source>Dived into a mousehole %n times</source>
        <translation>
            <numerusform>Ins Mauseloch gehuscht</numerusform>
            <numerusform>%n-mal ins Mauseloch gehuscht</numerusform>
        </translation>
    </message>
    <message>
        <source>With tokens you can change throws, but the mouse needs only %1 cheeses, not %2.</source>
        <translation>Mit Chips änderst du Würfe, aber die Maus braucht nur %1 Käse statt %2.</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <translation>Abgeräumt</translation>
    </message>
    <message numerus="yes">
        <source>Won with all four hands at once, %n times</source>
        <translation>
            <numerusform>Mit allen vier Händen gewonnen</numerusform>
            <numerusform>%n-mal mit allen vier Händen gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>All thumbs</source>
        <translation>Vier linke Hände</translation>
    </message>
    <message numerus="yes">
        <source>Lost with all four hands at once, %n times</source>
        <translation>
            <numerusform>Mit allen vier Händen verloren</numerusform>
            <numerusform>%n-mal mit allen vier Händen verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>Sleight of hand</source>
        <translation>Fingerfertig</translation>
    </message>
    <message numerus="yes">
        <source>Stole %n rounds with a swap</source>
        <translation>
            <numerusform>Eine Runde per Tausch stibitzt</numerusform>
            <numerusform>%n Runden per Tausch stibitzt</numerusform>
        </translation>
    </message>
    <message>
        <source>Too clever by half</source>
        <translation>Zu schlau gedacht</translation>
    </message>
    <message numerus="yes">
        <source>Swapped %n rounds away</source>
        <translation>
            <numerusform>Eine Runde durch Tauschen verschenkt</numerusform>
            <numerusform>%n Runden durch Tauschen verschenkt</numerusform>
        </translation>
    </message>
    <message>
        <source>By a tentacle</source>
        <translation>Um Tentakelbreite</translation>
    </message>
    <message>
        <source>Lost a match by a single round</source>
        <translation>Ein Match um nur eine Runde verloren</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Gedankenlesen</translation>
    </message>
    <message numerus="yes">
        <source>Showed the same as the hand opposite %n times</source>
        <translation>
            <numerusform>Dasselbe wie die Hand gegenüber</numerusform>
            <numerusform>%n-mal dasselbe wie die Hand gegenüber</numerusform>
        </translation>
    </message>
    <message>
        <source>Walking fortress</source>
        <translation>Wandelnde Festung</translation>
    </message>
    <message numerus="yes">
        <source>Raised %n shields in one match</source>
        <translation>
            <numerusform>Ein Schild in einem Match</numerusform>
            <numerusform>%n Schilde in einem Match</numerusform>
        </translation>
    </message>
    <message>
        <source>Hocus-pocus</source>
        <translation>Hokuspokus</translation>
    </message>
    <message numerus="yes">
        <source>Cast %n spells in one match</source>
        <translation>
            <numerusform>Einmal in einem Match gezaubert</numerusform>
            <numerusform>%n-mal in einem Match gezaubert</numerusform>
        </translation>
    </message>
    <message>
        <source>Swashbuckler</source>
        <translation>Haudegen</translation>
    </message>
    <message numerus="yes">
        <source>Drew %n swords in one match</source>
        <translation>
            <numerusform>Ein Schwert in einem Match gezückt</numerusform>
            <numerusform>%n Schwerter in einem Match gezückt</numerusform>
        </translation>
    </message>
    <message>
        <source>Fingers crossed</source>
        <translation>Toi, toi, toi</translation>
    </message>
    <message numerus="yes">
        <source>Trusted to %n talismans in one match</source>
        <translation>
            <numerusform>Ein Talisman in einem Match</numerusform>
            <numerusform>%n Talismane in einem Match</numerusform>
        </translation>
    </message>
    <message>
        <source>Each team secretly picks four symbols.</source>
        <translation>Jedes Team wählt heimlich vier Symbole.</translation>
    </message>
    <message>
        <source>Win more hands, and you take the round.</source>
        <translation>Wer mehr Hände gewinnt, holt die Runde.</translation>
    </message>
    <message>
        <source>A tie? You may swap that hand with another of yours.</source>
        <translation>Gleichstand? Ihr dürft diese Hand mit einer anderen von euch tauschen.</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Der Computer</translation>
    </message>
    <message>
        <source>Against the computer, alone or as a pair</source>
        <translation>Gegen den Computer, allein oder zu zweit</translation>
    </message>
    <message>
        <source>A duel of hand signs in pairs, with four hands a side. The winners go on.</source>
        <translation>Ein Duell der Handzeichen zu zweit, mit vier Händen pro Team. Wer siegt, kommt weiter.</translation>
    </message>
    <message>
        <source>A duel of hand signs, with four hands a side.</source>
        <translation>Ein Duell der Handzeichen, mit je vier Händen.</translation>
    </message>
    <message>
        <source>Play with your arms.</source>
        <translation>Spielt mit den Armen.</translation>
    </message>
    <message>
        <source>Stop refereeing</source>
        <translation>Nicht mehr pfeifen</translation>
    </message>
    <message>
        <source>A duel of hand signs for two teams with four hands each. All eight hands are shown at once, and the team that wins more of them takes the round.</source>
        <translation>Ein Duell der Handzeichen für zwei Teams mit je vier Händen. Alle acht werden zugleich gezeigt, und wer mehr davon gewinnt, holt die Runde.</translation>
    </message>
    <message>
        <source>Does one not fit? Tap it to object.</source>
        <translation>Passt etwas nicht? Tippe darauf.</translation>
    </message>
    <message>
        <source>No way!</source>
        <translation>Niemals!</translation>
    </message>
    <message>
        <source>Which is the find of the night?</source>
        <translation>Was ist der Fund des Abends?</translation>
    </message>
    <message>
        <source>Tap your favourite.</source>
        <translation>Tippe auf deinen Favoriten.</translation>
    </message>
    <message>
        <source>Enter another of my finds</source>
        <translation>Anderen Fund von mir zeigen</translation>
    </message>
    <message>
        <source>%1: empty-handed!</source>
        <translation>%1: mit leeren Händen!</translation>
    </message>
    <message>
        <source>%1, hold up your finds!</source>
        <translation>%1, zeig deine Funde!</translation>
    </message>
    <message>
        <source>%1, hold up all your finds!</source>
        <translation>%1, zeigt eure Funde!</translation>
    </message>
    <message>
        <source>Show the object. Does it fit?</source>
        <translation>Zeig den Fund. Passt er?</translation>
    </message>
    <message>
        <source>%1 objects! Does it fit?</source>
        <translation>Einspruch von %1! Passt es?</translation>
    </message>
    <message>
        <source>A tie, so it stands!</source>
        <translation>Gleichstand, also zählt es!</translation>
    </message>
    <message>
        <source>Thrown out, %1 to %2!</source>
        <translation>Abgelehnt, %1 zu %2!</translation>
    </message>
    <message>
        <source>It stands, %1 to %2!</source>
        <translation>Es zählt, %1 zu %2!</translation>
    </message>
    <message>
        <source>Find of the night: %1</source>
        <translation>Fund des Abends: %1</translation>
    </message>
    <message>
        <source>Worth a try</source>
        <translation>Netter Versuch</translation>
    </message>
    <message numerus="yes">
        <source>Brought %n things that fooled nobody</source>
        <translation>
            <numerusform>Ein Fund, der nicht durchging</numerusform>
            <numerusform>%n Funde, die nicht durchgingen</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved by the bell</source>
        <translation>Glockenschlag</translation>
    </message>
    <message numerus="yes">
        <source>Won %n challenges</source>
        <translation>
            <numerusform>Einen Wettlauf gewonnen</numerusform>
            <numerusform>%n Wettläufe gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>The long way round</source>
        <translation>Langer Atem</translation>
    </message>
    <message numerus="yes">
        <source>Searched for %n seconds, and did not give up</source>
        <translation>
            <numerusform>Eine Sekunde gesucht und nicht aufgegeben</numerusform>
            <numerusform>%n Sekunden gesucht und nicht aufgegeben</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is too hard</source>
        <translation>Nichts ist zu schwer</translation>
    </message>
    <message numerus="yes">
        <source>Found something for %n red cards</source>
        <translation>
            <numerusform>Etwas für eine rote Karte gefunden</numerusform>
            <numerusform>Etwas für %n rote Karten gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Hard to please</source>
        <translation>Wählerisch</translation>
    </message>
    <message numerus="yes">
        <source>Threw away %n cards</source>
        <translation>
            <numerusform>Eine Karte weggeworfen</numerusform>
            <numerusform>%n Karten weggeworfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect house guest</source>
        <translation>Mustergast</translation>
    </message>
    <message>
        <source>Left everything exactly where it was</source>
        <translation>Ließ alles genau da, wo es war</translation>
    </message>
    <message>
        <source>Find of the night</source>
        <translation>Fund des Abends</translation>
    </message>
    <message>
        <source>Crowd pleaser</source>
        <translation>Publikumsliebling</translation>
    </message>
    <message>
        <source>Silver tongue</source>
        <translation>Überredungskunst</translation>
    </message>
    <message>
        <source>Smooth talker</source>
        <translation>Nie um Worte verlegen</translation>
    </message>
    <message numerus="yes">
        <source>Talked the room into %n doubtful finds</source>
        <translation>
            <numerusform>%n strittigen Fund durchgebracht</numerusform>
            <numerusform>%n strittige Funde durchgebracht</numerusform>
        </translation>
    </message>
    <message>
        <source>Eagle eye</source>
        <translation>Adlerauge</translation>
    </message>
    <message>
        <source>Hard to fool</source>
        <translation>Schwer zu täuschen</translation>
    </message>
    <message numerus="yes">
        <source>Caught out %n wrong finds</source>
        <translation>
            <numerusform>%n falschen Fund entlarvt</numerusform>
            <numerusform>%n falsche Funde entlarvt</numerusform>
        </translation>
    </message>
    <message>
        <source>Everybody draws a card. There are no turns.</source>
        <translation>Alle ziehen eine Karte. Niemand muss warten.</translation>
    </message>
    <message>
        <source>Run and fetch one thing that fits it.</source>
        <translation>Lauf und hol etwas, das dazu passt.</translation>
    </message>
    <message>
        <source>Back with it? Press Found, and your pawn moves.</source>
        <translation>Zurück? Drück „Hab’s“, und deine Figur zieht.</translation>
    </message>
    <message>
        <source>A pawn over a line? All race for one card.</source>
        <translation>Figur über der Linie? Alle rennen um eine Karte.</translation>
    </message>
    <message>
        <source>Box 16 ends it. Then every find is judged.</source>
        <translation>Bei Feld 16 ist Schluss. Dann wird jeder Fund geprüft.</translation>
    </message>
    <message>
        <source>Gentle: no hard cards</source>
        <translation>Sanft: keine schweren Karten</translation>
    </message>
    <message>
        <source>Relaxed: draw from any deck</source>
        <translation>Locker: aus jedem Deck ziehen</translation>
    </message>
    <message>
        <source>Extreme: harder as you advance</source>
        <translation>Extrem: je weiter, je schwerer</translation>
    </message>
    <message>
        <source>Count the votes</source>
        <translation>Stimmen zählen</translation>
    </message>
    <message>
        <source>They all stand</source>
        <translation>Alle zählen</translation>
    </message>
    <message>
        <source>Clear the way, and leave anything sharp or fragile where it is.</source>
        <translation>Macht den Weg frei und lasst Scharfes und Zerbrechliches liegen.</translation>
    </message>
    <message>
        <source>Off limits: %1</source>
        <translation>Tabu: %1</translation>
    </message>
    <message>
        <source>Box 16 ends the search. Show your finds. Anyone may object, and one that is voted out costs its value. Furthest ahead wins.</source>
        <translation>Feld 16 beendet die Suche. Zeigt eure Funde. Wird einer abgewählt, kostet er seinen Wert. Wer vorn liegt, gewinnt.</translation>
    </message>
    <message>
        <source>With tokens you can change throws, but you have only %1 turns.</source>
        <translation>Mit Chips änderst du Würfe, hast aber nur %1 Züge.</translation>
    </message>
    <message>
        <source>You all ride one cart, and the dice fill it with treasure.</source>
        <translation>Ihr fahrt alle in einer Lore, und die Würfel füllen sie mit Schätzen.</translation>
    </message>
    <message>
        <source>Then choose in secret: stay, or go home.</source>
        <translation>Dann wählt heimlich: bleiben oder heimgehen.</translation>
    </message>
    <message>
        <source>Whoever goes home scores all that is in the cart.</source>
        <translation>Wer heimgeht, bekommt alles, was in der Lore ist.</translation>
    </message>
    <message>
        <source>Stay, and there may be more…</source>
        <translation>Wer bleibt, findet vielleicht mehr&#xa0;…</translation>
    </message>
    <message>
        <source>…but on a red square, those aboard lose it all.</source>
        <translation>…&#xa0;aber auf einem roten Feld verlieren alle an Bord alles.</translation>
    </message>
    <message>
        <source>After six trips, the richest wins.</source>
        <translation>Nach sechs Fahrten gewinnt, wer am reichsten ist.</translation>
    </message>
    <message>
        <source>Just one more throw</source>
        <translation>Nur noch ein Wurf</translation>
    </message>
    <message>
        <source>Stayed aboard, and lost a haul of %1</source>
        <translation>Blieb an Bord und verlor %1 an Beute</translation>
    </message>
    <message>
        <source>Dish of the day</source>
        <translation>Tagesgericht</translation>
    </message>
    <message numerus="yes">
        <source>Was eaten %n times in one raid</source>
        <translation>
            <numerusform>Auf einem Beutezug gefressen</numerusform>
            <numerusform>%n-mal auf einem Beutezug gefressen</numerusform>
        </translation>
    </message>
    <message>
        <source>Nicely toasted</source>
        <translation>Schön knusprig</translation>
    </message>
    <message numerus="yes">
        <source>Went up in flames %n times</source>
        <translation>
            <numerusform>In Flammen aufgegangen</numerusform>
            <numerusform>%n-mal in Flammen aufgegangen</numerusform>
        </translation>
    </message>
    <message>
        <source>Close shave</source>
        <translation>Um Haaresbreite</translation>
    </message>
    <message numerus="yes">
        <source>Got out one throw before disaster, %n times</source>
        <translation>
            <numerusform>Einen Wurf vor dem Unglück ausgestiegen</numerusform>
            <numerusform>%n-mal einen Wurf vor dem Unglück ausgestiegen</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <translation>Nerven aus Stahl</translation>
    </message>
    <message numerus="yes">
        <source>Rode on all alone for %n throws</source>
        <translation>
            <numerusform>Einen Wurf ganz allein weitergefahren</numerusform>
            <numerusform>%n Würfe ganz allein weitergefahren</numerusform>
        </translation>
    </message>
    <message>
        <source>Home for tea</source>
        <translation>Zum Kaffee daheim</translation>
    </message>
    <message numerus="yes">
        <source>Was first to go home on %n trips</source>
        <translation>
            <numerusform>Auf einer Fahrt zuerst heimgegangen</numerusform>
            <numerusform>Auf %n Fahrten zuerst heimgegangen</numerusform>
        </translation>
    </message>
    <message>
        <source>No clock this time.</source>
        <translation>Diesmal ohne Uhr.</translation>
    </message>
    <message>
        <source>A longer ring, and no milk.</source>
        <translation>Ein längerer Ring und keine Milch.</translation>
    </message>
    <message>
        <source>Landing on doubles pays %1 more, but the target is 5 higher.</source>
        <translation>Landen mit Pasch bringt %1 mehr, aber das Ziel steigt um 5.</translation>
    </message>
    <message>
        <source>One more turn and one more token in every room.</source>
        <translation>Ein Zug und ein Chip mehr in jedem Raum.</translation>
    </message>
    <message>
        <source>Battles are for 15 and you win a tie, but you have one token fewer.</source>
        <translation>Kämpfe gehen um 15 und du gewinnst bei Gleichstand, hast aber einen Chip weniger.</translation>
    </message>
    <message>
        <source>In every room, turn any square, and the one that a swap leads to, into chests of 15.</source>
        <translation>Mach in jedem Raum ein Feld und sein Tauschfeld zu Truhen mit 15.</translation>
    </message>
    <message>
        <source>In every room, turn any three squares in a row into chests of 15.</source>
        <translation>Mach in jedem Raum drei Felder einer Reihe zu Truhen mit 15.</translation>
    </message>
    <message>
        <source>The Dragon keeps row 6 on fire: a 6 on the Square die always costs 5.</source>
        <translation>Der Drache hält Reihe 6 in Brand: Eine 6 auf dem Feldwürfel kostet immer 5.</translation>
    </message>
    <message>
        <source>Crystal ball</source>
        <translation>Kristallkugel</translation>
    </message>
    <message>
        <source>Backed the team that won the tournament</source>
        <translation>Hat auf die Turniersieger gesetzt</translation>
    </message>
    <message>
        <source>Skip this</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The mouse starts five squares further round, closer behind you.</source>
        <translation>Die Maus startet fünf Felder weiter, dichter hinter dir.</translation>
    </message>
    <message>
        <source>You start with 15 points, up to half the target in all.</source>
        <translation>Du startest mit 15 Punkten, insgesamt bis zum halben Ziel.</translation>
    </message>
    <message>
        <source>You start with 20 points, up to half the target. It costs two tokens.</source>
        <translation>20 Punkte Vorsprung, bis zum halben Ziel. Kostet zwei Chips.</translation>
    </message>
    <message>
        <source>Eaters take nothing, and the smallest become chests of 10.</source>
        <translation>Fresser nehmen nichts, und die kleinsten werden zu Truhen mit 10.</translation>
    </message>
    <message>
        <source>One more token and 25 points to start with, but one turn fewer.</source>
        <translation>Ein Chip mehr und 25 Punkte zum Start, aber ein Zug weniger.</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>Gesamt: %1</translation>
    </message>
    <message>
        <source>Earlier rooms</source>
        <translation>Frühere Räume</translation>
    </message>
    <message>
        <source>After that, no dice can win.</source>
        <translation>Danach kann kein Wurf mehr gewinnen.</translation>
    </message>
    <message>
        <source>“%1” gains a little now, but leaves fewer tokens to mend a worse throw.</source>
        <translation>„%1“ bringt jetzt etwas, lässt aber weniger Chips für einen schlechteren Wurf.</translation>
    </message>
    <message>
        <source>“%1” gains nothing now, and leaves fewer tokens to mend a bad throw.</source>
        <translation>„%1“ bringt jetzt nichts und lässt weniger Chips für einen schlechten Wurf.</translation>
    </message>
    <message>
        <source>Next: your first win with tokens.</source>
        <translation>Ziel: dein erster Sieg mit Chips.</translation>
    </message>
    <message>
        <source>Next: your first win without tokens.</source>
        <translation>Ziel: dein erster Sieg ohne Chips.</translation>
    </message>
    <message>
        <source>Your Glare stops the mouse from eating.</source>
        <translation>Dein Böser Blick hält die Maus vom Fressen ab.</translation>
    </message>
    <message>
        <source>Snake eyes freeze the mouse.</source>
        <translation>Die Hypnose lässt die Maus erstarren.</translation>
    </message>
    <message>
        <source>It would eat on %1 of the 6 squares that it can reach.</source>
        <translation>Sie frisst auf %1 der 6 Felder, die sie erreichen kann.</translation>
    </message>
    <message>
        <source>Your Glare guards the cheese that it can reach.</source>
        <translation>Dein Böser Blick schützt den Käse in ihrer Reichweite.</translation>
    </message>
    <message>
        <source>The Duchess eats on %1 of the 6 doubles.</source>
        <translation>Die Herzogin frisst bei %1 der 6 Pasche.</translation>
    </message>
    <message>
        <source>Counting what tokens can do, %1 of the next 36 throws catch it, against %2.</source>
        <translation>Mit Chips gerechnet fangen sie %1 der nächsten 36 Würfe, statt %2.</translation>
    </message>
    <message>
        <source>A lost battle pays you %1, and every eater of 15 (30 for the Glutton) becomes a battle.</source>
        <translation>Ein verlorener Kampf bringt dir %1, und Fresser mit 15 (Nimmersatt: 30) werden zu Kämpfen.</translation>
    </message>
    <message>
        <source>Fire gives you points instead of taking them.</source>
        <translation>Feuer gibt dir Punkte, statt sie zu nehmen.</translation>
    </message>
    <message>
        <source>Every eater of 10 (20 for the Glutton) becomes a battle.</source>
        <translation>Jeder Fresser mit 10 (Nimmersatt: 20) wird zum Kampf.</translation>
    </message>
    <message>
        <source>The mushrooms grew only after you landed.</source>
        <translation>Die Pilze wuchsen erst nach deiner Landung.</translation>
    </message>
    <message>
        <source>Mushrooms that have yet to grow</source>
        <translation>Pilze, die erst noch wachsen</translation>
    </message>
    <message>
        <source>%1, with Twin gems</source>
        <translation>%1, mit Juwelenpaar</translation>
    </message>
    <message>
        <source>Counting what tokens can do, %1 of the next %2 throws win, against %3.</source>
        <translation>Mit Chips gerechnet gewinnen %1 der nächsten %2 Würfe, statt %3.</translation>
    </message>
    <message>
        <source>Points for each win: %1.</source>
        <translation>Punkte für jeden Sieg: %1.</translation>
    </message>
    <message>
        <source>Points, from first place down: %1</source>
        <translation>Punkte, ab dem ersten Platz: %1</translation>
    </message>
    <message>
        <source>%1, together with %2</source>
        <translation>%1, zusammen mit %2</translation>
    </message>
    <message>
        <source>Brought a find that the room loved</source>
        <translation>Brachte einen Fund, den alle liebten</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>That deck has no cards. Try another.</source>
        <translation>Der Stapel ist leer. Nimm einen anderen.</translation>
    </message>
    <message>
        <source>A game needs %1 cards.</source>
        <translation>Ein Spiel braucht %1 Karten.</translation>
    </message>
    <message>
        <source>%1 has too few cards, so they count as %2.</source>
        <translation>„%1“ hat zu wenige Karten: Sie zählen als „%2“.</translation>
    </message>
    <message>
        <source>End the game?</source>
        <translation>Das Spiel beenden?</translation>
    </message>
    <message>
        <source>It is scored as it stands. This cannot be taken back.</source>
        <translation>Es wird gewertet, wie es steht. Das lässt sich nicht zurücknehmen.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>port %1 is in use by another program</source>
        <translation>Port %1 ist von einem anderen Programm belegt</translation>
    </message>
    <message>
        <source>%1 is not an address of this computer</source>
        <translation>%1 ist keine Adresse dieses Computers</translation>
    </message>
    <message>
        <source>%1 is not an IPv4 address</source>
        <translation>%1 ist keine IPv4-Adresse</translation>
    </message>
</context>
<context>
    <name>parlour::ui::AboutSheet</name>
    <message>
        <source>Read the licences</source>
        <translation>Lizenzen lesen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Parlour is free, under the MIT licence. It is made with the work below. The sources of the LGPL libraries are offered beside each download.</source>
        <translation>Parlour ist frei, unter der MIT-Lizenz. Es baut auf den folgenden Werken auf. Die Quellen der LGPL-Bibliotheken liegen neben jedem Download.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Bag</name>
    <message>
        <source>Lives: %1</source>
        <translation>Leben: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::BoardEditor</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Make me one</source>
        <translation>Erfinde eins</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>Noch nicht spielbar</translation>
    </message>
    <message numerus="yes">
        <source>A typical round takes %n turns.</source>
        <translation>
            <numerusform>Eine Runde dauert meist %n Zug.</numerusform>
            <numerusform>Eine Runde dauert meist %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>A typical round takes over %1 turns.</source>
        <translation>Eine Runde dauert meist über %1 Züge.</translation>
    </message>
    <message>
        <source>This is the nearest to %1 at this size.</source>
        <translation>Näher an %1 geht es in dieser Größe nicht.</translation>
    </message>
    <message>
        <source>Making one…</source>
        <translation>Moment…</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Choice</name>
    <message>
        <source>As in this game</source>
        <translation>Wie in diesem Spiel</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message numerus="yes">
        <source>%n tokens</source>
        <translation>
            <numerusform>%n Chip</numerusform>
            <numerusform>%n Chips</numerusform>
        </translation>
    </message>
    <message>
        <source>Tricks, for a token</source>
        <translation>Tricks, für einen Chip</translation>
    </message>
    <message>
        <source>nudge</source>
        <translation>Stups</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>match</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>nudge and flip</source>
        <translation>Stups und Salto</translation>
    </message>
    <message>
        <source>nudge, flip and match</source>
        <translation>Stups, Salto und Kopie</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Animationen</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Ruhig</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Flott</translation>
    </message>
    <message>
        <source>Instant: no motion</source>
        <translation>Sofort: ohne Bewegung</translation>
    </message>
    <message>
        <source>The odds meter</source>
        <translation>Die Chancen</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verborgen</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>sichtbar</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Chips</translation>
    </message>
</context>
<context>
    <name>parlour::ui::CodeSheet</name>
    <message>
        <source>That code is mistyped. Check its nine letters and digits.</source>
        <translation>Der Code ist falsch. Prüf die neun Buchstaben und Ziffern.</translation>
    </message>
    <message>
        <source>The same round on two laptops</source>
        <translation>Dieselbe Runde auf zwei Laptops</translation>
    </message>
    <message>
        <source>Type a code from another laptop</source>
        <translation>Code eines anderen Laptops eingeben</translation>
    </message>
    <message>
        <source>The code of this round</source>
        <translation>Der Code dieser Runde</translation>
    </message>
    <message>
        <source>This round has no code.</source>
        <translation>Diese Runde hat keinen Code.</translation>
    </message>
    <message>
        <source>Play a code</source>
        <translation>Code spielen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>On the other laptop, type it under Options in ONE or Xob.</source>
        <translation>Gib ihn auf dem anderen Laptop in ONE oder Xob unter Optionen ein.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Control</name>
    <message>
        <source>Space</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ControllerService</name>
    <message>
        <source>A game controller is here. Press one of its buttons to play with it.</source>
        <translation>Ein Controller ist da. Drücke eine seiner Tasten, um damit zu spielen.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Wer bist du?</translation>
    </message>
    <message>
        <source>Somebody new</source>
        <translation>Jemand Neues</translation>
    </message>
    <message>
        <source>Guest %1</source>
        <translation>Gast %1</translation>
    </message>
    <message>
        <source>Which seat is yours?</source>
        <translation>Welcher ist dein Platz?</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>Nicht du?</translation>
    </message>
</context>
<context>
    <name>parlour::ui::DiceFelt</name>
    <message>
        <source>Grab the dice and flick them.</source>
        <translation>Greif die Würfel und wirf.</translation>
    </message>
    <message>
        <source>Click to reroll it, or drag it onto the other to swap. Each costs a token.</source>
        <translation>Klick für einen Neuwurf, oder zieh ihn zum Tausch auf den anderen. Kostet einen Chip.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::DicePad</name>
    <message>
        <source>The %1 die has no %2. Type it again.</source>
        <translation>Der Würfel „%1“ hat keine %2. Noch mal.</translation>
    </message>
    <message>
        <source>Click or type what you threw</source>
        <translation>Klick oder tipp deinen Wurf</translation>
    </message>
</context>
<context>
    <name>parlour::ui::EditorScreen</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückg.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wdh.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1, geändert</translation>
    </message>
    <message>
        <source>As CSV</source>
        <translation>Als CSV</translation>
    </message>
    <message>
        <source>As JSON</source>
        <translation>Als JSON</translation>
    </message>
    <message>
        <source>Delete “%1” for good? Saved games that use it stay as they are.</source>
        <translation>„%1“ endgültig löschen? Spielstände damit bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>CSV opens in any spreadsheet. Parlour reads both kinds of file.</source>
        <translation>CSV öffnet jede Tabellenkalkulation. Parlour liest beide Dateiarten.</translation>
    </message>
    <message>
        <source>CSV cannot hold pictures, so this deck is exported as JSON.</source>
        <translation>CSV kann keine Bilder enthalten, darum wird dieses Kartenset als JSON exportiert.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ExpeditionScreen</name>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>%1 to win room %2</source>
        <translation>%1 Chance in Raum %2</translation>
    </message>
    <message>
        <source>Another expedition</source>
        <translation>Neue Expedition</translation>
    </message>
    <message>
        <source>Share its code</source>
        <translation>Code teilen</translation>
    </message>
    <message>
        <source>%1 of your %2 choices were the best.</source>
        <translation>%1 deiner %2 Entscheidungen waren die besten.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::FinaleScreen</name>
    <message>
        <source>Party night</source>
        <translation>Spieleabend</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Certificates as a PDF</source>
        <translation>Urkunden als PDF</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Neuer Abend</translation>
    </message>
    <message>
        <source>The finale</source>
        <translation>Das Finale</translation>
    </message>
    <message>
        <source>Start a new evening?</source>
        <translation>Neuen Abend beginnen?</translation>
    </message>
    <message>
        <source>Tonight’s points and awards go. The guests and their records stay.</source>
        <translation>Punkte und Preise von heute verfallen. Gäste und Rekorde bleiben.</translation>
    </message>
    <message>
        <source>Show it all</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The awards</source>
        <translation>Die Preise</translation>
    </message>
    <message>
        <source>One for each of you. The champion comes last.</source>
        <translation>Für alle gibt es einen. Der Champion kommt zuletzt.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::FullScreenButton</name>
    <message>
        <source>Leave full screen</source>
        <translation>Vollbild beenden</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
</context>
<context>
    <name>parlour::ui::GuestPicker</name>
    <message>
        <source>Type a name</source>
        <translation>Name eingeben</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Namenlos</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dazu</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>The list is full: it holds 5,000 guests. Remove some under Guests.</source>
        <translation>Die Liste ist mit 5.000 Gästen voll. Entferne einige unter Gäste.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::GuestSheet</name>
    <message>
        <source>%1 changes places with…</source>
        <translation>%1 tauscht mit …</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Ist gegangen</translation>
    </message>
    <message>
        <source>Is back</source>
        <translation>Ist wieder da</translation>
    </message>
    <message>
        <source>Swap teams</source>
        <translation>Team tauschen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Another picture</source>
        <translation>Anderes Bild</translation>
    </message>
    <message>
        <source>anybody</source>
        <translation>egal wem</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Pictures, please</source>
        <translation>Bilder, bitte</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Plays with</source>
        <translation>Spielt mit</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>yes: cannot read yet</source>
        <translation>ja: kann noch nicht lesen</translation>
    </message>
</context>
<context>
    <name>parlour::ui::GuestsSheet</name>
    <message>
        <source>Guests</source>
        <translation>Gäste</translation>
    </message>
    <message>
        <source>Type a name, or several with commas</source>
        <translation>Ein Name, oder mehrere mit Kommas</translation>
    </message>
    <message>
        <source>Nobody has given a name yet. Names are never needed, but they put you on tonight’s board.</source>
        <translation>Noch hat niemand einen Namen genannt. Namen sind nie nötig, bringen dich aber in die Rangliste des Abends.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dazu</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückg.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Rückgängig.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Another picture</source>
        <translation>Anderes Bild</translation>
    </message>
    <message>
        <source>Is the same person as…</source>
        <translation>Ist dieselbe Person wie…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>%1 is off the list, with all their results.</source>
        <translation>%1 ist samt Ergebnissen von der Liste gelöscht.</translation>
    </message>
    <message>
        <source>%1 and %2 are now one guest.</source>
        <translation>%1 und %2 sind jetzt ein Gast.</translation>
    </message>
    <message>
        <source>Who is %1 really?</source>
        <translation>Wer ist %1 wirklich?</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Use phones</source>
        <translation>Mit Handys</translation>
    </message>
</context>
<context>
    <name>parlour::ui::JoinCard</name>
    <message>
        <source>Code %1 at %2</source>
        <translation>Code %1 auf %2</translation>
    </message>
    <message>
        <source>Use phones</source>
        <translation>Mit Handys</translation>
    </message>
    <message>
        <source>Nobody gets in?</source>
        <translation>Klappt’s nicht?</translation>
    </message>
    <message>
        <source>None are needed</source>
        <translation>Es geht auch ohne</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Scannen und los</translation>
    </message>
</context>
<context>
    <name>parlour::ui::JoinCorner</name>
    <message>
        <source>Code %1 at %2</source>
        <translation>Code %1 auf %2</translation>
    </message>
    <message>
        <source>Show the code large (F4)</source>
        <translation>Code groß zeigen (F4)</translation>
    </message>
</context>
<context>
    <name>parlour::ui::KeysSheet</name>
    <message>
        <source>Keys in %1</source>
        <translation>Tasten: %1</translation>
    </message>
    <message>
        <source>The usual keys</source>
        <translation>Standardtasten</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Pick a key to change it.</source>
        <translation>Wähl eine Taste zum Ändern.</translation>
    </message>
    <message>
        <source>Press a letter, a digit or a sign. If it is in use, the two trade places.</source>
        <translation>Drück Buchstabe, Ziffer oder Zeichen. Ist die Taste belegt, tauschen beide den Platz.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::LevelSheet</name>
    <message>
        <source>Expedition: %1</source>
        <translation>Expedition: %1</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Dein Rekord: %1</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Noch kein Rekord</translation>
    </message>
    <message>
        <source>Finish level %1 first</source>
        <translation>Schaff erst Stufe %1</translation>
    </message>
    <message>
        <source>Start level %1</source>
        <translation>Stufe %1 starten</translation>
    </message>
    <message>
        <source>Weekly</source>
        <translation>Diese Woche</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Für alle gleich</translation>
    </message>
    <message>
        <source>Continue in room %1</source>
        <translation>Weiter in Raum %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::LogSheet</name>
    <message>
        <source>Turn %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>The throws so far</source>
        <translation>Bisherige Würfe</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>The seed is shown once the round is over.</source>
        <translation>Der Seed erscheint nach der Runde.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Nothing has been thrown yet.</source>
        <translation>Noch wurde nicht gewürfelt.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Menu</name>
    <message>
        <source>Play</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Gäste</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Werkstatt</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Strg+Q</translation>
    </message>
    <message>
        <source>Continue the party night</source>
        <translation>Spieleabend fortsetzen</translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Spieleabend</translation>
    </message>
    <message>
        <source>Pick a game, or let Parlour host:</source>
        <translation>Wähl ein Spiel, oder lass Parlour planen:</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Your own list</source>
        <translation>Eigene Liste</translation>
    </message>
    <message>
        <source>Paste a list of things to find, or drop a spreadsheet</source>
        <translation>Füge eine Liste von Dingen ein, oder zieh eine Tabelle hierher</translation>
    </message>
</context>
<context>
    <name>parlour::ui::MuteButton</name>
    <message>
        <source>Unmute</source>
        <translation>Ton an</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
</context>
<context>
    <name>parlour::ui::NameField</name>
    <message>
        <source>Type a name, and press Enter</source>
        <translation>Namen tippen und Enter drücken</translation>
    </message>
    <message>
        <source>%1 is here already. A namesake needs another name.</source>
        <translation>%1 ist schon da. Wer genauso heißt, braucht einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::OddsGraph</name>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>The odds, step by step</source>
        <translation>Die Chancen, Schritt für Schritt</translation>
    </message>
</context>
<context>
    <name>parlour::ui::OddsMeter</name>
    <message>
        <source>The exact odds from here, if every choice is the best one.</source>
        <translation>Die exakten Chancen ab hier, bei stets bester Wahl.</translation>
    </message>
    <message>
        <source>to go, on average</source>
        <translation>noch, im Schnitt</translation>
    </message>
    <message>
        <source>chance to win</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>cannot be won</source>
        <translation>kein Sieg möglich</translation>
    </message>
    <message>
        <source>too large for odds</source>
        <translation>zu groß zum Rechnen</translation>
    </message>
    <message>
        <source>working it out</source>
        <translation>wird berechnet</translation>
    </message>
</context>
<context>
    <name>parlour::ui::OddsSheet</name>
    <message>
        <source>Luck or skill?</source>
        <translation>Glück oder Können?</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Costliest choice</source>
        <translation>Teuerste Wahl</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Ab hier noch mal</translation>
    </message>
    <message>
        <source>With new dice. It is marked as helped, and counts for nothing.</source>
        <translation>Mit neuen Würfeln. Das gilt als Hilfe und zählt nicht.</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>Sind die Würfel fair?</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Am Start</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>Deine Wahl</translation>
    </message>
    <message>
        <source>In the end</source>
        <translation>Am Ende</translation>
    </message>
    <message>
        <source>The dice were on your side.</source>
        <translation>Die Würfel waren auf deiner Seite.</translation>
    </message>
    <message>
        <source>The dice were against you.</source>
        <translation>Die Würfel waren gegen dich.</translation>
    </message>
    <message>
        <source>Your choices mattered more than the dice.</source>
        <translation>Deine Wahl wog mehr als die Würfel.</translation>
    </message>
    <message>
        <source>Every choice you made was the best one.</source>
        <translation>Du hast jedes Mal am besten gewählt.</translation>
    </message>
    <message>
        <source>Best choices: %1 of %2. The red ring marks the costliest.</source>
        <translation>Beste Wahl: %1 von %2. Der rote Ring zeigt die teuerste.</translation>
    </message>
    <message>
        <source>You had help.</source>
        <translation>Du hattest Hilfe.</translation>
    </message>
    <message>
        <source>Chance to win: %1.</source>
        <translation>Siegchance: %1.</translation>
    </message>
    <message>
        <source>On course for %1.</source>
        <translation>Erwartet: %1.</translation>
    </message>
    <message>
        <source>Nothing has been thrown yet.</source>
        <translation>Noch wurde nicht gewürfelt.</translation>
    </message>
    <message>
        <source>You chose %1, the best choice.</source>
        <translation>Deine Wahl: %1, die beste.</translation>
    </message>
    <message>
        <source>You chose %1. %2 was %3 better.</source>
        <translation>Deine Wahl: %1. %2 war %3 besser.</translation>
    </message>
    <message>
        <source>This round was all luck: switch tokens on for choices of your own.</source>
        <translation>Diese Runde war reines Glück: Schalte Chips ein, um selbst zu wählen.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::OptionsSheet</name>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>Neue Runde</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern als…</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>The round you are playing will wait under Saved games.</source>
        <translation>Die laufende Runde wartet unter Spielstände.</translation>
    </message>
    <message>
        <source>That cannot be played: %1.</source>
        <translation>Das ist nicht spielbar: %1.</translation>
    </message>
    <message>
        <source>Start a new round</source>
        <translation>Neue Runde starten</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Pager</name>
    <message>
        <source>Earlier</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PartyScreen</name>
    <message>
        <source>Use phones</source>
        <translation>Mit Handys</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Ungesichert</translation>
    </message>
    <message>
        <source>Turn phones on</source>
        <translation>Handys zulassen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>%1: how it goes</source>
        <translation>%1: So geht’s</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PhoneService</name>
    <message>
        <source>This game had phones. F4 turns them back on.</source>
        <translation>Dieses Spiel lief mit Handys. F4 lässt sie wieder zu.</translation>
    </message>
    <message>
        <source>The network has changed. Phones join with the new code.</source>
        <translation>Das Netz hat gewechselt. Handys brauchen den neuen Code.</translation>
    </message>
    <message>
        <source>Watching, with no seat in this game: %1.</source>
        <translation>Ohne Platz in diesem Spiel schauen zu: %1.</translation>
    </message>
    <message>
        <source>Phones cannot join: %1.</source>
        <translation>Handys können nicht mitspielen: %1.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PlanningScreen</name>
    <message>
        <source>Start the party</source>
        <translation>Abend starten</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>Wie lange?</translation>
    </message>
    <message>
        <source>Tonight’s points so far</source>
        <translation>Punkte von heute</translation>
    </message>
    <message>
        <source>count too</source>
        <translation>zählen mit</translation>
    </message>
    <message>
        <source>start from zero</source>
        <translation>starten bei null</translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Spieleabend</translation>
    </message>
    <message>
        <source>It takes two guests at least.</source>
        <translation>Es braucht mindestens zwei Gäste.</translation>
    </message>
    <message>
        <source>You’re in. The party starts in a moment.</source>
        <translation>Du bist dabei. Gleich geht es los.</translation>
    </message>
    <message>
        <source>On with the party</source>
        <translation>Weiter im Programm</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>up to %1 minutes</source>
        <translation>bis zu %1 Minuten</translation>
    </message>
    <message>
        <source>Rooms and cupboards (optional)</source>
        <translation>Zimmer und Schränke (optional)</translation>
    </message>
    <message>
        <source>none: nobody runs about</source>
        <translation>keine: niemand rennt herum</translation>
    </message>
    <message>
        <source>Things to find</source>
        <translation>Suchkarten</translation>
    </message>
    <message>
        <source>Off limits</source>
        <translation>Tabu</translation>
    </message>
    <message>
        <source>Press an animal for its language, pictures or partner.</source>
        <translation>Drück ein Tier für Sprache, Bilder oder Partner.</translation>
    </message>
    <message>
        <source>The party goes on in a moment.</source>
        <translation>Die Party geht gleich weiter.</translation>
    </message>
    <message>
        <source>Who is here?</source>
        <translation>Wer ist da?</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PrintSheet</name>
    <message>
        <source>Print and play</source>
        <translation>Zum Ausdrucken</translation>
    </message>
    <message>
        <source>Make the PDF</source>
        <translation>PDF erstellen</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Full colour</source>
        <translation>In Farbe</translation>
    </message>
    <message>
        <source>Save ink</source>
        <translation>Sparsam</translation>
    </message>
    <message>
        <source>The PDF has the pieces, and the rules on its last page. Print it at actual size.</source>
        <translation>Das PDF enthält die Teile und auf der letzten Seite die Regeln. Druck in Originalgröße.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PrintingSheet</name>
    <message>
        <source>Making the PDF</source>
        <translation>Erstelle PDF</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbruch</translation>
    </message>
    <message>
        <source>%1 was not saved: %2.</source>
        <translation>%1 wurde nicht gespeichert: %2.</translation>
    </message>
    <message>
        <source>No program on this computer opens PDF files.</source>
        <translation>Kein Programm auf diesem Computer öffnet PDFs.</translation>
    </message>
    <message>
        <source>The PDF is ready</source>
        <translation>Das PDF ist da</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ProgrammeScreen</name>
    <message>
        <source>The tournament goes to: %1!</source>
        <translation>Das Turnier geht an: %1!</translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation>Spiel auslassen</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Spieleabend</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Gäste</translation>
    </message>
    <message>
        <source>Programme</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Finish the evening?</source>
        <translation>Den Abend beenden?</translation>
    </message>
    <message>
        <source>The games that are left are dropped, and the points stand as they are.</source>
        <translation>Die übrigen Spiele entfallen, die Punkte bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>To the finale</source>
        <translation>Zum Finale</translation>
    </message>
    <message>
        <source>The final: %1 against %2</source>
        <translation>Endspiel: %1 gegen %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>It takes two guests at least.</source>
        <translation>Es braucht mindestens zwei Gäste.</translation>
    </message>
    <message>
        <source>That was the last game. Add another under Programme, or go on to the finale.</source>
        <translation>Das war das letzte Spiel. Ergänze eins unter Programm, oder geh zum Finale.</translation>
    </message>
    <message>
        <source>Then: the finale.</source>
        <translation>Danach: das Finale.</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Dann: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Jetzt: %1</translation>
    </message>
    <message>
        <source>the finale</source>
        <translation>das Finale</translation>
    </message>
    <message>
        <source>Your team: %1</source>
        <translation>Dein Team: %1</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>place %1 of %2, points: %3</source>
        <translation>Platz %1 von %2, Punkte: %3</translation>
    </message>
    <message>
        <source>Game %1 of %2, for double points</source>
        <translation>Spiel %1 von %2, um doppelte Punkte</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>Spiel %1 von %2</translation>
    </message>
    <message>
        <source>The finale</source>
        <translation>Das Finale</translation>
    </message>
    <message>
        <source>Skip a game that has begun?</source>
        <translation>Ein begonnenes Spiel auslassen?</translation>
    </message>
    <message>
        <source>It earns no points, unless it is put back under Programme.</source>
        <translation>Es bringt keine Punkte, außer du holst es unter Programm zurück.</translation>
    </message>
    <message>
        <source>A team that sat out the first round scores twice for its first win.</source>
        <translation>Wer die erste Runde aussetzt, punktet beim ersten Sieg doppelt.</translation>
    </message>
    <message>
        <source>Who has won the night?</source>
        <translation>Wer gewinnt den Abend?</translation>
    </message>
    <message>
        <source>Press an animal to swap teams or correct points.</source>
        <translation>Drück ein Tier, um Teams zu tauschen oder Punkte zu ändern.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ProgrammeSheet</name>
    <message>
        <source>Add %1</source>
        <translation>Dazu: %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>The programme: about %1 minutes to go</source>
        <translation>Das Programm: noch etwa %1 Minuten</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Doch mit</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Ohne</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ReviewSheet</name>
    <message>
        <source>Try again from here</source>
        <translation>Ab hier noch mal</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>%1 mattered most</source>
        <translation>%1 war entscheidend</translation>
    </message>
    <message>
        <source>%1 was your best choice</source>
        <translation>%1 war deine beste Wahl</translation>
    </message>
    <message>
        <source>The odds, turn by turn</source>
        <translation>Die Chancen, Zug um Zug</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Besser: %1</translation>
    </message>
    <message>
        <source>You chose: %1</source>
        <translation>Deine Wahl: %1</translation>
    </message>
    <message>
        <source>Instead of: %1</source>
        <translation>Statt: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::RoomScreen</name>
    <message>
        <source>There is room for %1 guests.</source>
        <translation>Es ist Platz für %1 Gäste.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::RoomStage</name>
    <message>
        <source>Put it here</source>
        <translation>Hierhin</translation>
    </message>
</context>
<context>
    <name>parlour::ui::RulebookSheet</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Hab’s</translation>
    </message>
    <message>
        <source>Watch it played</source>
        <translation>Vorspielen</translation>
    </message>
</context>
<context>
    <name>parlour::ui::SavesSheet</name>
    <message>
        <source>%1, try-out</source>
        <translation>%1, Probe</translation>
    </message>
    <message>
        <source>Some time ago</source>
        <translation>Länger her</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Heute, %1</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>Nothing is unfinished. Any game that you leave will wait here.</source>
        <translation>Nichts ist offen. Jedes Spiel, das du verlässt, wartet hier.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückg.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Namenlos</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Find a game or a guest</source>
        <translation>Spiel oder Gast suchen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Try-outs</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>Over a week old</source>
        <translation>Älter als eine Woche</translation>
    </message>
    <message>
        <source>Over a month old</source>
        <translation>Älter als ein Monat</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sichern…</translation>
    </message>
    <message>
        <source>Delete these…</source>
        <translation>Diese löschen…</translation>
    </message>
    <message numerus="yes">
        <source>Delete the %n games in this list? Undo brings them back until you close Saved games.</source>
        <translation>
            <numerusform>%n Spiel aus dieser Liste löschen? Du kannst es zurückholen, bis du die Spielstände schließt.</numerusform>
            <numerusform>Die %n Spiele dieser Liste löschen? Du kannst sie zurückholen, bis du die Spielstände schließt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>No saved game fits that.</source>
        <translation>Dazu passt kein Spielstand.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ScorePanel</name>
    <message>
        <source>Half of all wins come within this many turns, by luck alone.</source>
        <translation>Mit Glück allein fällt jeder zweite Sieg in so vielen Zügen.</translation>
    </message>
    <message>
        <source>The ghost runs tonight’s quickest win again, turn by turn.</source>
        <translation>Der Geist wiederholt den schnellsten Sieg von heute, Zug um Zug.</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation>Par: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::ScreenView</name>
    <message>
        <source>A game is in progress</source>
        <translation>Ein Spiel läuft</translation>
    </message>
</context>
<context>
    <name>parlour::ui::SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Felt table</source>
        <translation>Grüner Filz</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Keys in %1</source>
        <translation>Tasten: %1</translation>
    </message>
    <message>
        <source>Demonstrations</source>
        <translation>Vorführungen</translation>
    </message>
    <message>
        <source>Once an evening</source>
        <translation>Einmal am Abend</translation>
    </message>
    <message>
        <source>Only from the rules</source>
        <translation>Nur über die Regeln</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Über</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Sheet</name>
    <message>
        <source>Close</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>parlour::ui::SoloScreen</name>
    <message>
        <source>Working out the odds…</source>
        <translation>Berechne die Chancen…</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Best tonight</source>
        <translation>Rekord heute</translation>
    </message>
    <message>
        <source>No dice can win this round any more.</source>
        <translation>Diese Runde ist nicht mehr zu gewinnen.</translation>
    </message>
    <message>
        <source>Click to take it. A right click only turns the dice.</source>
        <translation>Klick spielt es. Rechtsklick dreht nur die Würfel.</translation>
    </message>
    <message>
        <source>A reroll costs a token. Point at one to see what it may bring.</source>
        <translation>Neu würfeln kostet einen Chip. Zeig darauf, um die Aussichten zu sehen.</translation>
    </message>
    <message>
        <source>The best choice. %1</source>
        <translation>Die beste Wahl. %1</translation>
    </message>
    <message>
        <source>The best choice is “%1”.</source>
        <translation>Die beste Wahl ist „%1“.</translation>
    </message>
    <message>
        <source>Point at a lit square, or use the arrows. A win for several tokens is not marked.</source>
        <translation>Zeig auf ein helles Feld oder nimm die Pfeile. Siege für mehrere Chips sind nicht markiert.</translation>
    </message>
    <message>
        <source>Only if you press K to keep:</source>
        <translation>Nur wenn du mit K hältst:</translation>
    </message>
    <message>
        <source>Space wins for one token: %1.</source>
        <translation>Die Leertaste gewinnt für einen Chip: %1.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::TallySheet</name>
    <message>
        <source>Are the dice fair?</source>
        <translation>Sind die Würfel fair?</translation>
    </message>
    <message>
        <source>%1 die, this round</source>
        <translation>Würfel „%1“, diese Runde</translation>
    </message>
    <message>
        <source>%1 die, all finished rounds</source>
        <translation>Würfel „%1“, beendete Runden</translation>
    </message>
    <message>
        <source>A round’s throws are fixed by its seed before it starts. The dice know nothing of the board, or of how you are doing.</source>
        <translation>Der Seed legt die Würfe einer Runde vorab fest. Die Würfel wissen nichts vom Brett oder davon, wie du stehst.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Fair dice are this uneven, or more, %1 times in 100.</source>
        <translation>Faire Würfel sind in %1 von 100 Fällen mindestens so ungleich.</translation>
    </message>
    <message>
        <source>Too few throws to tell anything.</source>
        <translation>Zu wenige Würfe für eine Aussage.</translation>
    </message>
    <message numerus="yes">
        <source>%n throws</source>
        <translation>
            <numerusform>%n Wurf</numerusform>
            <numerusform>%n Würfe</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::TokenSwitch</name>
    <message>
        <source>Switching goes back to the usual board and rules.</source>
        <translation>Umschalten führt zum üblichen Brett und den üblichen Regeln zurück.</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Chips</translation>
    </message>
</context>
<context>
    <name>parlour::ui::TonightSheet</name>
    <message>
        <source>Not played yet.</source>
        <translation>Nie gespielt.</translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>Siege: %1 von %2</translation>
    </message>
    <message>
        <source>%1 in a row, at best %2</source>
        <translation>%1 in Folge, Rekord %2</translation>
    </message>
    <message>
        <source>%1% best choices</source>
        <translation>%1&#xa0;% beste Wahl</translation>
    </message>
    <message>
        <source>tour stars: %1</source>
        <translation>Tour-Sterne: %1</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Rekord: %1</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Finish any game to get on the board.</source>
        <translation>Beende ein Spiel, um in die Rangliste zu kommen.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Namenlos</translation>
    </message>
    <message>
        <source>Whose record?</source>
        <translation>Wessen Bilanz?</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Gäste</translation>
    </message>
    <message>
        <source>Claim the nameless round</source>
        <translation>Namenlose Runde zuordnen</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>won %1 of %2</source>
        <translation>Siege: %1 von %2</translation>
    </message>
    <message>
        <source>Who played the last round of %1?</source>
        <translation>Wer hat die letzte Runde %1 gespielt?</translation>
    </message>
</context>
<context>
    <name>parlour::ui::UserFiles</name>
    <message>
        <source>%1 could not be used (%2). It is kept as %3.</source>
        <translation>%1 war nicht nutzbar (%2). Es bleibt als %3 erhalten.</translation>
    </message>
    <message>
        <source>%1 could not be used (%2). It is left as it is, and nothing will be saved over it.</source>
        <translation>%1 war nicht nutzbar (%2). Es bleibt, wie es ist, und wird nicht überschrieben.</translation>
    </message>
    <message>
        <source>Parlour cannot save in %1 (%2). You can play on, and it will keep trying.</source>
        <translation>Parlour kann nicht in %1 speichern (%2). Spiel ruhig weiter, es versucht es erneut.</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Ohne Speichern raus</translation>
    </message>
    <message>
        <source>Parlour cannot save in %1. It tries again every few seconds.</source>
        <translation>Parlour kann nicht in %1 speichern und versucht es alle paar Sekunden.</translation>
    </message>
    <message>
        <source>Not everything is saved</source>
        <translation>Nicht alles gespeichert</translation>
    </message>
    <message>
        <source>%1 was not saved: %2.</source>
        <translation>%1 wurde nicht gespeichert: %2.</translation>
    </message>
    <message>
        <source>%1 was not opened: %2.</source>
        <translation>%1 wurde nicht geöffnet: %2.</translation>
    </message>
    <message>
        <source>%1 is now in the workshop.</source>
        <translation>%1 ist jetzt in der Werkstatt.</translation>
    </message>
    <message>
        <source>%1 is open, but is not saved in the workshop yet.</source>
        <translation>%1 ist offen, aber noch nicht in der Werkstatt gespeichert.</translation>
    </message>
    <message>
        <source>%1 was not imported: %2.</source>
        <translation>%1 wurde nicht importiert: %2.</translation>
    </message>
    <message>
        <source>To put a picture on a card, open a deck in the workshop and drop it there.</source>
        <translation>Für ein Bild auf einer Karte öffne ein Deck in der Werkstatt und zieh es dorthin.</translation>
    </message>
    <message>
        <source>Parlour’s files (%1);;All files (*)</source>
        <translation>Parlour-Dateien (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern als</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Import a board or a deck</source>
        <translation>Brett oder Deck importieren</translation>
    </message>
    <message>
        <source>That was a race. Each guest’s round is now in Saved games.</source>
        <translation>Das war ein Rennen. Die Runde jedes Gasts ist jetzt bei den Spielständen.</translation>
    </message>
    <message>
        <source>That was a race, and none of its rounds is unfinished.</source>
        <translation>Das war ein Rennen, und keine seiner Runden ist offen.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sichern…</translation>
    </message>
    <message>
        <source>A backup puts everything in one file, on a USB stick for example. Opening that file brings it all back.</source>
        <translation>Eine Sicherung legt alles in eine Datei, etwa auf einen USB-Stick. Öffne sie, und alles ist wieder da.</translation>
    </message>
    <message>
        <source>%1 was not restored, and nothing has changed: %2.</source>
        <translation>%1 wurde nicht wiederhergestellt, und nichts ist verändert: %2.</translation>
    </message>
    <message>
        <source>Everything in %1 was here already.</source>
        <translation>Alles aus %1 war schon da.</translation>
    </message>
    <message>
        <source>%1 is restored. New guests: %2. Results: %3. Saved games: %4. Boards and decks: %5.</source>
        <translation>%1 ist wiederhergestellt. Neue Gäste: %2. Ergebnisse: %3. Spielstände: %4. Bretter und Decks: %5.</translation>
    </message>
    <message>
        <source>Open a saved game or a backup</source>
        <translation>Spielstand oder Sicherung öffnen</translation>
    </message>
    <message>
        <source>That file is not Unicode, so look over its accents.</source>
        <translation>Diese Datei ist kein Unicode: Prüf die Umlaute und Akzente.</translation>
    </message>
    <message>
        <source>That list was not imported: %1.</source>
        <translation>Die Liste wurde nicht importiert: %1.</translation>
    </message>
    <message>
        <source>Play with your own list</source>
        <translation>Spiel mit deiner eigenen Liste</translation>
    </message>
    <message>
        <source>Copy things to find from a note or a spreadsheet, one on each line, and paste them here. Or drop the file on this window.</source>
        <translation>Kopiere Dinge zum Suchen aus einer Notiz oder Tabelle, eins pro Zeile, und füge sie hier ein. Oder zieh die Datei auf dieses Fenster.</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Liste einfügen</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
</context>
<context>
    <name>parlour::ui::WorkshopScreen</name>
    <message>
        <source>Workshop</source>
        <translation>Werkstatt</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Open anything to change it, play it or print it. A list or a spreadsheet that you drop here becomes a deck.</source>
        <translation>Öffne etwas, um es zu ändern, zu spielen oder zu drucken. Eine Liste oder Tabelle, die du hierher ziehst, wird zu Karten.</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Liste einfügen</translation>
    </message>
</context>
<context>
    <name>parlour::ui::one::Board</name>
    <message>
        <source>Start elsewhere? Drag a piece, or</source>
        <translation>Anders starten? Zieh eine Figur, oder</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Not there: the cat does not fit in a mousehole.</source>
        <translation>Nicht dort: Die Katze passt in kein Loch.</translation>
    </message>
    <message>
        <source>Not there: the cat and the mouse start on different squares.</source>
        <translation>Nicht dort: Katze und Maus starten getrennt.</translation>
    </message>
    <message>
        <source>Cat on square %1</source>
        <translation>Katze auf Feld %1</translation>
    </message>
    <message>
        <source>Mouse on square %1</source>
        <translation>Maus auf Feld %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::one::CheesePlates</name>
    <message>
        <source>%1 of %2 cheeses</source>
        <translation>%1 von %2 Käse</translation>
    </message>
</context>
<context>
    <name>parlour::ui::one::RingItem</name>
    <message>
        <source>This cheese has been eaten. Nothing happens here now.</source>
        <translation>Dieser Käse ist gefressen. Hier passiert nichts mehr.</translation>
    </message>
    <message>
        <source>Cheese. The mouse scores one by landing here.</source>
        <translation>Käse. Landet die Maus hier, bekommt sie einen.</translation>
    </message>
    <message>
        <source>Mousehole. The mouse is safe here; a cat that lands here backs off two squares.</source>
        <translation>Mauseloch. Hier ist die Maus sicher; die Katze muss zwei Felder zurück.</translation>
    </message>
    <message>
        <source>Mousetrap. A mouse that lands here misses its next move.</source>
        <translation>Falle. Landet die Maus hier, setzt sie einmal aus.</translation>
    </message>
    <message>
        <source>A plain square. Nothing happens here.</source>
        <translation>Ein leeres Feld. Hier passiert nichts.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::phones::ListeningAddress</name>
    <message>
        <source>this computer is on no network. Join the Wi-Fi or a phone’s hotspot first</source>
        <translation>dieser Computer hat kein Netz. Verbinde ihn erst mit WLAN oder Hotspot</translation>
    </message>
</context>
<context>
    <name>parlour::ui::phones::LobbySheet</name>
    <message>
        <source>Scan to join</source>
        <translation>Scannen und los</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Turn phones off</source>
        <translation>Handys trennen</translation>
    </message>
    <message>
        <source>Or, on the same Wi-Fi, open</source>
        <translation>Oder öffne im selben WLAN</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>WLAN</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Phones stay where they were: %1.</source>
        <translation>Die Handys bleiben, wo sie waren: %1.</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Code: %1</translation>
    </message>
    <message>
        <source>Nobody getting in? The usual causes:

•  The phone is on another network, or on mobile data.
•  Guest Wi-Fi keeps devices apart. Try a phone’s hotspot.
•  A firewall on this computer blocks port %1.
•  A VPN is on, on the phone or here.</source>
        <translation>Niemand kommt rein? Übliche Gründe:

•  Das Handy nutzt ein anderes Netz oder mobile Daten.
•  Gast-WLAN trennt Geräte. Probier einen Hotspot.
•  Eine Firewall hier blockiert Port %1.
•  Ein VPN ist an, am Handy oder hier.</translation>
    </message>
    <message>
        <source>The keyboard still plays every seat.</source>
        <translation>Die Tastatur spielt weiter jeden Platz.</translation>
    </message>
    <message>
        <source>Nobody has joined yet</source>
        <translation>Noch ist niemand dabei</translation>
    </message>
    <message numerus="yes">
        <source>%n guests</source>
        <translation>
            <numerusform>%n Gast</numerusform>
            <numerusform>%n Gäste</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · the room is locked</source>
        <translation>%1 · der Raum ist gesperrt</translation>
    </message>
    <message>
        <source>Unlock the room</source>
        <translation>Raum öffnen</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>Raum sperren</translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <translation>%1 (weg)</translation>
    </message>
    <message>
        <source>No seat</source>
        <translation>Kein Platz</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Undo: a phone became %1</source>
        <translation>Rückgängig: Ein Handy wurde %1</translation>
    </message>
    <message>
        <source>Undo: the name %1</source>
        <translation>Rückgängig: der Name %1</translation>
    </message>
    <message>
        <source>Undo: moving %1</source>
        <translation>Rückgängig: %1 umsetzen</translation>
    </message>
    <message>
        <source>Undo: removing %1</source>
        <translation>Rückgängig: %1 entfernen</translation>
    </message>
    <message>
        <source>Open the firewall’s settings</source>
        <translation>Firewall-Einstellungen öffnen</translation>
    </message>
    <message>
        <source>The firewall must allow Parlour, on private and public networks. It asks only once, so if that was cancelled, allow Parlour in its settings.</source>
        <translation>Die Firewall muss Parlour für private und öffentliche Netze erlauben. Sie fragt nur einmal. Wurde das abgebrochen, erlaube Parlour in ihren Einstellungen.</translation>
    </message>
    <message>
        <source>Let it be %1</source>
        <translation>Darf %1 sein</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
</context>
<context>
    <name>parlour::ui::phones::Room</name>
    <message>
        <source>That is not the code. Look at the laptop again.</source>
        <translation>Der Code ist falsch. Schau noch mal zum Laptop.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Try again in a minute.</source>
        <translation>Zu viele falsche Codes. Warte eine Minute.</translation>
    </message>
    <message>
        <source>The room is locked. Ask the host to unlock it.</source>
        <translation>Der Raum ist gesperrt. Bitte den Gastgeber zu öffnen.</translation>
    </message>
    <message>
        <source>The room is full. Ask the host to remove somebody.</source>
        <translation>Der Raum ist voll. Bitte den Gastgeber, Platz zu machen.</translation>
    </message>
    <message>
        <source>The host has taken you off the list.</source>
        <translation>Der Gastgeber hat dich entfernt.</translation>
    </message>
    <message>
        <source>That room has closed. Scan the code on the laptop to join again.</source>
        <translation>Der Raum ist geschlossen. Scanne den Code am Laptop erneut.</translation>
    </message>
    <message>
        <source>The host has turned phones off. Play goes on at the laptop.</source>
        <translation>Der Gastgeber hat die Handys getrennt. Es geht am Laptop weiter.</translation>
    </message>
    <message>
        <source>Guest %1</source>
        <translation>Gast %1</translation>
    </message>
    <message>
        <source>%1 is on a phone now. If that is a mistake, undo it under F4.</source>
        <translation>%1 ist jetzt am Handy. Ein Versehen? Mach es unter F4 rückgängig.</translation>
    </message>
    <message>
        <source>A guest has changed their name to %1. If that is a mistake, undo it under F4.</source>
        <translation>Ein Gast heißt jetzt %1. Ein Versehen? Mach es unter F4 rückgängig.</translation>
    </message>
    <message>
        <source>A second phone asks to be %1. Answer under F4.</source>
        <translation>Ein zweites Handy möchte %1 sein. Antworte unter F4.</translation>
    </message>
    <message>
        <source>%1 plays on a phone.</source>
        <translation>%1 spielt am Handy.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::Arena</name>
    <message numerus="yes">
        <source>of %n rounds</source>
        <translation>
            <numerusform>von %n Runde</numerusform>
            <numerusform>von %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::HabitsSheet</name>
    <message>
        <source>Favourite symbol: %1.</source>
        <translation>Liebstes Symbol: %1.</translation>
    </message>
    <message>
        <source>No favourite symbol.</source>
        <translation>Kein Lieblingssymbol.</translation>
    </message>
    <message>
        <source>Changes most hands every round.</source>
        <translation>Ändert jede Runde fast alles.</translation>
    </message>
    <message>
        <source>Repeats some hands, and changes others.</source>
        <translation>Wiederholt manche Hände, ändert andere.</translation>
    </message>
    <message>
        <source>Shows much the same every round.</source>
        <translation>Zeigt fast immer dasselbe.</translation>
    </message>
    <message>
        <source>Tends to keep its hands after a tie.</source>
        <translation>Hält nach einem Patt meist die Hände.</translation>
    </message>
    <message>
        <source>Sometimes swaps after a tie.</source>
        <translation>Tauscht manchmal nach Patt.</translation>
    </message>
    <message>
        <source>Likes to swap after a tie.</source>
        <translation>Tauscht gern nach einem Patt.</translation>
    </message>
    <message>
        <source>Your habits</source>
        <translation>Deine Marotten</translation>
    </message>
    <message>
        <source>Anybody looks predictable afterwards. Will they play the same way again?</source>
        <translation>Hinterher wirkt jeder berechenbar. Spielen sie wieder so?</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Hab’s</translation>
    </message>
    <message>
        <source>How often each hand showed each symbol, before any swap.</source>
        <translation>Wie oft jede Hand welches Symbol zeigte, vor dem Tausch.</translation>
    </message>
    <message>
        <source>Counting swaps, the best answer to %1 was:</source>
        <translation>Samt Tausch war die beste Antwort auf %1:</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::Lane</name>
    <message>
        <source>Right and left are each team’s own, so these two hands are diagonally opposite.</source>
        <translation>Rechts und links gelten aus Sicht des Teams, daher liegen diese Hände über Kreuz.</translation>
    </message>
    <message>
        <source>%1: %2 wins</source>
        <translation>%1: %2 siegt</translation>
    </message>
    <message>
        <source>Tie: you may swap</source>
        <translation>Patt: Tausch erlaubt</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::MatchScreen</name>
    <message>
        <source>In each team, one stands in front and shows the upper hands. The other reaches round with the lower ones. Right and left are your own.</source>
        <translation>Pro Team steht einer vorn und zeigt die oberen Hände, der andere von hinten die unteren. Rechts und links gelten aus eurer Sicht.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Swap!</source>
        <translation>Tausch!</translation>
    </message>
    <message>
        <source>Show!</source>
        <translation>Los!</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Watch the laptop!</source>
        <translation>Schau zum Laptop!</translation>
    </message>
    <message>
        <source>Be the referee</source>
        <translation>Schiedsrichter sein</translation>
    </message>
    <message>
        <source>%1 show one hand each.</source>
        <translation>%1 zeigen je eine Hand.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::TeamPanel</name>
    <message>
        <source>%1 has chosen.</source>
        <translation>%1 hat gewählt.</translation>
    </message>
    <message>
        <source>%1 has nothing to swap</source>
        <translation>%1 kann nicht tauschen</translation>
    </message>
    <message>
        <source>%1, next round: %2?</source>
        <translation>%1, neue Runde: %2?</translation>
    </message>
    <message>
        <source>%1: %2?</source>
        <translation>%1: %2?</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1 ist bereit</translation>
    </message>
    <message>
        <source>%1 is choosing…</source>
        <translation>%1 wählt…</translation>
    </message>
    <message>
        <source>The referee has a phone</source>
        <translation>Gepfiffen wird am Handy</translation>
    </message>
    <message>
        <source>%1: keep, or swap?</source>
        <translation>%1: Halten oder Tausch?</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::WaysScreen</name>
    <message numerus="yes">
        <source>%n rounds</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>A match is won with</source>
        <translation>Zum Matchsieg</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassik</translation>
    </message>
    <message>
        <source>Balanced: each beats just one</source>
        <translation>Fair: Jedes schlägt nur eines</translation>
    </message>
    <message>
        <source>Against each other</source>
        <translation>Gegeneinander</translation>
    </message>
    <message>
        <source>Against the computer, alone or as a pair</source>
        <translation>Gegen den Computer, allein oder zu zweit</translation>
    </message>
    <message>
        <source>Upper hands</source>
        <translation>Obere Hände</translation>
    </message>
    <message>
        <source>Lower hands</source>
        <translation>Untere Hände</translation>
    </message>
    <message>
        <source>Ready. Your hands will come here.</source>
        <translation>Bereit. Hier kommen deine Hände.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::AuditScene</name>
    <message>
        <source>These would do: %1</source>
        <translation>Das ginge: %1</translation>
    </message>
    <message>
        <source>These would do (model-written): %1</source>
        <translation>Das ginge (von einem Modell verfasst): %1</translation>
    </message>
    <message>
        <source>%1 has reached the end.</source>
        <translation>%1 ist im Ziel.</translation>
    </message>
    <message>
        <source>%1 have reached the end.</source>
        <translation>%1 sind im Ziel.</translation>
    </message>
    <message>
        <source>There is nothing to judge.</source>
        <translation>Es gibt nichts zu prüfen.</translation>
    </message>
    <message>
        <source>Bring everything to the table: now each object is judged.</source>
        <translation>Bringt alles zum Tisch: Jetzt wird jeder Fund geprüft.</translation>
    </message>
    <message>
        <source>By lot, %1 goes first.</source>
        <translation>Per Los beginnt %1.</translation>
    </message>
    <message>
        <source>By lot, %1 go first.</source>
        <translation>Per Los beginnen %1.</translation>
    </message>
    <message>
        <source>The search is over!</source>
        <translation>Die Suche ist vorbei!</translation>
    </message>
    <message>
        <source>The pawn ran ahead, so it goes back %1.</source>
        <translation>Die Figur war zu weit und geht %1 zurück.</translation>
    </message>
    <message>
        <source>What would do?</source>
        <translation>Was ginge?</translation>
    </message>
    <message>
        <source>Deal this again after all</source>
        <translation>Doch wieder austeilen</translation>
    </message>
    <message>
        <source>Never deal this again</source>
        <translation>Nie mehr austeilen</translation>
    </message>
    <message>
        <source>Does one not fit? Click it.</source>
        <translation>Passt etwas nicht? Klick darauf.</translation>
    </message>
    <message>
        <source>Click the room’s favourite.</source>
        <translation>Klick auf den Favoriten der Runde.</translation>
    </message>
    <message>
        <source>Discards cost %1.</source>
        <translation>Abwürfe kosten %1.</translation>
    </message>
    <message>
        <source>Objection!</source>
        <translation>Einspruch!</translation>
    </message>
    <message>
        <source>Bring your finds, and your phone: the room is the jury.</source>
        <translation>Bringt eure Funde und Handys mit: Ihr alle seid die Jury.</translation>
    </message>
    <message>
        <source>Click to let it stand after all.</source>
        <translation>Klick, damit es doch zählt.</translation>
    </message>
    <message>
        <source>Click to vote for %1, and again to change it.</source>
        <translation>Klick, um für %1 abzustimmen, und nochmal zum Ändern.</translation>
    </message>
    <message>
        <source>Vote on your phone!</source>
        <translation>Stimm per Handy ab!</translation>
    </message>
    <message>
        <source>Another find of %1</source>
        <translation>Anderer Fund von %1</translation>
    </message>
    <message>
        <source>Click for another of their finds.</source>
        <translation>Klick für einen anderen Fund.</translation>
    </message>
    <message>
        <source>The find of the night!</source>
        <translation>Der Fund des Abends!</translation>
    </message>
    <message>
        <source>Does one not fit? Tap it on your phone, or click it.</source>
        <translation>Passt eins nicht? Tipp es am Handy an, oder klick es.</translation>
    </message>
    <message>
        <source>No phone? Click your animal: again means no.</source>
        <translation>Kein Handy? Klick dein Tier: nochmal heißt nein.</translation>
    </message>
    <message>
        <source>No phone? Click your animal until it is on your favourite.</source>
        <translation>Kein Handy? Klicke dein Tier an, bis es bei deinem Favoriten ist.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::CardChoiceSheet</name>
    <message>
        <source>Picture cards</source>
        <translation>Bildkarten</translation>
    </message>
    <message>
        <source>Same cards</source>
        <translation>Wie alle</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Cards for %1</source>
        <translation>Karten für %1</translation>
    </message>
    <message>
        <source>the same as the others</source>
        <translation>wie die anderen</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>A guest keeps these from game to game. If not everybody reads the same cards, challenges use pictures.</source>
        <translation>Ein Gast behält sie von Spiel zu Spiel. Lesen nicht alle dieselben Karten, nutzen Wettläufe Bilder.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::CardsSheet</name>
    <message>
        <source>Pick a card to never deal it, or to bring it back</source>
        <translation>Wähl eine Karte, um sie zu streichen oder zurückzuholen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Cards never dealt: %1</source>
        <translation>Gestrichene Karten: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::ChallengeScene</name>
    <message>
        <source>Challenge!</source>
        <translation>Wettlauf!</translation>
    </message>
    <message>
        <source>Everyone back to the table!
One card for all, worth %1.</source>
        <translation>Alle zurück zum Tisch!
Eine Karte für alle, Wert: %1.</translation>
    </message>
    <message>
        <source>When all are here, %1:</source>
        <translation>Wenn alle da sind, %1:</translation>
    </message>
    <message>
        <source>Run! First back with it, press your key.</source>
        <translation>Lauft! Wer es zuerst bringt, drückt seine Taste.</translation>
    </message>
    <message>
        <source>(%1 is next.)</source>
        <translation>(Dann kommt %1.)</translation>
    </message>
    <message>
        <source>(%1 are next.)</source>
        <translation>(Dann kommen %1.)</translation>
    </message>
    <message>
        <source>Time’s up</source>
        <translation>Zeit ist um</translation>
    </message>
    <message>
        <source>Nobody wins this one, and nobody pays.</source>
        <translation>Diesmal siegt niemand, und niemand zahlt.</translation>
    </message>
    <message>
        <source>win the challenge, and move %1.</source>
        <translation>gewinnen den Wettlauf: %1 vor.</translation>
    </message>
    <message>
        <source>wins the challenge, and moves %1.</source>
        <translation>gewinnt den Wettlauf: %1 vor.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::DeckEditor</name>
    <message>
        <source>To fetch: round, blue, B…</source>
        <translation>Zu holen: rund, blau, B…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Add a card</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>Remove this card</source>
        <translation>Karte löschen</translation>
    </message>
    <message>
        <source>One letter means “starts with”. Enter starts the next card.</source>
        <translation>Ein Buchstabe heißt „beginnt mit“. Enter öffnet die nächste Karte.</translation>
    </message>
    <message>
        <source>Card %1 in the list is unfinished.</source>
        <translation>Karte %1 der Liste ist unfertig.</translation>
    </message>
    <message>
        <source>The deck has no cards yet.</source>
        <translation>Das Deck hat noch keine Karten.</translation>
    </message>
    <message>
        <source>A deck holds at most 10,000 cards.</source>
        <translation>Ein Deck fasst bis zu 10.000 Karten.</translation>
    </message>
    <message>
        <source>%1 was not put on the card: %2.</source>
        <translation>%1 kam nicht auf die Karte: %2.</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>doppelt</translation>
    </message>
    <message>
        <source>new card</source>
        <translation>neue Karte</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>unfertig</translation>
    </message>
    <message numerus="yes">
        <source>%n cards are duplicates.</source>
        <translation>
            <numerusform>%n Karte ist doppelt.</numerusform>
            <numerusform>%n Karten sind doppelt.</numerusform>
        </translation>
    </message>
    <message>
        <source>optional, with commas</source>
        <translation>optional, mit Kommas</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>no font for it</source>
        <translation>Schrift fehlt</translation>
    </message>
    <message>
        <source>Add a card, and say what to fetch: a letter, a colour, or anything you like. Or paste a whole list.</source>
        <translation>Füge eine Karte hinzu und sag, was zu holen ist: ein Buchstabe, eine Farbe oder was du willst. Oder füge eine ganze Liste ein.</translation>
    </message>
    <message>
        <source>…and also (optional)</source>
        <translation>…und auch (optional)</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::FindCard</name>
    <message>
        <source>Rejected: %1</source>
        <translation>Abgelehnt: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::GameScreen</name>
    <message>
        <source>End the search</source>
        <translation>Suche beenden</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>End the search?</source>
        <translation>Suche beenden?</translation>
    </message>
    <message>
        <source>What has been found so far is judged, and the game is scored. This cannot be taken back.</source>
        <translation>Die bisherigen Funde werden geprüft und gewertet. Das lässt sich nicht zurücknehmen.</translation>
    </message>
    <message>
        <source>%1: that did not count, as the game is paused.</source>
        <translation>%1: Das zählt nicht, es ist Pause.</translation>
    </message>
    <message>
        <source>%1: that did not count, as the search has stopped. Press again when it resumes.</source>
        <translation>%1: Das zählt nicht, die Suche ruht. Drück noch mal, wenn es weitergeht.</translation>
    </message>
    <message>
        <source>%1: to claim, press %2.</source>
        <translation>%1: Melde dich mit %2.</translation>
    </message>
    <message>
        <source>Too late to put it back. Discard it?</source>
        <translation>Zu spät zum Zurücklegen. Ablegen?</translation>
    </message>
    <message>
        <source>This round has reached the limit of 100,000 actions. Start a new one under Options.</source>
        <translation>Diese Runde hat die Grenze von 100.000 Aktionen erreicht. Starte in den Optionen eine neue.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::ListSheet</name>
    <message>
        <source>What was left out or assumed</source>
        <translation>Was fehlt oder angenommen wurde</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Change them</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Wrong letters? Read it as</source>
        <translation>Falsche Zeichen? Lesen als</translation>
    </message>
    <message>
        <source>a new deck</source>
        <translation>neue Karten</translation>
    </message>
    <message>
        <source>Put them in</source>
        <translation>Ablegen als</translation>
    </message>
    <message>
        <source>thing to find</source>
        <translation>Gesuchtes</translation>
    </message>
    <message>
        <source>its level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>…and also</source>
        <translation>…und auch</translation>
    </message>
    <message>
        <source>an example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>weggelassen</translation>
    </message>
    <message>
        <source>Click to leave it out, or to bring it back.</source>
        <translation>Klick, um sie wegzulassen oder zurückzuholen.</translation>
    </message>
    <message>
        <source>All %1 notes</source>
        <translation>Alle %1 Hinweise</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>Mehr hinzufügen</translation>
    </message>
    <message>
        <source>Play with these</source>
        <translation>Damit spielen</translation>
    </message>
    <message>
        <source>My list</source>
        <translation>Meine Liste</translation>
    </message>
    <message>
        <source>A deck holds at most 10,000 cards.</source>
        <translation>Ein Deck fasst bis zu 10.000 Karten.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PauseScene</name>
    <message>
        <source>Find your pawn</source>
        <translation>Findet eure Figur</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Tasten: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PictureSheet</name>
    <message>
        <source>Pick a picture, or drop in your own</source>
        <translation>Wähl ein Bild oder zieh ein eigenes her</translation>
    </message>
    <message>
        <source>The word’s own</source>
        <translation>Passend zum Wort</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>A photo or a drawing, up to 100 MB</source>
        <translation>Ein Foto oder eine Zeichnung, bis 100 MB</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PlayersSheet</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Add a guest</source>
        <translation>Neuer Gast</translation>
    </message>
    <message>
        <source>End the search</source>
        <translation>Suche beenden</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Guests join and leave when the search resumes.</source>
        <translation>Gäste kommen und gehen, wenn die Suche weitergeht.</translation>
    </message>
    <message>
        <source>Click a name to correct it.</source>
        <translation>Klick einen Namen an, um ihn zu ändern.</translation>
    </message>
    <message>
        <source>All six pawns are taken, but a latecomer can join a team.</source>
        <translation>Alle sechs Figuren sind vergeben, doch Nachzügler können in ein Team.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Geht</translation>
    </message>
    <message>
        <source>Who is joining?</source>
        <translation>Wer kommt dazu?</translation>
    </message>
    <message>
        <source>%1 is already playing.</source>
        <translation>%1 spielt schon mit.</translation>
    </message>
    <message>
        <source>A team has at most four guests.</source>
        <translation>Ein Team hat höchstens vier Gäste.</translation>
    </message>
    <message>
        <source>Who plays with this pawn?</source>
        <translation>Wer spielt mit dieser Figur?</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PodiumScene</name>
    <message>
        <source>Left early</source>
        <translation>Gegangen</translation>
    </message>
    <message>
        <source>Box %1</source>
        <translation>Feld %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::RenameSheet</name>
    <message>
        <source>Correct the name</source>
        <translation>Name ändern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Somebody else</source>
        <translation>Jemand anders</translation>
    </message>
    <message>
        <source>Leaves the team</source>
        <translation>Verlässt das Team</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Another guest is called %1.</source>
        <translation>Ein anderer Gast heißt schon %1.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::Scorepath</name>
    <message>
        <source>Pawns on %1</source>
        <translation>Figuren auf %1</translation>
    </message>
    <message>
        <source>The first pawn here ends the search.</source>
        <translation>Die erste Figur hier beendet die Suche.</translation>
    </message>
    <message>
        <source>Box %1.</source>
        <translation>Feld %1.</translation>
    </message>
    <message>
        <source>The first pawn over the QQ line starts a challenge.</source>
        <translation>Die erste Figur über der QQ-Linie löst einen Wettlauf aus.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::SeatCard</name>
    <message>
        <source>Click for another pawn.</source>
        <translation>Klick für eine andere Figur.</translation>
    </message>
    <message>
        <source>%1 pawn</source>
        <translation>Figur: %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>Who has the %1 pawn?</source>
        <translation>Wer hat die %1e Figur?</translation>
    </message>
    <message>
        <source>Picture cards for a child, or cards in another language.</source>
        <translation>Bildkarten für ein Kind oder Karten in anderer Sprache.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Team of two</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>One player</source>
        <translation>Allein</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::SeatPanel</name>
    <message>
        <source>Key %1</source>
        <translation>Taste %1</translation>
    </message>
    <message>
        <source>Their phone is away</source>
        <translation>Das Handy ist weg</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::SetupScreen</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Draw a card. Run and fetch something that fits it.</source>
        <translation>Zieh eine Karte. Lauf und hol etwas, das passt.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dazu</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 Sekunden</translation>
    </message>
    <message>
        <source>Rooms and cupboards (optional)</source>
        <translation>Zimmer und Schränke (optional)</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Relaxed: draw from any deck</source>
        <translation>Locker: aus jedem Deck ziehen</translation>
    </message>
    <message>
        <source>Gentle: no hard cards</source>
        <translation>Sanft: keine schweren Karten</translation>
    </message>
    <message>
        <source>Extreme: harder as you advance</source>
        <translation>Extrem: je weiter, je schwerer</translation>
    </message>
    <message>
        <source>Pawns</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>move by themselves</source>
        <translation>ziehen von selbst</translation>
    </message>
    <message>
        <source>are moved by hand, or forgotten</source>
        <translation>zieht ihr selbst, oder vergesst es</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Off limits</source>
        <translation>Tabu</translation>
    </message>
    <message>
        <source>This is a try-out, so it does not count on Tonight.</source>
        <translation>Das ist eine Probe und zählt nicht für „Heute“.</translation>
    </message>
    <message>
        <source>Too few cards: %1. Bring some back under Cards, or add some in the workshop.</source>
        <translation>Zu wenige Karten: %1. Hol welche unter Karten zurück oder ergänze sie in der Werkstatt.</translation>
    </message>
    <message>
        <source>Ready. Your cards will come here.</source>
        <translation>Bereit. Hier kommen deine Karten.</translation>
    </message>
    <message>
        <source>Everyone plays at once, with their own keys.</source>
        <translation>Alle spielen zugleich, mit eigenen Tasten.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::xob::BattleCard</name>
    <message>
        <source>Battle for %1</source>
        <translation>Kampf um %1</translation>
    </message>
    <message>
        <source>You: %1. The monster: %2.</source>
        <translation>Du: %1. Das Monster: %2.</translation>
    </message>
    <message>
        <source>Battle for %1 points!</source>
        <translation>Kampf um %1 Punkte!</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Patt</translation>
    </message>
    <message>
        <source>You win the battle!</source>
        <translation>Kampf gewonnen!</translation>
    </message>
    <message>
        <source>You lose the battle</source>
        <translation>Kampf verloren</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>The higher die wins.</source>
        <translation>Der höhere Würfel siegt.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::xob::Board</name>
    <message>
        <source>The %1s burn!</source>
        <translation>Die %1 brennt!</translation>
    </message>
</context>
<context>
    <name>parlour::ui::xob::PurseItem</name>
    <message>
        <source>Your treasure. The pieces always add up to your score.</source>
        <translation>Deine Schätze. Zusammen ergeben sie immer deine Punkte.</translation>
    </message>
    <message>
        <source>Your purse is empty.</source>
        <translation>Dein Beutel ist leer.</translation>
    </message>
    <message>
        <source>%1 points in the purse</source>
        <translation>%1 Punkte im Beutel</translation>
    </message>
</context>
</TS>
