<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it_IT">
<context>
    <name>Cause</name>
    <message>
        <source>this UTF-16 text is cut short or damaged</source>
        <translation>questo testo UTF-16 è troncato o danneggiato</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>è una cartella, non un file</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>non è un file normale</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>non si riesce a leggerlo: %1</translation>
    </message>
    <message>
        <source>%1 could not be moved out of the way</source>
        <translation>non è stato possibile spostare %1</translation>
    </message>
    <message>
        <source>%1 would be larger than the limit of 16 MB</source>
        <translation>%1 supererebbe il limite di 16 MB</translation>
    </message>
    <message>
        <source>that die has no such side</source>
        <translation>quel dado non ha questa faccia</translation>
    </message>
    <message>
        <source>a deck&apos;s pictures can have at most 4 MB</source>
        <translation>le immagini di un mazzo possono occupare al massimo 4 MB</translation>
    </message>
    <message>
        <source>this picture is damaged</source>
        <translation>questa immagine è danneggiata</translation>
    </message>
    <message>
        <source>%1 characters</source>
        <translation>%1 caratteri</translation>
    </message>
    <message>
        <source>a board or a deck</source>
        <translation>un tabellone o un mazzo</translation>
    </message>
    <message>
        <source>this charm is already held, or on offer</source>
        <translation>questo amuleto è già posseduto o offerto</translation>
    </message>
    <message>
        <source>three charms</source>
        <translation>tre amuleti</translation>
    </message>
    <message>
        <source>this round should be over, and is not</source>
        <translation>questa partita dovrebbe essere finita, e non lo è</translation>
    </message>
    <message>
        <source>this does not follow from the rounds and the picks</source>
        <translation>non torna con le partite e le scelte fatte</translation>
    </message>
    <message>
        <source>the expedition was over before this round</source>
        <translation>la spedizione era finita prima di questa partita</translation>
    </message>
    <message>
        <source>there is one pick for each win but the last</source>
        <translation>c’è una scelta per ogni vittoria tranne l’ultima</translation>
    </message>
    <message>
        <source>a race has no actions of its own: they are its racers&apos;</source>
        <translation>una corsa non ha azioni proprie: sono dei concorrenti</translation>
    </message>
    <message>
        <source>a race has 2 to 24 racers, and this one has %1</source>
        <translation>una corsa ha da 2 a 24 concorrenti, e questa ne ha %1</translation>
    </message>
    <message>
        <source>throw %1 differs from an earlier racer&apos;s</source>
        <translation>il lancio %1 è diverso da quello di un concorrente precedente</translation>
    </message>
    <message>
        <source>this round does not have that trick; rules.tricks lists those that it has</source>
        <translation>questa partita non ha quel trucco; rules.tricks elenca quelli che ha</translation>
    </message>
    <message>
        <source>a nudge is by 1 or by -1</source>
        <translation>una spinta vale 1 o -1</translation>
    </message>
    <message>
        <source>a trick must change its die</source>
        <translation>un trucco deve cambiare il suo dado</translation>
    </message>
    <message>
        <source>a trick must leave a value that the die has</source>
        <translation>un trucco deve lasciare un valore che il dado ha</translation>
    </message>
    <message>
        <source>a throw is waiting: keep it, reroll a die or swap</source>
        <translation>c’è un lancio in attesa: va tenuto, rilanciato o scambiato</translation>
    </message>
    <message>
        <source>no throw is waiting for a decision</source>
        <translation>nessun lancio aspetta una decisione</translation>
    </message>
    <message>
        <source>there is no such die</source>
        <translation>questo dado non esiste</translation>
    </message>
    <message>
        <source>equal dice cannot be swapped</source>
        <translation>due dadi uguali non si scambiano</translation>
    </message>
    <message>
        <source>each value must fit the other die to be swapped</source>
        <translation>per lo scambio ogni valore deve esistere sull’altro dado</translation>
    </message>
    <message>
        <source>a quote is opened here and never closed</source>
        <translation>qui si aprono delle virgolette che non si chiudono</translation>
    </message>
    <message>
        <source>this is marked as UTF-8, but is not</source>
        <translation>è indicato come UTF-8, ma non lo è</translation>
    </message>
    <message>
        <source>this is not text</source>
        <translation>non è testo</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>riga %1: %2</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>un elenco</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un oggetto</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>manca</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>ci voleva %1, e invece c’è %2</translation>
    </message>
    <message>
        <source>missing; expected %1</source>
        <translation>manca; ci voleva %1</translation>
    </message>
    <message>
        <source>unknown key; the known ones are %1</source>
        <translation>chiave sconosciuta; quelle note sono %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un numero intero da %1 a %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>del testo</translation>
    </message>
    <message>
        <source>longer than the limit of %1 characters</source>
        <translation>supera il limite di %1 caratteri</translation>
    </message>
    <message>
        <source>the key %1 is given twice</source>
        <translation>la chiave %1 compare due volte</translation>
    </message>
    <message>
        <source>not valid JSON: the file ends too soon</source>
        <translation>non è JSON valido: il file finisce troppo presto</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>non è JSON valido</translation>
    </message>
    <message>
        <source>expected a JSON object, which starts with {</source>
        <translation>ci voleva un oggetto JSON, che inizia con {</translation>
    </message>
    <message>
        <source>more than the limit of 1,200,000 values in a file</source>
        <translation>supera il limite di 1.200.000 valori in un file</translation>
    </message>
    <message>
        <source>more than the limit of 100,000 entries</source>
        <translation>supera il limite di 100.000 voci</translation>
    </message>
    <message>
        <source>nested deeper than the limit of 32</source>
        <translation>è annidato oltre il limite di 32 livelli</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>il file è vuoto</translation>
    </message>
    <message>
        <source>the file is UTF-16; save it as UTF-8</source>
        <translation>il file è in UTF-16; salvalo in UTF-8</translation>
    </message>
    <message>
        <source>not valid JSON: it holds a NUL byte, so it is not UTF-8 text</source>
        <translation>non è JSON valido: contiene un byte NUL, quindi non è testo UTF-8</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Parlour; this one reads format %2</source>
        <translation>%1 è di una versione più recente di Parlour; questa legge il formato %2</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>la partita è finita</translation>
    </message>
    <message>
        <source>the game has reached the limit of 100,000 actions</source>
        <translation>la partita ha raggiunto il limite di 100.000 azioni</translation>
    </message>
    <message>
        <source>each cheese counts once and the mouse needs %1, but the ring has only %2</source>
        <translation>ogni formaggio conta una volta e al topo ne servono %1, ma l’anello ne ha solo %2</translation>
    </message>
    <message>
        <source>a ring has 8 to 60 squares, and this one has %1</source>
        <translation>un anello ha da 8 a 60 caselle, e questo ne ha %1</translation>
    </message>
    <message>
        <source>a ring needs at least one cheese</source>
        <translation>a un anello serve almeno un formaggio</translation>
    </message>
    <message>
        <source>this mousehole is two squares after the one on square %1, so a cat could not back off</source>
        <translation>questa tana è due caselle dopo quella sulla casella %1, e il gatto non potrebbe arretrare</translation>
    </message>
    <message>
        <source>the cat cannot start on a mousehole</source>
        <translation>il gatto non può partire da una tana</translation>
    </message>
    <message>
        <source>the cat and the mouse cannot start on the same square</source>
        <translation>il gatto e il topo non possono partire dalla stessa casella</translation>
    </message>
    <message>
        <source>hands are numbered 0 to 3</source>
        <translation>le mani sono numerate da 0 a 3</translation>
    </message>
    <message>
        <source>a hand cannot be swapped with itself</source>
        <translation>una mano non si scambia con sé stessa</translation>
    </message>
    <message>
        <source>the pairs overlap</source>
        <translation>le coppie si sovrappongono</translation>
    </message>
    <message>
        <source>each pair must hold a hand that was tied at the reveal</source>
        <translation>ogni coppia deve contenere una mano che era in parità</translation>
    </message>
    <message>
        <source>expected four symbols, found %1</source>
        <translation>ci volevano quattro simboli, e ce ne sono %1</translation>
    </message>
    <message>
        <source>a team exchanges at most two pairs</source>
        <translation>una squadra scambia al massimo due coppie</translation>
    </message>
    <message>
        <source>a pair holds two hands</source>
        <translation>una coppia è fatta di due mani</translation>
    </message>
    <message>
        <source>hands are tied, so both teams must swap or pass first</source>
        <translation>ci sono mani in parità: prima le due squadre devono scambiare o passare</translation>
    </message>
    <message>
        <source>this team has already shown its hands</source>
        <translation>questa squadra ha già mostrato le mani</translation>
    </message>
    <message>
        <source>a swap needs a reveal with a tied hand</source>
        <translation>per uno scambio serve una mano in parità</translation>
    </message>
    <message>
        <source>this team has already swapped or passed</source>
        <translation>questa squadra ha già scambiato o passato</translation>
    </message>
    <message>
        <source>this is empty</source>
        <translation>è vuoto</translation>
    </message>
    <message>
        <source>a picture&apos;s name, or a data: URL of a PNG or JPEG</source>
        <translation>il nome di un’immagine, o un URL data: di un PNG o JPEG</translation>
    </message>
    <message>
        <source>more than the limit of 10,000 cards</source>
        <translation>supera il limite di 10.000 carte</translation>
    </message>
    <message>
        <source>two columns are called %1</source>
        <translation>due colonne si chiamano %1</translation>
    </message>
    <message>
        <source>%1 is under no heading; a cell with a separator in it needs quotes</source>
        <translation>%1 non ha intestazione; una cella che contiene un separatore va tra virgolette</translation>
    </message>
    <message>
        <source>the column %1 is ignored</source>
        <translation>la colonna %1 è ignorata</translation>
    </message>
    <message>
        <source>column %1 has no heading, and is ignored</source>
        <translation>la colonna %1 non ha intestazione ed è ignorata</translation>
    </message>
    <message>
        <source>this is not offered in the %1 phase</source>
        <translation>non è possibile nella fase %1</translation>
    </message>
    <message>
        <source>this seat has left</source>
        <translation>questo posto ha lasciato la partita</translation>
    </message>
    <message>
        <source>there is no such seat</source>
        <translation>questo posto non esiste</translation>
    </message>
    <message>
        <source>this seat already holds a card</source>
        <translation>questo posto ha già una carta</translation>
    </message>
    <message>
        <source>this seat holds no card</source>
        <translation>questo posto non ha una carta</translation>
    </message>
    <message>
        <source>gentle mode has no red deck</source>
        <translation>in modalità gentle non c’è il mazzo rosso</translation>
    </message>
    <message>
        <source>in extreme mode, this pawn&apos;s box does not allow that deck</source>
        <translation>in modalità extreme la casella di questa pedina non permette quel mazzo</translation>
    </message>
    <message>
        <source>after taking back a draw, the next must be from another deck</source>
        <translation>dopo aver rimesso giù una carta, si pesca da un altro mazzo</translation>
    </message>
    <message>
        <source>that card is not among those left in the deck</source>
        <translation>quella carta non è tra quelle rimaste nel mazzo</translation>
    </message>
    <message>
        <source>this seat is not owed a move</source>
        <translation>a questo posto non spetta una mossa</translation>
    </message>
    <message>
        <source>a move is 1 to 3 boxes</source>
        <translation>una mossa va da 1 a 3 caselle</translation>
    </message>
    <message>
        <source>this seat has nothing that it can take back</source>
        <translation>questo posto non ha nulla da annullare</translation>
    </message>
    <message>
        <source>this seat has no such find</source>
        <translation>questo posto non ha quell’oggetto</translation>
    </message>
    <message>
        <source>that find is already rejected</source>
        <translation>quell’oggetto è già stato respinto</translation>
    </message>
    <message>
        <source>there are six seats already, counting any that left</source>
        <translation>ci sono già sei posti, contando chi è uscito</translation>
    </message>
    <message>
        <source>the last seat cannot leave</source>
        <translation>l’ultimo posto non può uscire</translation>
    </message>
    <message>
        <source>that find is not rejected</source>
        <translation>quell’oggetto non è stato respinto</translation>
    </message>
    <message>
        <source>a game has 1 to 6 seats, and this one has %1</source>
        <translation>una partita ha da 1 a 6 posti, e questa ne ha %1</translation>
    </message>
    <message>
        <source>expected one entry for each of the players</source>
        <translation>ci voleva una voce per ogni giocatore</translation>
    </message>
    <message>
        <source>another seat has this colour</source>
        <translation>un altro posto ha questo colore</translation>
    </message>
    <message>
        <source>10 to 600, or 0 for no hourglass</source>
        <translation>da 10 a 600, o 0 per non avere la clessidra</translation>
    </message>
    <message>
        <source>blank, with no number</source>
        <translation>blank, senza numero</translation>
    </message>
    <message>
        <source>a curse on a number from 1 to %1</source>
        <translation>una maledizione su un numero da 1 a %1</translation>
    </message>
    <message>
        <source>%1 5, 10 or 15</source>
        <translation>%1 5, 10 o 15</translation>
    </message>
    <message>
        <source>a face has 6 or 12 squares, and this one has %1</source>
        <translation>una faccia ha 6 o 12 caselle, e questa ne ha %1</translation>
    </message>
    <message>
        <source>a cube has 6 faces, and this one has %1</source>
        <translation>un cubo ha 6 facce, e questo ne ha %1</translation>
    </message>
    <message>
        <source>every face needs %1 squares, like the first</source>
        <translation>ogni faccia deve avere %1 caselle, come la prima</translation>
    </message>
    <message>
        <source>a face needs exactly one curse, and this one has %1</source>
        <translation>una faccia deve avere una sola maledizione, e questa ne ha %1</translation>
    </message>
    <message>
        <source>a cube needs at least one treasure</source>
        <translation>a un cubo serve almeno un tesoro</translation>
    </message>
    <message>
        <source>a multiple of 5</source>
        <translation>un multiplo di 5</translation>
    </message>
    <message>
        <source>horn needs a turn_limit, or its tokens would never run out</source>
        <translation>horn richiede un turn_limit, o i suoi gettoni non finirebbero mai</translation>
    </message>
    <message>
        <source>a list of at most %1</source>
        <translation>un elenco di al massimo %1 voci</translation>
    </message>
    <message>
        <source>the game before it is not over</source>
        <translation>la partita precedente non è finita</translation>
    </message>
    <message>
        <source>hexadecimal digits</source>
        <translation>cifre esadecimali</translation>
    </message>
    <message>
        <source>no sides, or two at least</source>
        <translation>nessuna squadra, o almeno due</translation>
    </message>
    <message>
        <source>a stage and its stars</source>
        <translation>una tappa e le sue stelle</translation>
    </message>
    <message>
        <source>this is a save of another game</source>
        <translation>è il salvataggio di un altro gioco</translation>
    </message>
    <message>
        <source>a choice is due before the next throw</source>
        <translation>serve una scelta prima del prossimo lancio</translation>
    </message>
    <message>
        <source>the three dice must all differ</source>
        <translation>i tre dadi devono essere tutti diversi</translation>
    </message>
    <message>
        <source>that seat cannot do this now</source>
        <translation>quel posto ora non può farlo</translation>
    </message>
    <message>
        <source>the mouse has not picked</source>
        <translation>il topo non ha scelto</translation>
    </message>
    <message>
        <source>the game has 2 to 24 players</source>
        <translation>il gioco ha da 2 a 24 giocatori</translation>
    </message>
    <message>
        <source>this game has no races</source>
        <translation>questo gioco non ha corse</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB</source>
        <translation>supera il limite di %1 MB</translation>
    </message>
    <message>
        <source>Parlour keeps no such file</source>
        <translation>Parlour non conserva un file del genere</translation>
    </message>
    <message>
        <source>this is not a backup of Parlour</source>
        <translation>non è un backup di Parlour</translation>
    </message>
    <message>
        <source>it has been changed or damaged since it was made</source>
        <translation>è stato modificato o danneggiato dopo la creazione</translation>
    </message>
    <message>
        <source>a plain square with nothing on it</source>
        <translation>una casella vuota, senza nulla sopra</translation>
    </message>
    <message>
        <source>%1 needs a turn_limit</source>
        <translation>%1 richiede un turn_limit</translation>
    </message>
    <message>
        <source>a part of Parlour is missing: %1</source>
        <translation>manca una parte di Parlour: %1</translation>
    </message>
    <message>
        <source>this is not a JPEG, PNG, HEIC, WebP, GIF or BMP picture</source>
        <translation>non è un’immagine JPEG, PNG, HEIC, WebP, GIF o BMP</translation>
    </message>
    <message>
        <source>a picture can have at most 100 MB</source>
        <translation>un’immagine può avere al massimo 100 MB</translation>
    </message>
    <message>
        <source>a picture can have at most 200 million pixels</source>
        <translation>un’immagine può avere al massimo 200 milioni di pixel</translation>
    </message>
    <message>
        <source>more than the limit of 20,000 columns or 2 million cells</source>
        <translation>oltre il limite di 20.000 colonne o 2 milioni di celle</translation>
    </message>
    <message>
        <source>this workbook is damaged, or has a password</source>
        <translation>questa cartella di lavoro è danneggiata o ha una password</translation>
    </message>
    <message>
        <source>unpacked, this is larger than the limit of 64 MB</source>
        <translation>decompresso, supera il limite di 64 MB</translation>
    </message>
    <message>
        <source>Parlour cannot read this kind of file; save it as .xlsx, .ods or CSV, with no password</source>
        <translation>Parlour non legge questo tipo di file; salvalo come .xlsx, .ods o CSV, senza password</translation>
    </message>
    <message>
        <source>the sheet %1 is left out, as only the first is read</source>
        <translation>il foglio %1 resta fuori, perché si legge solo il primo</translation>
    </message>
    <message>
        <source>line %1 is left out, as it is above the headings</source>
        <translation>la riga %1 resta fuori, perché è sopra le intestazioni</translation>
    </message>
    <message>
        <source>%1 is taken for a heading</source>
        <translation>%1 vale come intestazione</translation>
    </message>
    <message>
        <source>column %1 is ignored, as an earlier one has the levels</source>
        <translation>la colonna %1 è ignorata, perché una precedente ha i livelli</translation>
    </message>
    <message>
        <source>column %1 is taken for the things to find</source>
        <translation>la colonna %1 vale come le cose da trovare</translation>
    </message>
    <message>
        <source>column %1 is taken for their levels</source>
        <translation>la colonna %1 vale come i loro livelli</translation>
    </message>
    <message>
        <source>there is nothing in it</source>
        <translation>non contiene nulla</translation>
    </message>
    <message>
        <source>a card has one or two features, and this one has %1</source>
        <translation>una carta ha una o due caratteristiche, e questa ne ha %1</translation>
    </message>
    <message>
        <source>that deck has no cards</source>
        <translation>quel mazzo non ha carte</translation>
    </message>
    <message>
        <source>that set needs at least 7 cards in each deck that it has</source>
        <translation>quella serie vuole almeno 7 carte in ogni suo mazzo</translation>
    </message>
    <message>
        <source>a game needs at least 7 cards, and this one has %1</source>
        <translation>una partita vuole almeno 7 carte, e questa ne ha %1</translation>
    </message>
    <message>
        <source>a gentle game needs at least 7 cards that are not red</source>
        <translation>una partita dolce vuole almeno 7 carte non rosse</translation>
    </message>
    <message>
        <source>line %1 is taken for easy, as %2 is no level</source>
        <translation>la riga %1 vale come facile, perché %2 non è un livello</translation>
    </message>
    <message>
        <source>line %1 is left out: %2</source>
        <translation>la riga %1 resta fuori: %2</translation>
    </message>
    <message>
        <source>%1 has more than 200 characters</source>
        <translation>%1 ha più di 200 caratteri</translation>
    </message>
    <message>
        <source>an example on line %1 is left out: %2</source>
        <translation>un esempio della riga %1 resta fuori: %2</translation>
    </message>
    <message>
        <source>the free square on line %1 is left out</source>
        <translation>la casella libera della riga %1 resta fuori</translation>
    </message>
    <message>
        <source>it names nothing to find</source>
        <translation>non indica nulla da trovare</translation>
    </message>
</context>
<context>
    <name>DataFolder</name>
    <message>
        <source>the folder is read-only, or its disk is full</source>
        <translation>la cartella è di sola lettura, o il disco è pieno</translation>
    </message>
    <message>
        <source>another Parlour window has it open</source>
        <translation>un’altra finestra di Parlour l’ha aperta</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Type here: %1</source>
        <translation>Scrivi qui: %1</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Offline. Looking for the laptop…</source>
        <translation>Non connesso. Cerco il portatile…</translation>
    </message>
    <message>
        <source>Room code, as on the laptop</source>
        <translation>Codice della stanza, come sul portatile</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entra</translation>
    </message>
    <message>
        <source>Your name, if you like</source>
        <translation>Il tuo nome, se vuoi</translation>
    </message>
    <message>
        <source>The game had moved on, so that tap did not count.</source>
        <translation>Il gioco era già andato avanti: quel tocco non conta.</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Never dealt</source>
        <translation>Esclusa</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Vuota</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Formaggio</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Tana</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Trappola</translation>
    </message>
    <message>
        <source>%1 squares</source>
        <translation>%1 caselle</translation>
    </message>
    <message>
        <source>The cat wins %1</source>
        <translation>Il gatto vince: %1</translation>
    </message>
    <message>
        <source>Square %1: %2</source>
        <translation>Casella %1: %2</translation>
    </message>
    <message>
        <source>Cut out the pieces. You also need a dark die for the cat and a light one for the mouse.</source>
        <translation>Ritaglia i pezzi. Servono anche un dado scuro per il gatto e uno chiaro per il topo.</translation>
    </message>
    <message>
        <source>New ring</source>
        <translation>Nuovo anello</translation>
    </message>
    <message>
        <source>My ring</source>
        <translation>Il mio anello</translation>
    </message>
    <message>
        <source>The classic ring</source>
        <translation>L’anello classico</translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation>Il balzo</translation>
    </message>
    <message>
        <source>Be the cat. Catch the mouse.</source>
        <translation>Sei il gatto. Prendi il topo.</translation>
    </message>
    <message>
        <source>1 min</source>
        <translation>1 min</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tira</translation>
    </message>
    <message>
        <source>more cheese, and you lose</source>
        <translation>formaggio ancora, e perdi</translation>
    </message>
    <message>
        <source>more cheeses, and you lose</source>
        <translation>formaggi ancora, e perdi</translation>
    </message>
    <message>
        <source>cheese to spare</source>
        <translation>formaggio di margine</translation>
    </message>
    <message>
        <source>cheeses to spare</source>
        <translation>formaggi di margine</translation>
    </message>
    <message>
        <source>Ready to start</source>
        <translation>Si comincia</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gatto</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Topo</translation>
    </message>
    <message>
        <source>The mouse spent its move getting out of the trap.</source>
        <translation>Il topo ha perso la mossa per liberarsi dalla trappola.</translation>
    </message>
    <message>
        <source>The mouse ran %1, into a mousehole.</source>
        <translation>Il topo corre di %1, dentro una tana.</translation>
    </message>
    <message>
        <source>The mouse ran %1.</source>
        <translation>Il topo corre di %1.</translation>
    </message>
    <message>
        <source>The mouse ran %1, into a trap! It misses a move.</source>
        <translation>Il topo corre di %1, in trappola! Salta una mossa.</translation>
    </message>
    <message>
        <source>The mouse ran %1 and ate its last cheese before the cat could move.</source>
        <translation>Il topo corre di %1 e mangia l’ultimo formaggio prima che il gatto si muova.</translation>
    </message>
    <message>
        <source>The mouse ran %1 and found a cheese.</source>
        <translation>Il topo corre di %1 e trova un formaggio.</translation>
    </message>
    <message>
        <source>The cat went %1.</source>
        <translation>Il gatto avanza di %1.</translation>
    </message>
    <message>
        <source>The cat went %1, met a mousehole and backed off two.</source>
        <translation>Il gatto avanza di %1, trova una tana e arretra di due.</translation>
    </message>
    <message>
        <source>The mouse ran %1, straight into the cat!</source>
        <translation>Il topo corre di %1, dritto in bocca al gatto!</translation>
    </message>
    <message>
        <source>Right onto the mouse!</source>
        <translation>Proprio sul topo!</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1 turni</translation>
    </message>
    <message>
        <source>It got away</source>
        <translation>È scappato</translation>
    </message>
    <message>
        <source>You lose: the mouse ate its fill in %1.</source>
        <translation>Hai perso: il topo si è saziato in %1.</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>Preso!</translation>
    </message>
    <message>
        <source>You win in %1, with %2 to spare.</source>
        <translation>Hai vinto in %1, con %2 di margine.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Gioca con</translation>
    </message>
    <message>
        <source>the classic ring</source>
        <translation>l’anello classico</translation>
    </message>
    <message>
        <source>The mouse wins with</source>
        <translation>Il topo vince con</translation>
    </message>
    <message>
        <source>A mouse that lands on the cat</source>
        <translation>Il topo che arriva sul gatto</translation>
    </message>
    <message>
        <source>is caught</source>
        <translation>è preso</translation>
    </message>
    <message>
        <source>is safe</source>
        <translation>è salvo</translation>
    </message>
    <message>
        <source>A cheese square feeds the mouse</source>
        <translation>Un formaggio sfama il topo</translation>
    </message>
    <message>
        <source>every time</source>
        <translation>ogni volta</translation>
    </message>
    <message>
        <source>only once</source>
        <translation>una volta sola</translation>
    </message>
    <message>
        <source>How to play ONE</source>
        <translation>Come si gioca a ONE</translation>
    </message>
    <message>
        <source>You are the cat. You and the mouse chase each other clockwise round a ring that has no end.</source>
        <translation>Sei il gatto. Tu e il topo vi rincorrete in senso orario su un anello senza fine.</translation>
    </message>
    <message>
        <source>Throw both dice</source>
        <translation>Tira i due dadi</translation>
    </message>
    <message>
        <source>The dark die moves the cat, and the light die moves the mouse.</source>
        <translation>Il dado scuro muove il gatto, quello chiaro il topo.</translation>
    </message>
    <message>
        <source>Catch the mouse</source>
        <translation>Prendi il topo</translation>
    </message>
    <message>
        <source>The mouse scores one each time it lands here. At six cheeses, you lose.</source>
        <translation>Il topo fa un punto ogni volta che arriva qui. A sei formaggi, hai perso.</translation>
    </message>
    <message>
        <source>Mousehole</source>
        <translation>Tana</translation>
    </message>
    <message>
        <source>Only the mouse fits. If you land here, you go back two squares.</source>
        <translation>Ci entra solo il topo. Se arrivi qui, torni indietro di due caselle.</translation>
    </message>
    <message>
        <source>Mousetrap</source>
        <translation>Trappola</translation>
    </message>
    <message>
        <source>A mouse that lands here misses its next move. Now is your chance.</source>
        <translation>Il topo che arriva qui salta la prossima mossa. È la tua occasione.</translation>
    </message>
    <message>
        <source>Start where you like</source>
        <translation>Parti da dove vuoi</translation>
    </message>
    <message>
        <source>Before the first throw, drag either piece, or move them with the arrow keys.</source>
        <translation>Prima del primo tiro, trascina i pezzi o spostali con le frecce.</translation>
    </message>
    <message>
        <source>Put the pieces opposite each other, or anywhere else.</source>
        <translation>Metti i pezzi uno di fronte all’altro, o dove preferisci.</translation>
    </message>
    <message>
        <source>Parlour’s rulings</source>
        <translation>Le precisazioni di Parlour</translation>
    </message>
    <message>
        <source>The first page is the game’s own rules. These are the details that Parlour had to settle.</source>
        <translation>La prima pagina ha le regole del gioco. Questi sono i dettagli che Parlour ha dovuto decidere.</translation>
    </message>
    <message>
        <source>The mouse moves first</source>
        <translation>Il topo muove per primo</translation>
    </message>
    <message>
        <source>If it lands on you, it is caught before it can eat. Its last cheese ends the round before you move.</source>
        <translation>Se arriva su di te, è preso prima di mangiare. Il suo ultimo formaggio chiude la partita prima che tu muova.</translation>
    </message>
    <message>
        <source>The cat always moves</source>
        <translation>Il gatto muove sempre</translation>
    </message>
    <message>
        <source>You move even while the mouse is trapped, and backing off a mousehole can land you on it.</source>
        <translation>Muovi anche se il topo è in trappola, e arretrando da una tana puoi finirgli addosso.</translation>
    </message>
    <message>
        <source>Only landing counts</source>
        <translation>Conta solo dove ti fermi</translation>
    </message>
    <message>
        <source>Passing a square or a piece does nothing. Cheese never runs out, and cheese and traps ignore you.</source>
        <translation>Superare una casella o un pezzo non fa nulla. Il formaggio non finisce mai; formaggi e trappole ti ignorano.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Alla partenza</translation>
    </message>
    <message>
        <source>The pieces start apart, and the cat not on a mousehole. A starting square has no effect.</source>
        <translation>I pezzi partono separati, e il gatto non su una tana. La casella di partenza non ha effetto.</translation>
    </message>
    <message>
        <source>A card for each team.</source>
        <translation>Una scheda per squadra.</translation>
    </message>
    <message>
        <source>Each of your hands meets the same hand of the other team. On a tie, you may swap that hand’s symbol with another of yours.</source>
        <translation>Ogni tua mano sfida la stessa mano dell’altra squadra. In caso di pareggio, puoi scambiare il suo simbolo con un altro dei tuoi.</translation>
    </message>
    <message>
        <source>1–4 players</source>
        <translation>1–4 giocatori</translation>
    </message>
    <message>
        <source>5 min</source>
        <translation>5 min</translation>
    </message>
    <message>
        <source>won by %1</source>
        <translation>vinta di %1</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>team</comment>
        <translation>Rosso</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>team</comment>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Scudo</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Magia</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Spada</translation>
    </message>
    <message>
        <source>Talisman</source>
        <translation>Talismano</translation>
    </message>
    <message>
        <source>Real arms</source>
        <translation>Braccia vere</translation>
    </message>
    <message>
        <source>One keyboard</source>
        <translation>Una tastiera</translation>
    </message>
    <message>
        <source>The Beginner</source>
        <translation>Il Novellino</translation>
    </message>
    <message>
        <source>The Reader</source>
        <translation>La Volpe</translation>
    </message>
    <message>
        <source>The Oracle</source>
        <translation>L’Oracolo</translation>
    </message>
    <message>
        <source>Four people stand up. The laptop is the referee.</source>
        <translation>Quattro persone in piedi. Il portatile fa da arbitro.</translation>
    </message>
    <message>
        <source>Two to four people choose in secret.</source>
        <translation>Da due a quattro persone scelgono in segreto.</translation>
    </message>
    <message>
        <source>Has habits. Find them, and punish them.</source>
        <translation>Ha delle abitudini. Scoprile e approfittane.</translation>
    </message>
    <message>
        <source>Learns your habits, and remembers them in a rematch.</source>
        <translation>Impara le tue abitudini e le ricorda alla rivincita.</translation>
    </message>
    <message>
        <source>Plays perfectly. Only luck can beat it.</source>
        <translation>Gioca alla perfezione. Lo batte solo la fortuna.</translation>
    </message>
    <message>
        <source>Upper right</source>
        <translation>Destra alta</translation>
    </message>
    <message>
        <source>Upper left</source>
        <translation>Sinistra alta</translation>
    </message>
    <message>
        <source>Lower right</source>
        <translation>Destra bassa</translation>
    </message>
    <message>
        <source>Lower left</source>
        <translation>Sinistra bassa</translation>
    </message>
    <message>
        <source>beats %1</source>
        <translation>batte %1</translation>
    </message>
    <message>
        <source>beats %1 and %2</source>
        <translation>batte %1 e %2</translation>
    </message>
    <message>
        <source>%1 beats %2</source>
        <translation>%1 batte %2</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Pari</translation>
    </message>
    <message>
        <source>Neither wins</source>
        <translation>Nessuno vince</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 con %2</translation>
    </message>
    <message>
        <source>Keep all four</source>
        <translation>Tienile tutte</translation>
    </message>
    <message>
        <source>Swap %1</source>
        <translation>Scambia %1</translation>
    </message>
    <message>
        <source>%1 takes the round, %2.</source>
        <translation>La manche va al %1, %2.</translation>
    </message>
    <message>
        <source>A drawn round, %1.</source>
        <translation>Manche pari, %1.</translation>
    </message>
    <message>
        <source>Both teams swapped.</source>
        <translation>Hanno scambiato entrambi.</translation>
    </message>
    <message>
        <source>%1 swapped.</source>
        <translation>Il %1 ha scambiato.</translation>
    </message>
    <message>
        <source>%1 It %2.</source>
        <translation>%1 Questo simbolo %2.</translation>
    </message>
    <message>
        <source>How to play Quadropus</source>
        <translation>Come si gioca a Quadropus</translation>
    </message>
    <message>
        <source>Become a Quadropus</source>
        <translation>Diventate un Quadropus</translation>
    </message>
    <message>
        <source>Stand one behind the other. The rear player reaches round to show the two lower hands.</source>
        <translation>Mettetevi uno dietro l’altro. Chi sta dietro allunga le braccia e mostra le due mani basse.</translation>
    </message>
    <message>
        <source>Like meets like</source>
        <translation>Mano contro mano</translation>
    </message>
    <message>
        <source>Your own upper right meets their own upper right, and so on. On a tie, each team may swap that hand’s symbol with another of its own.</source>
        <translation>La vostra destra alta sfida la loro destra alta, e così via. Se è pari, ogni squadra può scambiare quel simbolo con un altro dei suoi.</translation>
    </message>
    <message>
        <source>A flat palm, facing forward.</source>
        <translation>Il palmo aperto, in avanti.</translation>
    </message>
    <message>
        <source>A fist.</source>
        <translation>Un pugno.</translation>
    </message>
    <message>
        <source>A flat hand, edge on, as for a chop.</source>
        <translation>La mano tesa, di taglio.</translation>
    </message>
    <message>
        <source>Crossed fingers.</source>
        <translation>Le dita incrociate.</translation>
    </message>
    <message>
        <source>One swap step, in secret</source>
        <translation>Un solo scambio, in segreto</translation>
    </message>
    <message>
        <source>Both teams choose, then reveal together. Keep your hands, or swap one or two separate pairs, each with a tied hand in it.</source>
        <translation>Le squadre scelgono, poi rivelano insieme. Tenete le mani, o scambiate una o due coppie distinte, ognuna con una mano in pareggio.</translation>
    </message>
    <message>
        <source>Ties that remain</source>
        <translation>I pareggi che restano</translation>
    </message>
    <message>
        <source>Hands that tie after the swap score for nobody. If both teams win as many hands, the round is drawn.</source>
        <translation>Le mani pari dopo lo scambio non contano. Se le squadre vincono altrettante mani, la manche è pari.</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>La partita</translation>
    </message>
    <message>
        <source>The first team to take three rounds wins, unless you choose another length.</source>
        <translation>Vince chi prende per primo tre manche, se non scegliete un’altra durata.</translation>
    </message>
    <message>
        <source>Balanced symbols</source>
        <translation>Simboli bilanciati</translation>
    </message>
    <message>
        <source>Perfect play never needs Sword. With this house rule, each symbol beats just one other.</source>
        <translation>Al gioco perfetto la Spada non serve mai. Con questa variante ogni simbolo ne batte uno solo.</translation>
    </message>
    <message>
        <source>At the keyboard</source>
        <translation>Alla tastiera</translation>
    </message>
    <message>
        <source>The computer never peeks</source>
        <translation>Il computer non sbircia</translation>
    </message>
    <message>
        <source>It knows only what has been revealed, just as you do.</source>
        <translation>Sa solo ciò che è stato rivelato, proprio come te.</translation>
    </message>
    <message>
        <source>starts with %1</source>
        <translation>inizia per %1</translation>
    </message>
    <message>
        <source>Print on both sides, flipping on the long edge, and cut along the marks.</source>
        <translation>Stampa fronte e retro, girando sul lato lungo, e taglia lungo i segni.</translation>
    </message>
    <message>
        <source>The coloured side, for the Extreme game.</source>
        <translation>Il lato colorato, per la partita Estrema.</translation>
    </message>
    <message>
        <source>The white side. Cut out the pawns, or use any six small things.</source>
        <translation>Il lato bianco. Ritaglia le pedine, o usa sei piccoli oggetti.</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Nuovo mazzo</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>Il mio mazzo</translation>
    </message>
    <message>
        <source>The house set</source>
        <translation>Le carte di casa</translation>
    </message>
    <message>
        <source>The picture set</source>
        <translation>Le carte illustrate</translation>
    </message>
    <message>
        <source>The garden set</source>
        <translation>Le carte da giardino</translation>
    </message>
    <message>
        <source>start</source>
        <translation>partenza</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>casella %1</translation>
    </message>
    <message>
        <source>Oops, wrong key</source>
        <translation>Ops, tasto sbagliato</translation>
    </message>
    <message>
        <source>Seat %1 of 6</source>
        <translation>Posto %1 di 6</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trovato</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Scarta</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Ops</translation>
    </message>
    <message>
        <source>Run and find it, all over the house.</source>
        <translation>Corri a cercarlo per tutta la casa.</translation>
    </message>
    <message>
        <source>1–12 players</source>
        <translation>1–12 giocatori</translation>
    </message>
    <message>
        <source>20 min</source>
        <translation>20 min</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 punti</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rosso</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blu</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Giallo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Viola</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Bianco</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>Box %1 is green: draw from any deck.</source>
        <translation>La casella %1 è verde: pesca da qualsiasi mazzo.</translation>
    </message>
    <message>
        <source>Box %1 is yellow: draw yellow or red.</source>
        <translation>La casella %1 è gialla: pesca giallo o rosso.</translation>
    </message>
    <message>
        <source>Box %1 is red: draw only red.</source>
        <translation>La casella %1 è rossa: pesca solo rosso.</translation>
    </message>
    <message>
        <source>Find or discard this card first.</source>
        <translation>Prima trova o scarta questa carta.</translation>
    </message>
    <message>
        <source>You have no card. Draw one first.</source>
        <translation>Non hai carte. Prima pescane una.</translation>
    </message>
    <message>
        <source>A Gentle game has no red deck.</source>
        <translation>La partita Dolce non ha il mazzo rosso.</translation>
    </message>
    <message>
        <source>You put that one back. Try another deck.</source>
        <translation>Quella l’hai rimessa a posto. Prova un altro mazzo.</translation>
    </message>
    <message>
        <source>There is nothing to take back.</source>
        <translation>Non c’è niente da annullare.</translation>
    </message>
    <message>
        <source>How to play Soqquadro</source>
        <translation>Come si gioca a Soqquadro</translation>
    </message>
    <message>
        <source>By Simone Luciani, Daniele Tascini and Lorenzo Tucci Sorrentino (Cranio Creations, 2014). Parlour is an unofficial companion, with its own cards, pictures and words.</source>
        <translation>Di Simone Luciani, Daniele Tascini e Lorenzo Tucci Sorrentino (Cranio Creations, 2014). Parlour è un supporto non ufficiale, con carte, disegni e testi propri.</translation>
    </message>
    <message>
        <source>Agree where you may go</source>
        <translation>Decidete dove si può andare</translation>
    </message>
    <message>
        <source>Ask the host which rooms and cupboards are off limits. There are no turns: everyone searches at once.</source>
        <translation>Chiedete al padrone di casa quali stanze e armadi sono vietati. Non ci sono turni: si cerca tutti insieme.</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Pesca una carta</translation>
    </message>
    <message>
        <source>Green asks one thing and is worth 1. Yellow (2) and red (3) ask two things of the same object.</source>
        <translation>La verde chiede una cosa e vale 1. La gialla (2) e la rossa (3) chiedono due cose allo stesso oggetto.</translation>
    </message>
    <message>
        <source>Fetch something that fits</source>
        <translation>Porta qualcosa che vada bene</translation>
    </message>
    <message>
        <source>Keep it by the laptop, press Found, and your pawn moves. A letter starts its name; a colour is most of it.</source>
        <translation>Lascialo vicino al portatile e premi Trovato: la pedina avanza. La lettera è l’iniziale; il colore è quello prevalente.</translation>
    </message>
    <message>
        <source>Keep it for the audit, and move your pawn by the card’s value. A letter starts its name; a colour is most of it.</source>
        <translation>Tienilo per la verifica e avanza del valore della carta. La lettera è l’iniziale; il colore è quello prevalente.</translation>
    </message>
    <message>
        <source>Stuck? Discard</source>
        <translation>Bloccato? Scarta</translation>
    </message>
    <message>
        <source>You can give up any card. Each discard costs one box at the end.</source>
        <translation>Puoi rinunciare a qualsiasi carta. Ogni scarto costa una casella alla fine.</translation>
    </message>
    <message>
        <source>Challenge!</source>
        <translation>Sfida!</translation>
    </message>
    <message>
        <source>The first pawn over each QQ line calls everyone back to race for one card, against the hourglass.</source>
        <translation>La prima pedina che supera una linea QQ richiama tutti: si corre per una sola carta, contro la clessidra.</translation>
    </message>
    <message>
        <source>The audit</source>
        <translation>La verifica</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>A squadre</translation>
    </message>
    <message>
        <source>Two can share a pawn: one stays to press keys and argue, and the other runs.</source>
        <translation>In due si può dividere una pedina: uno resta a premere i tasti e a discutere, l’altro corre.</translation>
    </message>
    <message>
        <source>Two can share a pawn: one stays to draw and argue, and the other runs.</source>
        <translation>In due si può dividere una pedina: uno resta a pescare e a discutere, l’altro corre.</translation>
    </message>
    <message>
        <source>Relaxed, Gentle, Extreme</source>
        <translation>Rilassata, Dolce, Estrema</translation>
    </message>
    <message>
        <source>Relaxed allows any deck, and Gentle leaves out red. In Extreme, your box’s colour is the easiest you may draw.</source>
        <translation>La Rilassata ammette ogni mazzo, la Dolce esclude il rosso. Nell’Estrema, il colore della casella è il più facile che puoi pescare.</translation>
    </message>
    <message>
        <source>One card at a time</source>
        <translation>Una carta alla volta</translation>
    </message>
    <message>
        <source>You keep it through a challenge, and it costs nothing at the end. An empty deck is reshuffled.</source>
        <translation>La tieni durante una sfida, e alla fine non costa nulla. Un mazzo esaurito si rimescola.</translation>
    </message>
    <message>
        <source>Forty seconds</source>
        <translation>Quaranta secondi</translation>
    </message>
    <message>
        <source>A challenge is worth its card’s value, and is audited like any find. If the sand runs out, nobody pays.</source>
        <translation>Una sfida vale quanto la sua carta e si verifica come le altre. Se la sabbia finisce, nessuno paga.</translation>
    </message>
    <message>
        <source>Pawns move by themselves</source>
        <translation>Le pedine vanno da sole</translation>
    </message>
    <message>
        <source>With manual pawns, as at a real table, move 1 to 3 before you draw again. The audit pulls cheats back.</source>
        <translation>Con le pedine a mano, come a un vero tavolo, muovi da 1 a 3 prima di ripescare. La verifica riporta indietro i furbi.</translation>
    </message>
    <message>
        <source>Takes back your own last press. A card drawn by mistake must go back at once, and then you pick another deck.</source>
        <translation>Annulla il tuo ultimo tasto. Una carta pescata per errore va rimessa subito, e poi si sceglie un altro mazzo.</translation>
    </message>
    <message>
        <source>The coloured side</source>
        <translation>Il lato colorato</translation>
    </message>
    <message>
        <source>Boxes 0 to 5 are green, 6 to 10 yellow, and 11 to 15 red.</source>
        <translation>Le caselle da 0 a 5 sono verdi, da 6 a 10 gialle, da 11 a 15 rosse.</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Il punteggio</translation>
    </message>
    <message>
        <source>Boxes past 16 count, a pawn can end below 0, and a tie shares the win.</source>
        <translation>Contano anche le caselle oltre la 16, si può finire sotto lo 0, e a pari punti si vince insieme.</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Vuota</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Tesoro</translation>
    </message>
    <message>
        <source>Eater</source>
        <translation>Mostro</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Duello</translation>
    </message>
    <message>
        <source>Curse</source>
        <translation>Iella</translation>
    </message>
    <message>
        <source>Pick a kind, then click a square. Click it again to change its number.</source>
        <translation>Scegli un tipo, poi clicca una casella. Cliccala ancora per cambiarne il numero.</translation>
    </message>
    <message>
        <source>%1 a face</source>
        <translation>%1 per faccia</translation>
    </message>
    <message>
        <source>%1 to win within %2 turns</source>
        <translation>%1 di vincere entro %2 turni</translation>
    </message>
    <message>
        <source>glue</source>
        <translation>colla</translation>
    </message>
    <message>
        <source>Cut round the outside, fold every edge with the pictures outwards, and glue the tabs inside.</source>
        <translation>Ritaglia il contorno, piega ogni spigolo con i disegni all’esterno e incolla le linguette all’interno.</translation>
    </message>
    <message>
        <source>Cut out the pieces. You also need a six-sided die for the face, and a die with %1 sides for the square.</source>
        <translation>Ritaglia i pezzi. Servono anche un dado a sei facce per la faccia e uno a %1 facce per la casella.</translation>
    </message>
    <message>
        <source>New cube</source>
        <translation>Nuovo cubo</translation>
    </message>
    <message>
        <source>My cube</source>
        <translation>Il mio cubo</translation>
    </message>
    <message>
        <source>The classic cube</source>
        <translation>Il cubo classico</translation>
    </message>
    <message>
        <source>The big cube</source>
        <translation>Il cubo grande</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Faccia</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Casella</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Faccia %1</translation>
    </message>
    <message>
        <source>Hunt for treasure all over a cube.</source>
        <translation>Caccia al tesoro su tutto un cubo.</translation>
    </message>
    <message>
        <source>Collect %1 points by turn %2.</source>
        <translation>Raccogli %1 punti entro il turno %2.</translation>
    </message>
    <message>
        <source>Collect %1 points of treasure.</source>
        <translation>Raccogli %1 punti di tesoro.</translation>
    </message>
    <message>
        <source>The dice pick a face and a square, and your piece jumps there.</source>
        <translation>I dadi scelgono una faccia e una casella, e la pedina ci salta.</translation>
    </message>
    <message>
        <source>Fight!</source>
        <translation>Combatti!</translation>
    </message>
    <message>
        <source>of %1 points</source>
        <translation>su %1 punti</translation>
    </message>
    <message>
        <source>Treasure! You gain %1.</source>
        <translation>Tesoro! Guadagni %1.</translation>
    </message>
    <message>
        <source>A point eater, but your purse is empty.</source>
        <translation>Un mangiapunti, ma la tua borsa è vuota.</translation>
    </message>
    <message>
        <source>A point eater swallows your last %1.</source>
        <translation>Un mangiapunti ingoia i tuoi ultimi %1.</translation>
    </message>
    <message>
        <source>A point eater swallows %1.</source>
        <translation>Un mangiapunti ne ingoia %1.</translation>
    </message>
    <message>
        <source>An empty square.</source>
        <translation>Una casella vuota.</translation>
    </message>
    <message>
        <source>Equal dice: the battle is a draw.</source>
        <translation>Dadi uguali: il duello è pari.</translation>
    </message>
    <message>
        <source>Empty. Nothing happens here.</source>
        <translation>Vuota. Qui non succede nulla.</translation>
    </message>
    <message>
        <source>Treasure. Gain %1 points.</source>
        <translation>Tesoro. Guadagni %1 punti.</translation>
    </message>
    <message>
        <source>Point eater. Lose %1 points.</source>
        <translation>Mangiapunti. Perdi %1 punti.</translation>
    </message>
    <message>
        <source>Face %1, square %2</source>
        <translation>Faccia %1, casella %2</translation>
    </message>
    <message>
        <source>Face %1, square %2.</source>
        <translation>Faccia %1, casella %2.</translation>
    </message>
    <message>
        <source>Out of turns</source>
        <translation>Turni finiti</translation>
    </message>
    <message>
        <source>You lose, with %1 of %2 points after %3.</source>
        <translation>Hai perso, con %1 punti su %2 dopo %3.</translation>
    </message>
    <message>
        <source>You’re rich!</source>
        <translation>Che bottino!</translation>
    </message>
    <message>
        <source>You win, with %1 points in %2.</source>
        <translation>Hai vinto, con %1 punti in %2.</translation>
    </message>
    <message>
        <source>as many turns as it takes</source>
        <translation>tutti i turni che servono</translation>
    </message>
    <message>
        <source>the classic cube</source>
        <translation>il cubo classico</translation>
    </message>
    <message>
        <source>the big cube, 12 squares a face</source>
        <translation>il cubo grande, 12 caselle per faccia</translation>
    </message>
    <message>
        <source>You win with</source>
        <translation>Vinci con</translation>
    </message>
    <message>
        <source>You have</source>
        <translation>Hai</translation>
    </message>
    <message>
        <source>Curses bite</source>
        <translation>La iella colpisce</translation>
    </message>
    <message>
        <source>on every throw</source>
        <translation>a ogni tiro</translation>
    </message>
    <message>
        <source>on moves, but not in battles</source>
        <translation>nelle mosse, non nei duelli</translation>
    </message>
    <message>
        <source>How to play Xob</source>
        <translation>Come si gioca a Xob</translation>
    </message>
    <message>
        <source>One die picks a face, the other picks a square on it, and you jump there.</source>
        <translation>Un dado sceglie una faccia, l’altro una casella, e tu ci salti.</translation>
    </message>
    <message>
        <source>Gain the points shown: 5, 10 or 15.</source>
        <translation>Guadagni i punti indicati: 5, 10 o 15.</translation>
    </message>
    <message>
        <source>Point eater</source>
        <translation>Mangiapunti</translation>
    </message>
    <message>
        <source>Lose the points shown.</source>
        <translation>Perdi i punti indicati.</translation>
    </message>
    <message>
        <source>Your purse</source>
        <translation>La tua borsa</translation>
    </message>
    <message>
        <source>Curses come first</source>
        <translation>Prima viene la iella</translation>
    </message>
    <message>
        <source>A curse bites before the square pays, in battles too. Several can run at once, and landing on one again renews it.</source>
        <translation>Colpisce prima che la casella paghi, anche nei duelli. Puoi averne più d’una, e tornarci sopra la rinnova.</translation>
    </message>
    <message>
        <source>A battle is part of its turn</source>
        <translation>Il duello fa parte del turno</translation>
    </message>
    <message>
        <source>The piece stays put, and equal dice change nothing. With a turn limit, a last battle is still fought.</source>
        <translation>La pedina resta ferma, e con dadi uguali non cambia nulla. Con un limite di turni, l’ultimo duello si combatte comunque.</translation>
    </message>
    <message>
        <source>You cannot owe</source>
        <translation>Niente debiti</translation>
    </message>
    <message>
        <source>You start off the cube with nothing, and never drop below 0. The same square counts again each time.</source>
        <translation>Parti fuori dal cubo senza nulla, e non scendi mai sotto lo 0. La stessa casella vale ogni volta.</translation>
    </message>
    <message>
        <source>Twelve squares a face and a twelve-sided Square die, which makes battles far riskier. It is under Options.</source>
        <translation>Dodici caselle per faccia e un dado Casella a dodici facce, che rende i duelli più rischiosi. È nelle Opzioni.</translation>
    </message>
    <message>
        <source>With twelve squares a face, use a twelve-sided Square die.</source>
        <translation>Con dodici caselle per faccia, usa un dado Casella a dodici facce.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Senza nome</translation>
    </message>
    <message>
        <source>endless</source>
        <translation>senza fine</translation>
    </message>
    <message>
        <source>Reroll %1</source>
        <translation>Ritira %1</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Scambia</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Tieni</translation>
    </message>
    <message>
        <source>Your own dice</source>
        <translation>I tuoi dadi</translation>
    </message>
    <message>
        <source>Want a say?</source>
        <translation>Vuoi dire la tua?</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Regole della casa</translation>
    </message>
    <message>
        <source>While you have tokens, each throw waits for your decision.</source>
        <translation>Finché hai gettoni, ogni tiro aspetta la tua decisione.</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Ritira</translation>
    </message>
    <message>
        <source>Hint and take back</source>
        <translation>Aiuto e annulla</translation>
    </message>
    <message>
        <source>Pick a kind, then click or drag on the ring, or use the arrows and Enter.</source>
        <translation>Scegli un tipo, poi clicca o trascina sull’anello, o usa le frecce e Invio.</translation>
    </message>
    <message>
        <source>%1, upper hands</source>
        <translation>%1, mani alte</translation>
    </message>
    <message>
        <source>%1, lower hands</source>
        <translation>%1, mani basse</translation>
    </message>
    <message>
        <source>In Quadropus, phones hold secret hands.</source>
        <translation>In Quadropus i telefoni tengono le mani segrete.</translation>
    </message>
    <message>
        <source>A card of the gestures for each team, and the rules on one page.</source>
        <translation>Una scheda dei gesti per squadra, e le regole in una pagina.</translation>
    </message>
    <message>
        <source>%1 wins the match, %2–%3!</source>
        <translation>%1 vince la partita, %2–%3!</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rivincita</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Altra manche</translation>
    </message>
    <message>
        <source>A tie! Whisper your swap, and make it on the count.</source>
        <translation>Pari! Accordatevi sottovoce, e scambiate al via.</translation>
    </message>
    <message>
        <source>Agree on your four symbols.</source>
        <translation>Accordatevi sui quattro simboli.</translation>
    </message>
    <message>
        <source>Count down</source>
        <translation>Conta</translation>
    </message>
    <message>
        <source>Enter any swap that was made.</source>
        <translation>Inserisci gli scambi fatti.</translation>
    </message>
    <message>
        <source>Hold still! Enter what the eight hands show.</source>
        <translation>Fermi! Inserisci cosa mostrano le otto mani.</translation>
    </message>
    <message>
        <source>Score it</source>
        <translation>Segna</translation>
    </message>
    <message>
        <source>Both teams are in.</source>
        <translation>Le squadre sono pronte.</translation>
    </message>
    <message>
        <source>A tie! Each team may swap a tied hand with another.</source>
        <translation>Pari! Ogni squadra può scambiare una mano pari con un’altra.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Rivela</translation>
    </message>
    <message>
        <source>Choose in secret: a key for each hand, or a phone.</source>
        <translation>Scegliete in segreto: un tasto per mano, o un telefono.</translation>
    </message>
    <message>
        <source>Pick a symbol for each of your four hands.</source>
        <translation>Scegli un simbolo per ognuna delle quattro mani.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Rilassata</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Dolce</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Estrema</translation>
    </message>
    <message>
        <source>In Soqquadro, phones hold cards.</source>
        <translation>In Soqquadro i telefoni tengono le carte.</translation>
    </message>
    <message>
        <source>Found it!</source>
        <translation>Trovato!</translation>
    </message>
    <message>
        <source>Another number</source>
        <translation>Un altro numero</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Muovi di %1</translation>
    </message>
    <message>
        <source>Run! First back with it wins.</source>
        <translation>Corri! Vince chi torna per primo.</translation>
    </message>
    <message>
        <source>%1 is back. Does it fit?</source>
        <translation>%1 è qui. Va bene?</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Ci sono</translation>
    </message>
    <message>
        <source>Challenge!
Back to the table!</source>
        <translation>Sfida!
Tutti al tavolo!</translation>
    </message>
    <message>
        <source>%1 wins the challenge.</source>
        <translation>%1 vince la sfida.</translation>
    </message>
    <message>
        <source>Time’s up</source>
        <translation>Tempo scaduto</translation>
    </message>
    <message>
        <source>The search is over. Bring your finds to the laptop.</source>
        <translation>La ricerca è finita. Porta i tuoi oggetti al portatile.</translation>
    </message>
    <message>
        <source>The game is over. You finish on box %1.</source>
        <translation>La partita è finita. Chiudi alla casella %1.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>The search has stopped.</source>
        <translation>La ricerca è ferma.</translation>
    </message>
    <message>
        <source>Run! One thing that is both.</source>
        <translation>Corri! Un oggetto che sia entrambe.</translation>
    </message>
    <message>
        <source>Run! Fetch one thing that fits.</source>
        <translation>Corri! Porta un oggetto adatto.</translation>
    </message>
    <message>
        <source>Move your pawn before you draw.</source>
        <translation>Muovi la pedina prima di pescare.</translation>
    </message>
    <message>
        <source>Draw a card.</source>
        <translation>Pesca una carta.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classico</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tattica</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Viaggio</translation>
    </message>
    <message>
        <source>Daily round</source>
        <translation>Del giorno</translation>
    </message>
    <message>
        <source>Contest</source>
        <translation>Gara</translation>
    </message>
    <message>
        <source>Daily round, %1</source>
        <translation>Partita del giorno, %1</translation>
    </message>
    <message>
        <source>Try-out</source>
        <translation>Prova</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>con aiuto</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Chi gioca?</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>Zac!</translation>
    </message>
    <message>
        <source>Got you!</source>
        <translation>Preso!</translation>
    </message>
    <message>
        <source>Bonk!</source>
        <translation>Bum!</translation>
    </message>
    <message>
        <source>Alone, or a crowd</source>
        <translation>Da soli o in tanti</translation>
    </message>
    <message>
        <source>Throws that catch the mouse here: %1 in 36.</source>
        <translation>Lanci che prendono il topo qui: %1 su 36.</translation>
    </message>
    <message>
        <source>Throws that give it its last cheese here: %1 in 36.</source>
        <translation>Lanci che gli danno qui l’ultimo formaggio: %1 su 36.</translation>
    </message>
    <message>
        <source>You are the cat. Land on the mouse, or let it run into you, before it eats %1.</source>
        <translation>Sei il gatto. Salta sul topo, o fattelo finire addosso, prima che mangi %1.</translation>
    </message>
    <message>
        <source>You are the cat. Land on the mouse before it eats %1.</source>
        <translation>Sei il gatto. Salta sul topo prima che mangi %1.</translation>
    </message>
    <message>
        <source>No throw can catch it yet.</source>
        <translation>Nessun lancio lo prende ancora.</translation>
    </message>
    <message>
        <source>It ran right into you. You win in %1.</source>
        <translation>Ti è finito addosso. Vinci in %1.</translation>
    </message>
    <message>
        <source>Press Space, or flick them. The black die moves the cat, and the white die moves the mouse.</source>
        <translation>Premi Spazio, o lanciali tu. Il dado nero muove il gatto, quello bianco il topo.</translation>
    </message>
    <message>
        <source>You win if you land on the mouse, and also if it lands on you.</source>
        <translation>Vinci se finisci sul topo, e anche se lui finisce su di te.</translation>
    </message>
    <message>
        <source>Swap these</source>
        <translation>Scambia queste</translation>
    </message>
    <message>
        <source>Swap %1 with which hand?</source>
        <translation>Scambi %1 con quale mano?</translation>
    </message>
    <message>
        <source>Swap %1 with which tied hand?</source>
        <translation>Scambi %1 con quale mano pari?</translation>
    </message>
    <message>
        <source>%1 win the match, %2–%3!</source>
        <translation>%1 vincono la partita, %2–%3!</translation>
    </message>
    <message>
        <source>Not yet! %1 has picked half a swap.</source>
        <translation>Non ancora! Il %1 ha uno scambio a metà.</translation>
    </message>
    <message>
        <source>A tie! A team that picks nothing keeps its hands.</source>
        <translation>Pari! Chi non sceglie nulla tiene le sue mani.</translation>
    </message>
    <message>
        <source>Keep and reveal</source>
        <translation>Tieni e rivela</translation>
    </message>
    <message>
        <source>%1: a tie</source>
        <translation>%1: pari</translation>
    </message>
    <message>
        <source>%1 meets %2</source>
        <translation>%1 contro %2</translation>
    </message>
    <message>
        <source>%1: keep, or swap?</source>
        <translation>%1: tieni o scambi?</translation>
    </message>
    <message>
        <source>To start again, press Keep.</source>
        <translation>Per ricominciare, premi Tienile tutte.</translation>
    </message>
    <message>
        <source>%1: half a swap</source>
        <translation>%1: scambio a metà</translation>
    </message>
    <message>
        <source>A swap takes two hands, one of them tied.</source>
        <translation>Servono due mani, di cui una pari.</translation>
    </message>
    <message>
        <source>%1 has chosen.</source>
        <translation>Il %1 ha scelto.</translation>
    </message>
    <message>
        <source>This tie allows two pairs.</source>
        <translation>Qui si possono scambiare due coppie.</translation>
    </message>
    <message>
        <source>To swap in secret, press the keys of two hands, one of them tied.</source>
        <translation>Per scambiare in segreto, premi i tasti di due mani, di cui una pari.</translation>
    </message>
    <message>
        <source>To bluff, press one key twice.</source>
        <translation>Per bluffare, due volte lo stesso.</translation>
    </message>
    <message>
        <source>Pick it again to put it back.</source>
        <translation>Sceglila di nuovo per lasciarla dov’è.</translation>
    </message>
    <message>
        <source>To swap, pick two hands above. One of them must be tied.</source>
        <translation>Per scambiare, scegli due mani qui sopra. Una deve essere pari.</translation>
    </message>
    <message>
        <source>You may swap the other two as well.</source>
        <translation>Puoi scambiare anche le altre due.</translation>
    </message>
    <message>
        <source>A tie, but you have nothing to swap.</source>
        <translation>Pari, ma non hai nulla da scambiare.</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>Si aspetta il %1.</translation>
    </message>
    <message>
        <source>A tie! Tap two hands to swap, one of them tied.</source>
        <translation>Pari! Tocca due mani da scambiare, di cui una pari.</translation>
    </message>
    <message>
        <source>Four keys fill your four hands, from the top. After a tie, they pick the hands to swap. Hide your fingers.</source>
        <translation>Quattro tasti riempiono le quattro mani, dall’alto. Se è pari, scelgono le mani da scambiare. Nascondi le dita.</translation>
    </message>
    <message>
        <source>A monster! Throw again to fight it for %1.</source>
        <translation>Un mostro! Lancia ancora e combatti per %1.</translation>
    </message>
    <message>
        <source>A curse! Every square %1 burns for three throws.</source>
        <translation>Maledizione! Ogni casella %1 brucia per tre lanci.</translation>
    </message>
    <message>
        <source>The monster’s die is higher, but you had nothing to lose.</source>
        <translation>Il dado del mostro è più alto, ma non avevi nulla da perdere.</translation>
    </message>
    <message>
        <source>The monster’s die is higher: you pay it %1.</source>
        <translation>Il dado del mostro è più alto: gli paghi %1.</translation>
    </message>
    <message>
        <source>Battle. Throw again: your Face die against a monster’s Square die, for %1 points.</source>
        <translation>Battaglia. Lancia ancora: il tuo dado Faccia contro il dado Casella di un mostro, per %1 punti.</translation>
    </message>
    <message>
        <source>Curse. The %1s burn: for three throws, that number on the Square die costs 5 points.</source>
        <translation>Maledizione. Brucia il %1: per tre lanci, quel numero sul dado Casella costa 5 punti.</translation>
    </message>
    <message>
        <source>%1 points to go.</source>
        <translation>Mancano %1 punti.</translation>
    </message>
    <message>
        <source>%1. You win!</source>
        <translation>%1. Vinci!</translation>
    </message>
    <message>
        <source>%1. You lose.</source>
        <translation>%1. Perdi.</translation>
    </message>
    <message>
        <source>The burning %1 finds your purse empty.</source>
        <translation>Il %1 in fiamme trova la borsa vuota.</translation>
    </message>
    <message>
        <source>Press Space, or flick them. The blue die picks a face, the numbered die picks a square on it, and you jump there.</source>
        <translation>Premi Spazio, o lanciali tu. Il dado blu sceglie una faccia, quello coi numeri una casella, e tu salti lì.</translation>
    </message>
    <message>
        <source>Throw again: the Face die is yours, and the Square die a monster’s. The higher takes the points.</source>
        <translation>Lancia ancora: il dado Faccia è tuo, il dado Casella del mostro. Il più alto prende i punti.</translation>
    </message>
    <message>
        <source>It sets a number on fire. For your next three throws, that number on the Square die costs 5.</source>
        <translation>Dà fuoco a un numero. Per i prossimi tre lanci, quel numero sul dado Casella costa 5.</translation>
    </message>
    <message>
        <source>Your score is kept in treasure: yellow is 5, blue 10 and green 15.</source>
        <translation>I punti sono tesori: il giallo vale 5, il blu 10 e il verde 15.</translation>
    </message>
    <message>
        <source>Perfectly played! Only the dice beat you.</source>
        <translation>Partita perfetta! Ti hanno battuto solo i dadi.</translation>
    </message>
    <message>
        <source>Well played! Your choices cost only %1.</source>
        <translation>Ben giocato! Le tue scelte sono costate solo %1.</translation>
    </message>
    <message>
        <source>You have played today’s round.</source>
        <translation>Hai giocato la partita di oggi.</translation>
    </message>
    <message>
        <source>Today’s board and dice are the same for everyone.</source>
        <translation>Tabellone e dadi di oggi sono uguali per tutti.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Oggi</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nuova</translation>
    </message>
    <message>
        <source>Prefer real dice? Press D, then click or type what you threw. U takes back a slip.</source>
        <translation>Preferisci dadi veri? Premi D, poi clicca o digita il lancio. U annulla un errore.</translation>
    </message>
    <message>
        <source>Play these dice</source>
        <translation>Gioca questi dadi</translation>
    </message>
    <message>
        <source>Keep, and lose</source>
        <translation>Tieni, e perdi</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Ancora</translation>
    </message>
    <message>
        <source>new best!</source>
        <translation>nuovo record!</translation>
    </message>
    <message>
        <source>your best</source>
        <translation>tuo record</translation>
    </message>
    <message>
        <source>in a row</source>
        <translation>di fila</translation>
    </message>
    <message>
        <source>Next: a win without help.</source>
        <translation>Ora: una vittoria senza aiuti.</translation>
    </message>
    <message>
        <source>Next: make par, with a win in %1.</source>
        <translation>Ora: fai il par, vincendo in %1.</translation>
    </message>
    <message>
        <source>Next: beat your best, with a win in %1.</source>
        <translation>Ora: batti il tuo record, vincendo in %1.</translation>
    </message>
    <message>
        <source>Next: beat tonight’s best, with a win in %1.</source>
        <translation>Ora: batti il record di stasera, vincendo in %1.</translation>
    </message>
    <message>
        <source>Next: make it %1 wins in a row.</source>
        <translation>Ora: arriva a %1 vittorie di fila.</translation>
    </message>
    <message>
        <source>Next: start a streak.</source>
        <translation>Ora: comincia una serie.</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Calcolo le probabilità…</translation>
    </message>
    <message>
        <source>Grade %1: %2 of %3 choices were the best.</source>
        <translation>Voto %1: scelte migliori, %2 su %3.</translation>
    </message>
    <message>
        <source>You had help.</source>
        <translation>Hai avuto un aiuto.</translation>
    </message>
    <message>
        <source>Parlour’s daily %1, %2</source>
        <translation>Parlour, %1 del giorno, %2</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copia il risultato</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Copiato. Incollalo in un messaggio.</translation>
    </message>
    <message>
        <source>A new round comes tomorrow.</source>
        <translation>Domani c’è una nuova partita.</translation>
    </message>
    <message>
        <source>or</source>
        <translation>o</translation>
    </message>
    <message>
        <source>Hunt for treasure all over a cube, and reach 50 points to win. Drag the cube, or use the arrow keys, to look round it.</source>
        <translation>Cerca tesori su tutto il cubo: vinci a 50 punti. Trascina il cubo, o usa le frecce, per guardarlo da ogni lato.</translation>
    </message>
    <message>
        <source>%1, %2 min</source>
        <translation>%1, %2 min</translation>
    </message>
    <message>
        <source>Champion of the night</source>
        <translation>Campione della serata</translation>
    </message>
    <message>
        <source>Fastest find</source>
        <translation>Oggetto più rapido</translation>
    </message>
    <message>
        <source>Quick finder</source>
        <translation>Occhio svelto</translation>
    </message>
    <message>
        <source>Best comeback</source>
        <translation>Miglior rimonta</translation>
    </message>
    <message>
        <source>Never say die</source>
        <translation>Mai dire mai</translation>
    </message>
    <message>
        <source>Strongest finish</source>
        <translation>Miglior finale</translation>
    </message>
    <message>
        <source>Late charger</source>
        <translation>Scatto finale</translation>
    </message>
    <message>
        <source>Best decision</source>
        <translation>Miglior decisione</translation>
    </message>
    <message>
        <source>Cool head</source>
        <translation>Sangue freddo</translation>
    </message>
    <message>
        <source>Luckiest dice</source>
        <translation>Dadi più fortunati</translation>
    </message>
    <message>
        <source>Friend of the dice</source>
        <translation>Amico dei dadi</translation>
    </message>
    <message>
        <source>Fullest arms</source>
        <translation>Braccia più piene</translation>
    </message>
    <message>
        <source>Keen hunter</source>
        <translation>Buon fiuto</translation>
    </message>
    <message>
        <source>Quickest win</source>
        <translation>Vittoria più rapida</translation>
    </message>
    <message>
        <source>Quick off the mark</source>
        <translation>Partenza lampo</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Buona compagnia</translation>
    </message>
    <message>
        <source>Came to the party</source>
        <translation>Era alla festa</translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Serata di giochi</translation>
    </message>
    <message>
        <source>Place %1 of %2. Points: %3</source>
        <translation>Posto %1 su %2. Punti: %3</translation>
    </message>
    <message>
        <source>You back off a hole.</source>
        <translation>Arretri da una tana.</translation>
    </message>
    <message>
        <source>Quadropus tournament</source>
        <translation>Torneo di Quadropus</translation>
    </message>
    <message>
        <source>Let me pick instead</source>
        <translation>Scelgo io</translation>
    </message>
    <message>
        <source>Waiting for your partner.</source>
        <translation>Si aspetta chi gioca con te.</translation>
    </message>
    <message>
        <source>Your partner is ready. Pick a symbol for each hand.</source>
        <translation>Chi gioca con te ha finito. Scegli un simbolo per ogni mano.</translation>
    </message>
    <message>
        <source>Pick a symbol for each hand.</source>
        <translation>Scegli un simbolo per ogni mano.</translation>
    </message>
    <message>
        <source>Your team has chosen.</source>
        <translation>La tua squadra ha scelto.</translation>
    </message>
    <message>
        <source>Your partner is picking the swap.</source>
        <translation>Chi gioca con te sta scegliendo lo scambio.</translation>
    </message>
    <message>
        <source>Draw a card, run and fetch something that fits it, and draw again. Everyone plays at once, and every object is judged at the end.</source>
        <translation>Pesca una carta, corri a prendere un oggetto adatto e pesca ancora. Si gioca tutti insieme, e alla fine si giudica ogni oggetto.</translation>
    </message>
    <message>
        <source>%1 win the challenge.</source>
        <translation>%1 vincono la sfida.</translation>
    </message>
    <message>
        <source>You have left this game.</source>
        <translation>Hai lasciato questa partita.</translation>
    </message>
    <message>
        <source>You are in the next game.</source>
        <translation>Giochi nella prossima partita.</translation>
    </message>
    <message>
        <source>You join when the search resumes.</source>
        <translation>Entri quando la ricerca riprende.</translation>
    </message>
    <message>
        <source>Ready. Your cards will come here.</source>
        <translation>Pronti. Le tue carte arriveranno qui.</translation>
    </message>
    <message>
        <source>%1 are back. Does it fit?</source>
        <translation>%1 sono qui. Va bene?</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Vince %1!</translation>
    </message>
    <message>
        <source>%1 win!</source>
        <translation>Vincono %1!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>Vincono insieme %1!</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>In arrivo</translation>
    </message>
    <message>
        <source>Left early</source>
        <translation>Fuori gioco</translation>
    </message>
    <message>
        <source>Leaving</source>
        <translation>In uscita</translation>
    </message>
    <message>
        <source>fire on</source>
        <translation>fuoco al</translation>
    </message>
    <message>
        <source>on this throw</source>
        <translation>in questo lancio</translation>
    </message>
    <message>
        <source>for %1 more throws</source>
        <translation>per altri %1 lanci</translation>
    </message>
    <message>
        <source>Are you…</source>
        <translation>Sei…</translation>
    </message>
    <message>
        <source>Which seat is yours?</source>
        <translation>Qual è il tuo posto?</translation>
    </message>
    <message>
        <source>There is room for you.</source>
        <translation>C’è posto per te.</translation>
    </message>
    <message>
        <source>This game has no seat for you. Watch the laptop until the next one.</source>
        <translation>In questa partita non c’è un posto per te. Guarda il portatile fino alla prossima.</translation>
    </message>
    <message>
        <source>Add a seat for me</source>
        <translation>Aggiungi un posto per me</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Entra in partita</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>On with the party</source>
        <translation>Avanti con la festa</translation>
    </message>
    <message>
        <source>The whole room plays at once, on phones or at the keyboard.</source>
        <translation>Giocano tutti insieme, sui telefoni o alla tastiera.</translation>
    </message>
    <message>
        <source>helped, does not count</source>
        <translation>aiutata, non conta</translation>
    </message>
    <message>
        <source>you made it</source>
        <translation>raggiunto</translation>
    </message>
    <message>
        <source>%1 under</source>
        <translation>%1 sotto</translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation>%1 sopra</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>The house</source>
        <translation>La casa</translation>
    </message>
    <message>
        <source>Chase the mice through eight rooms, with three lives. Each win earns you a charm.</source>
        <translation>Insegui i topi per otto stanze, con tre vite. Ogni vittoria ti dà un amuleto.</translation>
    </message>
    <message>
        <source>Porch</source>
        <translation>Veranda</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Ingresso</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>Cameretta</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>Bagno</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Soffitta</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Occhiataccia</translation>
    </message>
    <message>
        <source>Grudge</source>
        <translation>Rancore</translation>
    </message>
    <message>
        <source>Big belly</source>
        <translation>Pancione</translation>
    </message>
    <message>
        <source>The mouse needs one more cheese to win.</source>
        <translation>Al topo serve un formaggio in più per vincere.</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Sonaglio</translation>
    </message>
    <message>
        <source>One more token in every room.</source>
        <translation>Un gettone in più in ogni stanza.</translation>
    </message>
    <message>
        <source>Catnip</source>
        <translation>Erba gatta</translation>
    </message>
    <message>
        <source>Nap</source>
        <translation>Pisolino</translation>
    </message>
    <message>
        <source>The mouse needs two more cheeses, but you have one token fewer.</source>
        <translation>Al topo servono due formaggi in più, ma hai un gettone in meno.</translation>
    </message>
    <message>
        <source>Long paws</source>
        <translation>Zampe lunghe</translation>
    </message>
    <message>
        <source>You also catch a mouse on the square ahead of you.</source>
        <translation>Prendi il topo anche sulla casella davanti a te.</translation>
    </message>
    <message>
        <source>Snake eyes</source>
        <translation>Ipnosi</translation>
    </message>
    <message>
        <source>Doubles as first thrown freeze the mouse.</source>
        <translation>Un doppio al primo lancio blocca il topo.</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>Colla</translation>
    </message>
    <message>
        <source>A trap holds the mouse for two moves.</source>
        <translation>Una trappola ferma il topo per due mosse.</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Retino</translation>
    </message>
    <message>
        <source>You catch a trapped mouse just by passing it.</source>
        <translation>Per prendere un topo in trappola basta passargli sopra.</translation>
    </message>
    <message>
        <source>Slim</source>
        <translation>Snello</translation>
    </message>
    <message>
        <source>You fit in mouseholes, and catch a mouse in one just by passing it.</source>
        <translation>Entri nelle tane, e lì per prendere il topo basta passare.</translation>
    </message>
    <message>
        <source>Ball of yarn</source>
        <translation>Gomitolo</translation>
    </message>
    <message>
        <source>Cheese cover</source>
        <translation>Campana</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Assi</translation>
    </message>
    <message>
        <source>Twitch</source>
        <translation>Scatto</translation>
    </message>
    <message>
        <source>Granny Crumb</source>
        <translation>Nonna Briciola</translation>
    </message>
    <message>
        <source>Granny Crumb keeps a cheese in every mousehole.</source>
        <translation>Nonna Briciola tiene un formaggio in ogni tana.</translation>
    </message>
    <message>
        <source>The Duchess</source>
        <translation>La Duchessa</translation>
    </message>
    <message>
        <source>The Mouse King</source>
        <translation>Il Re dei Topi</translation>
    </message>
    <message>
        <source>The mouse is stuck in the glue.</source>
        <translation>Il topo è bloccato nella colla.</translation>
    </message>
    <message>
        <source>Doubles: the mouse froze.</source>
        <translation>Doppio: il topo è rimasto di sasso.</translation>
    </message>
    <message>
        <source>The mouse ran %1, and dared not eat under your glare.</source>
        <translation>Il topo ha corso di %1, e sotto il tuo sguardo non ha osato mangiare.</translation>
    </message>
    <message>
        <source>The mouse ran %1, into a trap! It misses two moves.</source>
        <translation>Il topo ha corso di %1, dritto in trappola! Salta due mosse.</translation>
    </message>
    <message>
        <source>Its long paws reached one further.</source>
        <translation>Le sue zampe lunghe sono arrivate una casella oltre.</translation>
    </message>
    <message>
        <source>Tokens: %1.</source>
        <translation>Gettoni: %1.</translation>
    </message>
    <message>
        <source>The mine</source>
        <translation>La miniera</translation>
    </message>
    <message>
        <source>Dig down through eight caves, with three lives. Each win earns you a charm.</source>
        <translation>Scendi per otto grotte, con tre vite. Ogni vittoria ti dà un amuleto.</translation>
    </message>
    <message>
        <source>Pithead</source>
        <translation>Imbocco</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Scala</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Binari</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Funghi</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Lago</translation>
    </message>
    <message>
        <source>Crystals</source>
        <translation>Cristalli</translation>
    </message>
    <message>
        <source>Fat purse</source>
        <translation>Borsa piena</translation>
    </message>
    <message>
        <source>Dynamite</source>
        <translation>Dinamite</translation>
    </message>
    <message>
        <source>Loan</source>
        <translation>Prestito</translation>
    </message>
    <message>
        <source>Twin gems</source>
        <translation>Gemme gemelle</translation>
    </message>
    <message>
        <source>Pickaxe</source>
        <translation>Piccone</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lanterna</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>Lucido</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Portafortuna</translation>
    </message>
    <message>
        <source>War horn</source>
        <translation>Corno</translation>
    </message>
    <message>
        <source>Each battle that you win earns a token.</source>
        <translation>Ogni battaglia vinta ti dà un gettone.</translation>
    </message>
    <message>
        <source>Salamander</source>
        <translation>Salamandra</translation>
    </message>
    <message>
        <source>Muzzle</source>
        <translation>Museruola</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Bacchetta</translation>
    </message>
    <message>
        <source>Treasure map</source>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Esca</translation>
    </message>
    <message>
        <source>The Glutton</source>
        <translation>Il Ghiottone</translation>
    </message>
    <message>
        <source>The Troll</source>
        <translation>Il Troll</translation>
    </message>
    <message>
        <source>The Troll makes you pay twice for a lost battle.</source>
        <translation>Il Troll ti fa pagare doppio ogni battaglia persa.</translation>
    </message>
    <message>
        <source>The Witch</source>
        <translation>La Strega</translation>
    </message>
    <message>
        <source>The Witch’s fire costs twice as much.</source>
        <translation>Il fuoco della Strega costa il doppio.</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>Il Drago</translation>
    </message>
    <message>
        <source>A point eater, but it takes nothing.</source>
        <translation>Un mangiapunti, ma non prende nulla.</translation>
    </message>
    <message>
        <source>Doubles pay %1 more!</source>
        <translation>Il doppio rende %1 in più!</translation>
    </message>
    <message>
        <source>You beat the monster and gain %1.</source>
        <translation>Batti il mostro e guadagni %1.</translation>
    </message>
    <message>
        <source>The monster’s die is higher, but your shield pays you %1.</source>
        <translation>Il dado del mostro è più alto, ma lo scudo ti rende %1.</translation>
    </message>
    <message>
        <source>The burning %1 costs you %2.</source>
        <translation>Il %1 in fiamme ti costa %2.</translation>
    </message>
    <message>
        <source>The burning %1 pays you %2.</source>
        <translation>Il %1 in fiamme ti rende %2.</translation>
    </message>
    <message>
        <source>Fire: a Square %1 pays %2 extra, %3.</source>
        <translation>Fuoco: Casella %1 rende %2 in più, %3.</translation>
    </message>
    <message>
        <source>Fire: a Square %1 costs %2 extra, %3.</source>
        <translation>Fuoco: Casella %1 costa %2 in più, %3.</translation>
    </message>
    <message>
        <source>Room %1 of %2</source>
        <translation>Stanza %1 di %2</translation>
    </message>
    <message>
        <source>Go in</source>
        <translation>Entra</translation>
    </message>
    <message>
        <source>%1: the path forks</source>
        <translation>%1: c’è un bivio</translation>
    </message>
    <message>
        <source>The rich way</source>
        <translation>La via ricca</translation>
    </message>
    <message>
        <source>The safe way</source>
        <translation>La via sicura</translation>
    </message>
    <message>
        <source>Pick a rare charm</source>
        <translation>Scegli un amuleto raro</translation>
    </message>
    <message>
        <source>Pick a charm</source>
        <translation>Scegli un amuleto</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Spinta</translation>
    </message>
    <message>
        <source>A token turns a die one up or one down.</source>
        <translation>Un gettone alza o abbassa un dado di uno.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Capriola</translation>
    </message>
    <message>
        <source>A token turns a die over: a 1 becomes a 6.</source>
        <translation>Un gettone capovolge un dado: l’1 diventa 6.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>A token makes a die show the same as the other.</source>
        <translation>Un gettone rende un dado uguale all’altro.</translation>
    </message>
    <message>
        <source>Weekly expedition</source>
        <translation>Spedizione settimanale</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Livello %1</translation>
    </message>
    <message>
        <source>See how it went</source>
        <translation>Guarda com’è andata</translation>
    </message>
    <message>
        <source>Try this room again</source>
        <translation>Riprova questa stanza</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Trucchi</translation>
    </message>
    <message>
        <source>Expeditions</source>
        <translation>Spedizioni</translation>
    </message>
    <message>
        <source>Three lives</source>
        <translation>Tre vite</translation>
    </message>
    <message>
        <source>A lost round costs a life, and you try that room again with new dice.</source>
        <translation>Una partita persa costa una vita, e riprovi la stanza con dadi nuovi.</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Gettoni</translation>
    </message>
    <message>
        <source>Charms</source>
        <translation>Amuleti</translation>
    </message>
    <message>
        <source>After each win, pick one of three. It stays with you to the end.</source>
        <translation>Dopo ogni vittoria ne scegli uno su tre. Resta con te fino alla fine.</translation>
    </message>
    <message>
        <source>Safe or rich</source>
        <translation>Sicura o ricca</translation>
    </message>
    <message>
        <source>Five levels</source>
        <translation>Cinque livelli</translation>
    </message>
    <message>
        <source>Win all eight rooms to open the next level. Each life that is left is worth %1 points.</source>
        <translation>Vinci le otto stanze per aprire il livello seguente. Ogni vita rimasta vale %1 punti.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Consigli</translation>
    </message>
    <message>
        <source>H shows the best choice, for charms too. An expedition with hints sets no record.</source>
        <translation>H mostra la scelta migliore, anche per gli amuleti. Con i consigli non si fanno record.</translation>
    </message>
    <message>
        <source>Your charms</source>
        <translation>I tuoi amuleti</translation>
    </message>
    <message>
        <source>Lives left: %1. So far: %2.</source>
        <translation>Vite rimaste: %1. Finora: %2.</translation>
    </message>
    <message>
        <source>helped, so no record</source>
        <translation>con aiuto: niente record</translation>
    </message>
    <message>
        <source>from a code, so no record</source>
        <translation>da un codice: niente record</translation>
    </message>
    <message>
        <source>Out of lives in room %1</source>
        <translation>Vite finite nella stanza %1</translation>
    </message>
    <message>
        <source>You made it! Level %1 is open</source>
        <translation>Ce l’hai fatta! Si apre il livello %1</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Ce l’hai fatta!</translation>
    </message>
    <message>
        <source>Nudge %1 up</source>
        <translation>Alza %1</translation>
    </message>
    <message>
        <source>Nudge %1 down</source>
        <translation>Abbassa %1</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>Capovolgi %1</translation>
    </message>
    <message>
        <source>Match %1</source>
        <translation>Pareggia %1</translation>
    </message>
    <message>
        <source>This game is too large for exact odds, so it is played without them.</source>
        <translation>Questa partita è troppo grande per le probabilità esatte: si gioca senza.</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Spedizione</translation>
    </message>
    <message>
        <source>Eight rooms, and a charm for each win.</source>
        <translation>Otto stanze, e un amuleto a ogni vittoria.</translation>
    </message>
    <message>
        <source>Expedition, level %1</source>
        <translation>Spedizione, livello %1</translation>
    </message>
    <message>
        <source>Lives left: %1</source>
        <translation>Vite rimaste: %1</translation>
    </message>
    <message>
        <source>Catch the mouse before it eats %1.</source>
        <translation>Prendi il topo prima che mangi %1.</translation>
    </message>
    <message>
        <source>You must land on Twitch. Twitch landing on you is no catch.</source>
        <translation>Devi finire tu su di lui: se è lui a finire su di te, non vale.</translation>
    </message>
    <message>
        <source>Reach %1 points by turn %2.</source>
        <translation>Arriva a %1 punti entro il turno %2.</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>Prendilo</translation>
    </message>
    <message>
        <source>Waiting in room %1: %2</source>
        <translation>Ti aspetta nella stanza %1: %2</translation>
    </message>
    <message>
        <source>Take a hint?</source>
        <translation>Vuoi un aiuto?</translation>
    </message>
    <message>
        <source>An expedition with hints sets no record. It can still open the next level.</source>
        <translation>Una spedizione con aiuti non fa record. Può comunque aprire il livello successivo.</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>No, grazie</translation>
    </message>
    <message>
        <source>Show hints</source>
        <translation>Mostra gli aiuti</translation>
    </message>
    <message>
        <source>Go on exploring</source>
        <translation>Riprendi il viaggio</translation>
    </message>
    <message numerus="yes">
        <source>%n points, and nobody has more</source>
        <translation>
            <numerusform>%n punto, e nessuno ne ha di più</numerusform>
            <numerusform>%n punti, e nessuno di più</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A find in %n seconds</source>
        <translation>
            <numerusform>Trovato in un secondo</numerusform>
            <numerusform>Trovato in %n secondi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won from %n rounds behind</source>
        <translation>
            <numerusform>Ha rimontato una mano</numerusform>
            <numerusform>Ha rimontato %n mani</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places in a race</source>
        <translation>
            <numerusform>Su di un posto in una corsa</numerusform>
            <numerusform>Su di %n posti in una corsa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finds in one hunt</source>
        <translation>
            <numerusform>Un oggetto valido</numerusform>
            <numerusform>%n oggetti in una caccia</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won at dice in %n turns</source>
        <translation>
            <numerusform>Ha vinto ai dadi in %n turno</numerusform>
            <numerusform>Ha vinto ai dadi in %n turni</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date, in Qt’s notation</comment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n punti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cheeses</source>
        <comment>to be eaten</comment>
        <translation>
            <numerusform>un solo formaggio</numerusform>
            <numerusform>%n formaggi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n throws in 36 catch it.</source>
        <translation>
            <numerusform>%n lancio su 36 lo prende.</numerusform>
            <numerusform>%n lanci su 36 lo prendono.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One more cheese, and you lose: %n throws in 36 feed it.</source>
        <translation>
            <numerusform>Ancora un formaggio e perdi: %n lancio su 36 lo sfama.</numerusform>
            <numerusform>Ancora un formaggio e perdi: %n lanci su 36 lo sfamano.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <comment>in a sentence</comment>
        <translation>
            <numerusform>un turno</numerusform>
            <numerusform>%n turni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cheeses</source>
        <comment>to spare</comment>
        <translation>
            <numerusform>un solo formaggio</numerusform>
            <numerusform>%n formaggi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cheeses</source>
        <translation>
            <numerusform>%n formaggio</numerusform>
            <numerusform>%n formaggi</numerusform>
        </translation>
    </message>
    <message>
        <source>letters, properties and colours</source>
        <translation>lettere, proprietà e colori</translation>
    </message>
    <message>
        <source>pictures only, for young children</source>
        <translation>solo disegni, per i più piccoli</translation>
    </message>
    <message>
        <source>for a garden or park</source>
        <translation>per il giardino o il parco</translation>
    </message>
    <message numerus="yes">
        <source>%n boxes</source>
        <translation>
            <numerusform>%n casella</numerusform>
            <numerusform>%n caselle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n throws in %1 win!</source>
        <translation>
            <numerusform>%n lancio su %1 vince!</numerusform>
            <numerusform>%n lanci su %1 vincono!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turns left</source>
        <translation>
            <numerusform>Ultimo turno</numerusform>
            <numerusform>Restano %n turni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turni</numerusform>
        </translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of this language</comment>
        <translation>Italiano</translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in Qt’s notation</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message numerus="yes">
        <source>%n days running</source>
        <translation>
            <numerusform>Giorno 1 di una serie</numerusform>
            <numerusform>%n giorni di fila</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won in %n turns</source>
        <translation>
            <numerusform>Vinta in %n turno</numerusform>
            <numerusform>Vinta in %n turni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost in %n turns</source>
        <translation>
            <numerusform>Persa in %n turno</numerusform>
            <numerusform>Persa in %n turni</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, in Qt’s notation</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Doubles as first thrown pay twice, and their eaters become chests.</source>
        <translation>Un doppio al primo lancio rende due volte, e i suoi mangiapunti diventano forzieri.</translation>
    </message>
    <message>
        <source>%1, expedition</source>
        <translation>%1, spedizione</translation>
    </message>
    <message>
        <source>Throw your own dice, then click or type both values.</source>
        <translation>Lancia i tuoi dadi, poi clicca o scrivi i due valori.</translation>
    </message>
    <message>
        <source>The last round counts for %1.</source>
        <translation>L’ultima partita conta per %1.</translation>
    </message>
    <message>
        <source>No, %1 played it</source>
        <translation>No, l’ha giocata %1</translation>
    </message>
    <message>
        <source>%1 plays next</source>
        <translation>Ora gioca %1</translation>
    </message>
    <message>
        <source>Again? Hands off first</source>
        <translation>Ancora? Prima via le mani</translation>
    </message>
    <message>
        <source>Use the dice on screen</source>
        <translation>Usa i dadi sullo schermo</translation>
    </message>
    <message>
        <source>Use my own dice</source>
        <translation>Uso i miei dadi</translation>
    </message>
    <message>
        <source>Do not reroll</source>
        <translation>Non rilanciare</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>Fortuna o bravura?</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Finisci ora</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opzioni</translation>
    </message>
    <message>
        <source>Pass to %1</source>
        <translation>Passa a %1</translation>
    </message>
    <message>
        <source>This round has reached the limit of 100,000 actions. Start a new one under Options.</source>
        <translation>Questa partita ha raggiunto il limite di 100.000 azioni. Iniziane un’altra dalle Opzioni.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Aiuto</translation>
    </message>
    <message>
        <source>Whose round was that?</source>
        <translation>Di chi era questa partita?</translation>
    </message>
    <message>
        <source>The mouse needs at least one cheese.</source>
        <translation>Al topo serve almeno un formaggio.</translation>
    </message>
    <message>
        <source>Mouseholes cannot be two squares apart: a cat backs off two, and fits in neither.</source>
        <translation>Due tane non possono distare due caselle: il gatto arretra di due e non entra in nessuna.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Your habits</source>
        <translation>Le tue abitudini</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Hai vinto!</translation>
    </message>
    <message>
        <source>Turn the hourglass</source>
        <translation>Gira la clessidra</translation>
    </message>
    <message>
        <source>Show the card</source>
        <translation>Mostra la carta</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sì</translation>
    </message>
    <message>
        <source>Back to the search</source>
        <translation>Si torna a cercare</translation>
    </message>
    <message>
        <source>It fits</source>
        <translation>Va bene</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>Al podio</translation>
    </message>
    <message>
        <source>Start the audit</source>
        <translation>Inizia la verifica</translation>
    </message>
    <message>
        <source>We give up</source>
        <translation>Ci arrendiamo</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Boccia</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambia</translation>
    </message>
    <message>
        <source>Change the set-up</source>
        <translation>Cambia la partita</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>The cube needs at least one treasure.</source>
        <translation>Al cubo serve almeno un tesoro.</translation>
    </message>
    <message>
        <source>The marked face needs exactly one curse.</source>
        <translation>La faccia segnata deve avere esattamente una iella.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Insieme</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Assi</translation>
    </message>
    <message>
        <source>Throw %1 of %2</source>
        <translation>Lancio %1 di %2</translation>
    </message>
    <message>
        <source>Where will %1 run?</source>
        <translation>Dove correrà %1?</translation>
    </message>
    <message numerus="yes">
        <source>%1 is caught by %n cats!</source>
        <translation>
            <numerusform>Un gatto acchiappa %1!</numerusform>
            <numerusform>%n gatti acchiappano %1!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gets away!</source>
        <translation>%1 la fa franca!</translation>
    </message>
    <message>
        <source>You’re the mouse! Run where no cat will be.</source>
        <translation>Sei il topo! Corri dove non ci saranno gatti.</translation>
    </message>
    <message>
        <source>Got away!</source>
        <translation>Scappato!</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>Preso!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Stavolta no.</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>La caccia</translation>
    </message>
    <message>
        <source>Everybody is the mouse equally often, and the highest score wins.</source>
        <translation>Tutti fanno il topo lo stesso numero di volte, e vince chi ha più punti.</translation>
    </message>
    <message>
        <source>Three squares light up</source>
        <translation>Si accendono tre caselle</translation>
    </message>
    <message>
        <source>The mouse secretly picks one to run to, and each cat one to pounce on.</source>
        <translation>In segreto il topo sceglie dove correre, e ogni gatto dove balzare.</translation>
    </message>
    <message>
        <source>The stake</source>
        <translation>La posta</translation>
    </message>
    <message>
        <source>The mouse’s square sets it: a hole 1, the floor 2, cheese 3, a trap 4.</source>
        <translation>La decide la casella del topo: tana 1, assi 2, formaggio 3, trappola 4.</translation>
    </message>
    <message>
        <source>Cats</source>
        <translation>I gatti</translation>
    </message>
    <message>
        <source>Each cat on the mouse’s square scores twice the stake.</source>
        <translation>Ogni gatto sulla casella del topo prende il doppio della posta.</translation>
    </message>
    <message>
        <source>The mouse</source>
        <translation>Il topo</translation>
    </message>
    <message>
        <source>It scores the stake for each cat that is elsewhere.</source>
        <translation>Prende la posta per ogni gatto che è altrove.</translation>
    </message>
    <message>
        <source>A mouse that has not picked runs by lot, and such a cat stays out of it.</source>
        <translation>Se il topo non ha scelto, corre a caso. Un gatto che non sceglie resta fuori.</translation>
    </message>
    <message>
        <source>One of you is the mouse, and the cats guess where it will run.</source>
        <translation>Uno di voi è il topo, e i gatti indovinano dove correrà.</translation>
    </message>
    <message>
        <source>Best bluff</source>
        <translation>Miglior bluff</translation>
    </message>
    <message>
        <source>Sly mouse</source>
        <translation>Topo furbo</translation>
    </message>
    <message numerus="yes">
        <source>Fooled %n cats at once</source>
        <translation>
            <numerusform>Un gatto beffato</numerusform>
            <numerusform>%n gatti beffati in un colpo</numerusform>
        </translation>
    </message>
    <message>
        <source>Best nose</source>
        <translation>Miglior fiuto</translation>
    </message>
    <message>
        <source>Good hunter</source>
        <translation>Zampa lesta</translation>
    </message>
    <message numerus="yes">
        <source>Caught %n mice in one hunt</source>
        <translation>
            <numerusform>Un topo preso in una caccia</numerusform>
            <numerusform>%n topi presi in una caccia</numerusform>
        </translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Resta</translation>
    </message>
    <message>
        <source>Home with %1</source>
        <translation>A casa con %1</translation>
    </message>
    <message>
        <source>Last trip: all counts double</source>
        <translation>Ultimo viaggio: tutto doppio</translation>
    </message>
    <message>
        <source>Trip %1 of %2</source>
        <translation>Viaggio %1 di %2</translation>
    </message>
    <message>
        <source>Stay or go home? %1 of the 36 squares would lose it all.</source>
        <translation>Resti o torni? %1 caselle su 36 fanno perdere tutto.</translation>
    </message>
    <message>
        <source>An eater gulps down all %1!</source>
        <translation>Un mangiapunti si pappa tutti e %1!</translation>
    </message>
    <message>
        <source>A curse burns up all %1!</source>
        <translation>Una maledizione brucia tutti e %1!</translation>
    </message>
    <message>
        <source>A battle for %1!</source>
        <translation>Un duello da %1!</translation>
    </message>
    <message>
        <source>Everybody stays!</source>
        <translation>Restano tutti!</translation>
    </message>
    <message>
        <source>%1 goes on alone, and all counts double!</source>
        <translation>%1 prosegue senza nessuno, e tutto vale doppio!</translation>
    </message>
    <message>
        <source>%1 goes home with %2.</source>
        <translation>%1 torna a casa con %2.</translation>
    </message>
    <message>
        <source>%1 go home with %2 each.</source>
        <translation>In %1 tornano a casa con %2 a testa.</translation>
    </message>
    <message>
        <source>The cart is empty, so there is nothing to lose.</source>
        <translation>Il carrello è vuoto: non c’è nulla da perdere.</translation>
    </message>
    <message>
        <source>Safe at home!</source>
        <translation>Al sicuro a casa!</translation>
    </message>
    <message>
        <source>The raid</source>
        <translation>La razzia</translation>
    </message>
    <message>
        <source>Six trips, and whoever brings home the most wins.</source>
        <translation>Sei viaggi, e vince chi porta a casa di più.</translation>
    </message>
    <message>
        <source>The haul</source>
        <translation>Il bottino</translation>
    </message>
    <message>
        <source>Treasures add to it. A battle adds its stake if the Face die is higher, and takes it if it is lower.</source>
        <translation>I tesori si sommano. Un duello aggiunge la posta se il dado Faccia è più alto, e la toglie se è più basso.</translation>
    </message>
    <message>
        <source>Stay or go home</source>
        <translation>Restare o tornare</translation>
    </message>
    <message>
        <source>After each throw, choose in secret. Each who goes home scores the whole haul.</source>
        <translation>Dopo ogni lancio scegli in segreto. Chi torna a casa incassa tutto il bottino.</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Pericolo</translation>
    </message>
    <message>
        <source>An eater or a burning number ends the trip, and those aboard get nothing. A curse burns for three throws.</source>
        <translation>Un mangiapunti o un numero in fiamme chiude il viaggio, e chi è a bordo non prende nulla. Una maledizione brucia per tre lanci.</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doppio</translation>
    </message>
    <message>
        <source>Treasures and battles count double for a guest alone aboard, and double again on the last trip.</source>
        <translation>Tesori e duelli valgono doppio per chi è solo a bordo, e ancora doppio nell’ultimo viaggio.</translation>
    </message>
    <message>
        <source>Whoever has not chosen goes home.</source>
        <translation>Chi non ha scelto torna a casa.</translation>
    </message>
    <message>
        <source>Stay for more treasure, or take it home before an eater gets it all.</source>
        <translation>Resta per altri tesori, o portali a casa prima che un mangiapunti si mangi tutto.</translation>
    </message>
    <message>
        <source>Boldest raid</source>
        <translation>Razzia più audace</translation>
    </message>
    <message>
        <source>Bold raider</source>
        <translation>Sangue freddo</translation>
    </message>
    <message>
        <source>Brought home %1 in one trip</source>
        <translation>%1 portati a casa in un viaggio</translation>
    </message>
    <message>
        <source>Onward!</source>
        <translation>Avanti!</translation>
    </message>
    <message>
        <source>No phone?</source>
        <translation>Niente telefono?</translation>
    </message>
    <message>
        <source>Press the keys under your name. If you have none, show fingers on the count, and the host clicks you.</source>
        <translation>Premi i tasti sotto il tuo nome. Se non ne hai, mostra le dita al via, e chi ospita fa clic su di te.</translation>
    </message>
    <message>
        <source>Robot %1</source>
        <translation>Robot %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Giocatore %1</translation>
    </message>
    <message>
        <source>Show!</source>
        <translation>Via!</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>none</source>
        <translation>niente</translation>
    </message>
    <message>
        <source>More, with no name</source>
        <translation>Altri, senza nome</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Chi gioca?</translation>
    </message>
    <message>
        <source>Phones are welcome, but not needed: eight guests get keys, and the rest show fingers.</source>
        <translation>I telefoni non servono: otto ospiti hanno dei tasti, gli altri mostrano le dita.</translation>
    </message>
    <message>
        <source>It takes two players, and one of them a person.</source>
        <translation>Servono due giocatori, e uno dev’essere una persona.</translation>
    </message>
    <message>
        <source>You’re in.</source>
        <translation>Sei in gioco.</translation>
    </message>
    <message>
        <source>Latecomer</source>
        <translation>Ritardatario</translation>
    </message>
    <message>
        <source>Who joins the game?</source>
        <translation>Chi si unisce?</translation>
    </message>
    <message>
        <source>End it and score</source>
        <translation>Chiudi e conta</translation>
    </message>
    <message>
        <source>Click whoever leaves, or comes back.</source>
        <translation>Fai clic su chi se ne va, o ritorna.</translation>
    </message>
    <message>
        <source>No countdown</source>
        <translation>Senza tempo</translation>
    </message>
    <message>
        <source>%1 s to choose</source>
        <translation>Tempo: %1 s</translation>
    </message>
    <message>
        <source>%1 wins with %2!</source>
        <translation>%1 vince con %2!</translation>
    </message>
    <message>
        <source>%1 share the win with %2!</source>
        <translation>%1 vincono a pari merito con %2!</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation>Lancia i dadi</translation>
    </message>
    <message>
        <source>It takes two. Under Players, add somebody or end the game.</source>
        <translation>Servono due giocatori. In Giocatori, aggiungi qualcuno o chiudi la partita.</translation>
    </message>
    <message>
        <source>Everybody look away: %1 picks first.</source>
        <translation>Nessuno guardi: prima sceglie %1.</translation>
    </message>
    <message>
        <source>Show your fingers! Click each guest until their number is right.</source>
        <translation>Su le dita! Fai clic su ognuno fino al numero giusto.</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Si aspetta %1</translation>
    </message>
    <message>
        <source>%1 still to choose</source>
        <translation>Devono scegliere ancora in %1</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Rientra</translation>
    </message>
    <message>
        <source>You join in a moment.</source>
        <translation>Entri tra un momento.</translation>
    </message>
    <message>
        <source>Cheer</source>
        <translation>Evviva</translation>
    </message>
    <message>
        <source>Jeer</source>
        <translation>Buu</translation>
    </message>
    <message>
        <source>Shows %1</source>
        <translation>Mostra %1</translation>
    </message>
    <message numerus="yes">
        <source>But %n were fooled.</source>
        <translation>
            <numerusform>Ma uno è stato beffato.</numerusform>
            <numerusform>Ma %n sono stati beffati.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 picks first.</source>
        <translation>Prima sceglie %1.</translation>
    </message>
    <message>
        <source>Your first tap stands.</source>
        <translation>Il primo tocco è definitivo.</translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <translation>%1 (assente)</translation>
    </message>
    <message>
        <source>Waiting a moment for the phone of %1</source>
        <translation>Un attimo, aspettiamo il telefono di %1</translation>
    </message>
    <message>
        <source>Every phone is away. The game waits, or goes on at the laptop.</source>
        <translation>Tutti i telefoni sono assenti. La partita aspetta, o continua sul portatile.</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Posto %1 su %2</translation>
    </message>
    <message>
        <source>Change seat</source>
        <translation>Cambia posto</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>Non sei tu?</translation>
    </message>
    <message>
        <source>The host has been asked to let you be %1.</source>
        <translation>Chi ospita deve confermare che sei %1.</translation>
    </message>
    <message>
        <source>%1 is already here, on another phone.</source>
        <translation>%1 è già qui, su un altro telefono.</translation>
    </message>
    <message>
        <source>That is me. Ask the host</source>
        <translation>Sono io. Chiedi a chi ospita</translation>
    </message>
    <message>
        <source>Use another name</source>
        <translation>Usa un altro nome</translation>
    </message>
    <message>
        <source>%1 is on another phone now.</source>
        <translation>%1 ora è su un altro telefono.</translation>
    </message>
    <message>
        <source>You’re in. Watch the laptop: the host is picking a game.</source>
        <translation>Ci sei. Guarda il portatile: chi ospita sta scegliendo un gioco.</translation>
    </message>
    <message>
        <source>You’re in. Watch the laptop: this game is played there.</source>
        <translation>Ci sei. Guarda il portatile: questo gioco si gioca lì.</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, con %2</translation>
    </message>
    <message>
        <source>Tap your name, or type it.</source>
        <translation>Tocca il tuo nome, o scrivilo.</translation>
    </message>
    <message>
        <source>Nobody has scored.</source>
        <translation>Nessuno ha fatto punti.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Il tuo nome</translation>
    </message>
    <message>
        <source>Double points, and a rare charm</source>
        <translation>Punti doppi e un amuleto raro</translation>
    </message>
    <message>
        <source>A charm</source>
        <translation>Un amuleto</translation>
    </message>
    <message>
        <source>A life back, and a charm</source>
        <translation>Una vita indietro e un amuleto</translation>
    </message>
    <message>
        <source>The room as it is.</source>
        <translation>La stanza così com’è.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The frame has moved to the best square.</source>
        <translation>La cornice è ora sulla casella migliore.</translation>
    </message>
    <message>
        <source>Click any square, or use the arrows.</source>
        <translation>Clicca una casella o usa le frecce.</translation>
    </message>
    <message>
        <source>Spare token</source>
        <translation>Gettone extra</translation>
    </message>
    <message>
        <source>Goes well with what you have: %1</source>
        <translation>Va bene con ciò che hai: %1</translation>
    </message>
    <message>
        <source>Goes well with: %1</source>
        <translation>Va bene con: %1</translation>
    </message>
    <message>
        <source>A trick changes one die, for one token. The squares that tricks reach are lit, with their cost.</source>
        <translation>Un trucco cambia un dado, per un gettone. Le caselle raggiungibili si accendono, con il costo.</translation>
    </message>
    <message>
        <source>Each room gives you fresh tokens, and you can earn more. One turns a die up or down, swaps the dice or rerolls one.</source>
        <translation>Ogni stanza dà nuovi gettoni, e puoi guadagnarne altri. Uno alza o abbassa un dado, li scambia o ne ritira uno.</translation>
    </message>
    <message>
        <source>Where the path forks, the safe way gives back a lost life. The rich way is harder, pays double and offers rare charms.</source>
        <translation>A un bivio, la via sicura ridà una vita. Quella ricca è più dura, rende il doppio e offre amuleti rari.</translation>
    </message>
    <message>
        <source>Your best so far!</source>
        <translation>Il tuo record!</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Il tuo record: %1</translation>
    </message>
    <message>
        <source>Tokens left: %1</source>
        <translation>Gettoni rimasti: %1</translation>
    </message>
    <message>
        <source>Opponent beaten</source>
        <translation>Avversario battuto</translation>
    </message>
    <message>
        <source>A life back</source>
        <translation>Una vita indietro</translation>
    </message>
    <message>
        <source>Won thanks to: %1</source>
        <translation>Vinto grazie a: %1</translation>
    </message>
    <message>
        <source>Rooms won: %1</source>
        <translation>Stanze vinte: %1</translation>
    </message>
    <message>
        <source>The board shows what each face would bring.</source>
        <translation>Il tabellone mostra l’effetto di ogni faccia.</translation>
    </message>
    <message>
        <source>%1 in %2 to win.</source>
        <translation>%1 su %2 per vincere.</translation>
    </message>
    <message>
        <source>%1 in %2 to lose.</source>
        <translation>%1 su %2 per perdere.</translation>
    </message>
    <message>
        <source>Keep, and spend no token</source>
        <translation>Tieni, senza gettoni</translation>
    </message>
    <message numerus="yes">
        <source>%n tokens</source>
        <translation>
            <numerusform>%n gettone</numerusform>
            <numerusform>%n gettoni</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is just as good.</source>
        <translation>«%1» vale altrettanto.</translation>
    </message>
    <message>
        <source>It wins the round at once.</source>
        <translation>Vince subito la partita.</translation>
    </message>
    <message>
        <source>“%1” loses the round at once.</source>
        <translation>«%1» perde subito la partita.</translation>
    </message>
    <message>
        <source>%1 of the die’s %2 faces let you win at once.</source>
        <translation>Con %1 delle %2 facce del dado vinci subito.</translation>
    </message>
    <message>
        <source>%1 of the die’s %2 faces do better than “%3”.</source>
        <translation>Con %1 delle %2 facce del dado fai meglio di «%3».</translation>
    </message>
    <message>
        <source>“%1” costs a token, and %2 of the die’s %3 faces leave you worse off.</source>
        <translation>«%1» costa un gettone, e con %2 delle %3 facce ci rimetti.</translation>
    </message>
    <message>
        <source>It leaves you better placed for the throws that follow than “%1” does.</source>
        <translation>Per i prossimi lanci ti mette meglio di «%1».</translation>
    </message>
    <message numerus="yes">
        <source>You earn %n tokens.</source>
        <translation>
            <numerusform>Guadagni %n gettone.</numerusform>
            <numerusform>Guadagni %n gettoni.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board shows where the throw leads. K plays it so, for free.</source>
        <translation>Il tabellone mostra dove porta il lancio. K lo gioca così, gratis.</translation>
    </message>
    <message>
        <source>Lit squares</source>
        <translation>Caselle accese</translation>
    </message>
    <message>
        <source>Tokens swap the dice, or do tricks, to reach them. Point at one or use the arrows, then click or press Space.</source>
        <translation>I gettoni ci arrivano con scambi o trucchi. Indicane una o usa le frecce, poi clicca o premi Spazio.</translation>
    </message>
    <message>
        <source>One token throws a die again. Point at the die to see what it may bring, and click it.</source>
        <translation>Un gettone ritira un dado. Indicalo per vedere cosa può dare, e clicca.</translation>
    </message>
    <message>
        <source>H shows the best choice, and says why. U undoes a step. Both mark the round as helped.</source>
        <translation>H mostra la scelta migliore e dice perché. U annulla un passo. Entrambi contano come aiuto.</translation>
    </message>
    <message>
        <source>Win for %1</source>
        <translation>Vinci con %1</translation>
    </message>
    <message>
        <source>Spend %1</source>
        <translation>Spendi %1</translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation>Casella %1</translation>
    </message>
    <message>
        <source>Land on the milk to earn two tokens. Each cheese that the mouse eats earns you one.</source>
        <translation>Atterra sul latte per due gettoni. Ogni formaggio che il topo mangia te ne dà uno.</translation>
    </message>
    <message>
        <source>Land on a red rug, and you slide off its far end.</source>
        <translation>Su un tappeto rosso scivoli fin oltre la sua fine.</translation>
    </message>
    <message>
        <source>The mouse cannot run past the blocks: it stops on them.</source>
        <translation>Il topo non supera i cubi: si ferma lì.</translation>
    </message>
    <message>
        <source>A mouse that lands on one secret door comes out of the other.</source>
        <translation>Un topo che atterra su una porta segreta esce dall’altra.</translation>
    </message>
    <message>
        <source>Whoever lands on soap slides two squares further.</source>
        <translation>Chi atterra sul sapone scivola avanti di due caselle.</translation>
    </message>
    <message>
        <source>The mouse cannot be caught on a dark square.</source>
        <translation>Su una casella buia il topo non si può prendere.</translation>
    </message>
    <message>
        <source>After a throw, tokens can take you or the mouse to a lit square. Point at one to see.</source>
        <translation>Dopo il lancio, i gettoni portano te o il topo su una casella illuminata. Indicane una.</translation>
    </message>
    <message>
        <source>Steer the mouse onto a trap: it misses a move, while you close in.</source>
        <translation>Guida il topo in una trappola: salta una mossa mentre ti avvicini.</translation>
    </message>
    <message>
        <source>A mouse that lands on you is caught too, so let it come up behind you.</source>
        <translation>Anche un topo che atterra su di te è preso: lascialo arrivare da dietro.</translation>
    </message>
    <message>
        <source>You do not fit in a mousehole: you back off two squares, which may be just what you need.</source>
        <translation>Non entri in una tana: arretri di due caselle, e può farti comodo.</translation>
    </message>
    <message>
        <source>Dodging a cheese costs a token, and allowing one earns a token. Only the last cheese loses.</source>
        <translation>Evitare un formaggio costa un gettone, concederlo ne dà uno. Si perde solo con l’ultimo.</translation>
    </message>
    <message>
        <source>Point at a lit square: the small marks show the catches and cheeses of the next throw.</source>
        <translation>Indica una casella illuminata: i segni mostrano prese e formaggi del prossimo lancio.</translation>
    </message>
    <message>
        <source>When no lit square will do, a reroll may. Point at its button to see what it can bring.</source>
        <translation>Se nessuna casella illuminata va bene, prova a ritirare. Indica il pulsante per vedere.</translation>
    </message>
    <message>
        <source>A win that takes two or three tokens is not marked. Look for it before you keep.</source>
        <translation>Una vittoria da due o tre gettoni non è segnata. Cercala prima di tenere.</translation>
    </message>
    <message>
        <source>The mouse dares not eat within %1 squares of where you stand.</source>
        <translation>Il topo non osa mangiare entro %1 caselle da te.</translation>
    </message>
    <message>
        <source>Each cheese that the mouse eats earns you an extra token.</source>
        <translation>Ogni formaggio che il topo mangia ti dà un gettone in più.</translation>
    </message>
    <message>
        <source>Two more tokens in every room, but there is no milk.</source>
        <translation>Due gettoni in più in ogni stanza, ma niente latte.</translation>
    </message>
    <message>
        <source>On a 6, you catch the mouse just by passing it, unless it is in a hole.</source>
        <translation>Con un 6 prendi il topo passandogli sopra, se non è in una tana.</translation>
    </message>
    <message>
        <source>In every room, set a trap on any square.</source>
        <translation>In ogni stanza, metti una trappola su una casella a scelta.</translation>
    </message>
    <message>
        <source>In every room, cover the cheese on any three squares in a row.</source>
        <translation>In ogni stanza, copri il formaggio di tre caselle di fila.</translation>
    </message>
    <message>
        <source>Every mousehole is boarded up, and becomes a trap.</source>
        <translation>Ogni tana viene sbarrata e diventa una trappola.</translation>
    </message>
    <message>
        <source>When she moves on two equal dice, the Duchess eats on any square but a trap.</source>
        <translation>Se muove con due dadi uguali, la Duchessa mangia ovunque, tranne in trappola.</translation>
    </message>
    <message>
        <source>When he runs a 6, the Mouse King eats on any square but a trap.</source>
        <translation>Se corre un 6, il Re dei Topi mangia ovunque, tranne in trappola.</translation>
    </message>
    <message>
        <source>The milk is gone.</source>
        <translation>Il latte è finito.</translation>
    </message>
    <message>
        <source>Milk. Land here, and you earn %1 tokens.</source>
        <translation>Latte. Atterra qui e guadagni %1 gettoni.</translation>
    </message>
    <message>
        <source>Blocks. The mouse cannot run past them.</source>
        <translation>Cubi. Il topo non può superarli.</translation>
    </message>
    <message>
        <source>Secret door. A mouse that lands here comes out of the other one.</source>
        <translation>Porta segreta. Un topo che atterra qui esce dall’altra.</translation>
    </message>
    <message>
        <source>Soap. Whoever lands here slides two squares further.</source>
        <translation>Sapone. Chi atterra qui scivola avanti di due caselle.</translation>
    </message>
    <message>
        <source>Rug. If you land here, you slide off its far end.</source>
        <translation>Tappeto. Se atterri qui, scivoli fin oltre la sua fine.</translation>
    </message>
    <message>
        <source>Dark. The mouse cannot be caught here.</source>
        <translation>Buio. Qui il topo non si può prendere.</translation>
    </message>
    <message>
        <source>Mousehole. You are slim enough to follow the mouse in.</source>
        <translation>Tana. Sei abbastanza snello da seguirci il topo.</translation>
    </message>
    <message>
        <source>Mousetrap. A mouse that lands here misses two moves.</source>
        <translation>Trappola. Un topo che atterra qui salta due mosse.</translation>
    </message>
    <message>
        <source>You slide along the rug.</source>
        <translation>Scivoli sul tappeto.</translation>
    </message>
    <message>
        <source>You slip on the soap.</source>
        <translation>Scivoli sul sapone.</translation>
    </message>
    <message>
        <source>The mouse slips on the soap.</source>
        <translation>Il topo scivola sul sapone.</translation>
    </message>
    <message>
        <source>The blocks stop the mouse.</source>
        <translation>I cubi fermano il topo.</translation>
    </message>
    <message>
        <source>The mouse takes the secret door.</source>
        <translation>Il topo usa la porta segreta.</translation>
    </message>
    <message numerus="yes">
        <source>After %n throws in 36, only a reroll could save you.</source>
        <translation>
            <numerusform>Dopo %n lancio su 36 ti salva solo ritirare.</numerusform>
            <numerusform>Dopo %n lanci su 36 ti salva solo ritirare.</numerusform>
        </translation>
    </message>
    <message>
        <source>The mouse runs into you. You win!</source>
        <translation>Il topo ti finisce addosso. Vinci!</translation>
    </message>
    <message>
        <source>You catch the mouse!</source>
        <translation>Prendi il topo!</translation>
    </message>
    <message>
        <source>The mouse eats its last cheese, and you lose.</source>
        <translation>Il topo mangia l’ultimo formaggio, e perdi.</translation>
    </message>
    <message>
        <source>The mouse stays where it is.</source>
        <translation>Il topo resta dov’è.</translation>
    </message>
    <message>
        <source>The mouse eats nothing.</source>
        <translation>Il topo non mangia nulla.</translation>
    </message>
    <message>
        <source>The mouse eats a cheese.</source>
        <translation>Il topo mangia un formaggio.</translation>
    </message>
    <message>
        <source>The mouse runs into a trap.</source>
        <translation>Il topo finisce in trappola.</translation>
    </message>
    <message numerus="yes">
        <source>Next turn, %n throws in 36 catch it.</source>
        <translation>
            <numerusform>Poi, %n lancio su 36 lo prende.</numerusform>
            <numerusform>Poi, %n lanci su 36 lo prendono.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next turn, no throw can catch it.</source>
        <translation>Poi, nessun lancio lo prende.</translation>
    </message>
    <message>
        <source>It cannot move or eat.</source>
        <translation>Non può muoversi né mangiare.</translation>
    </message>
    <message>
        <source>It can reach no cheese.</source>
        <translation>Non arriva a nessun formaggio.</translation>
    </message>
    <message>
        <source>It keeps the mouse from a cheese.</source>
        <translation>Così il topo perde un formaggio.</translation>
    </message>
    <message>
        <source>From there the mouse has cheese on %1 of its six squares, against %2.</source>
        <translation>Da lì il topo ha formaggio su %1 delle sue sei caselle, contro %2.</translation>
    </message>
    <message>
        <source>From there the mouse eats on %1 of the next 36 throws, against %2.</source>
        <translation>Da lì il topo mangia con %1 dei 36 lanci possibili, contro %2.</translation>
    </message>
    <message>
        <source>The treasure is heaped in the middle. Each throw that you keep as it fell earns a token.</source>
        <translation>Il tesoro è ammucchiato al centro. Ogni lancio tenuto così com’è dà un gettone.</translation>
    </message>
    <message>
        <source>Treasure waits at the top of the ladder, and eaters at its foot.</source>
        <translation>In cima alla scala ci sono tesori, in fondo mangiapunti.</translation>
    </message>
    <message>
        <source>Two rails of treasure cross the cave from corner to corner.</source>
        <translation>Due binari di tesori attraversano la grotta da angolo ad angolo.</translation>
    </message>
    <message>
        <source>The mushrooms grow: they are worth 5 more with each turn, up to 15.</source>
        <translation>I funghi crescono: valgono 5 in più a ogni turno, fino a 15.</translation>
    </message>
    <message>
        <source>The water rises a row with each turn, until the three richest rows are gone.</source>
        <translation>L’acqua sale di una fila a turno, fino a coprire le tre più ricche.</translation>
    </message>
    <message>
        <source>Every chest holds 15, but has an eater or a monster beside it.</source>
        <translation>Ogni forziere vale 15, ma ha accanto un mangiapunti o un mostro.</translation>
    </message>
    <message>
        <source>After a throw, tokens can take you to a lit square. Point at one to see what it pays.</source>
        <translation>Dopo il lancio, i gettoni ti portano su una casella illuminata. Indicane una per vedere quanto rende.</translation>
    </message>
    <message>
        <source>Crossed swords start a battle. The higher die wins, and tokens can turn either die.</source>
        <translation>Le spade incrociate sono un duello. Vince il dado più alto, e i gettoni li girano entrambi.</translation>
    </message>
    <message>
        <source>A curse sets a number on fire: for three throws, that row costs 5.</source>
        <translation>La iella incendia un numero: per tre lanci quella fila costa 5.</translation>
    </message>
    <message>
        <source>One token swaps the dice, which can take you right across the board.</source>
        <translation>Un gettone scambia i dadi, e può portarti dall’altra parte del tabellone.</translation>
    </message>
    <message>
        <source>Keep your early throws and save up tokens, for when they buy the most.</source>
        <translation>Tieni i primi lanci e risparmia gettoni per quando rendono di più.</translation>
    </message>
    <message>
        <source>Here it pays to spend early, while the best chests are dry.</source>
        <translation>Qui conviene spendere presto, finché i forzieri migliori sono all’asciutto.</translation>
    </message>
    <message>
        <source>Every chest of 5 is worth 10.</source>
        <translation>Ogni forziere da 5 vale 10.</translation>
    </message>
    <message>
        <source>The Glutton sits on every eater’s square, and takes twice as much.</source>
        <translation>Il Ghiottone siede su ogni casella di mangiapunti e prende il doppio.</translation>
    </message>
    <message>
        <source>One turn fewer.</source>
        <translation>Un turno in meno.</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>Una casella vuota</translation>
    </message>
    <message>
        <source>An eater</source>
        <translation>Un mangiapunti</translation>
    </message>
    <message>
        <source>A battle for %1</source>
        <translation>Un duello da %1</translation>
    </message>
    <message>
        <source>A curse that burns the %1s</source>
        <translation>Una maledizione che brucia i %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Pari</translation>
    </message>
    <message>
        <source>You beat the monster</source>
        <translation>Batti il mostro</translation>
    </message>
    <message>
        <source>The monster beats you</source>
        <translation>Il mostro ti batte</translation>
    </message>
    <message>
        <source>Under water. Nothing happens here.</source>
        <translation>Sott’acqua. Qui non succede nulla.</translation>
    </message>
    <message>
        <source>Mushrooms. They will be worth 5 next turn.</source>
        <translation>Funghi. Varranno 5 al prossimo turno.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tu</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Mostro</translation>
    </message>
    <message>
        <source>your die</source>
        <translation>il tuo</translation>
    </message>
    <message>
        <source>%1, in fire</source>
        <translation>%1, in fiamme</translation>
    </message>
    <message>
        <source>Then you throw against the monster.</source>
        <translation>Poi tiri contro il mostro.</translation>
    </message>
    <message numerus="yes">
        <source>Next, %n throws in %1 win.</source>
        <translation>
            <numerusform>Poi vince %n lancio su %1.</numerusform>
            <numerusform>Poi vincono %n lanci su %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves you %1 points richer.</source>
        <translation>Ti lascia %1 punti in più.</translation>
    </message>
    <message>
        <source>From there you lose points on %1 of the next %2 throws, against %3.</source>
        <translation>Da lì perdi punti con %1 dei %2 lanci possibili, contro %3.</translation>
    </message>
    <message>
        <source>%1 (has left)</source>
        <translation>%1 (non c’è più)</translation>
    </message>
    <message>
        <source>Pictures, please</source>
        <translation>Con le figure</translation>
    </message>
    <message>
        <source>%1, %2 min, counts double</source>
        <translation>%1, %2 min, vale doppio</translation>
    </message>
    <message>
        <source>Plays with…</source>
        <translation>Gioca con…</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Con %1</translation>
    </message>
    <message>
        <source>anybody</source>
        <translation>chiunque</translation>
    </message>
    <message>
        <source>Which language is yours?</source>
        <translation>Qual è la tua lingua?</translation>
    </message>
    <message>
        <source>Who is to be in your team?</source>
        <translation>Chi vuoi in squadra con te?</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Altro</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Un’altra partita</translation>
    </message>
    <message>
        <source>Between rounds, T switches on tokens, which change a throw. The goal gets harder to match.</source>
        <translation>Tra una partita e l’altra, T attiva i gettoni, che cambiano un tiro. In cambio, vincere è più difficile.</translation>
    </message>
    <message>
        <source>Options has other rules, the log, codes and the animation speed. Your round is always saved.</source>
        <translation>In Opzioni trovi altre regole, il registro, i codici e la velocità. La partita è sempre salvata.</translation>
    </message>
    <message>
        <source>Tokens, and more ways to play</source>
        <translation>Gettoni e altri modi di giocare</translation>
    </message>
    <message>
        <source>On the menu: eight rooms, three lives, and a charm for each win.</source>
        <translation>Nel menu: otto stanze, tre vite e un amuleto per ogni vittoria.</translation>
    </message>
    <message>
        <source>Also on the menu: everyone gets the same board and dice, and a grade for their choices.</source>
        <translation>Sempre nel menu: stesso tabellone e stessi dadi per tutti, e un voto per le scelte.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Tiri</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>I dadi sono onesti?</translation>
    </message>
    <message>
        <source>Tokens: on</source>
        <translation>Gettoni: sì</translation>
    </message>
    <message>
        <source>Tokens: off</source>
        <translation>Gettoni: no</translation>
    </message>
    <message>
        <source>Want a say in the dice? Press T for tokens.</source>
        <translation>Vuoi dire la tua sui dadi? Premi T per i gettoni.</translation>
    </message>
    <message>
        <source>A win: %1. Playing alone scores 1, once in each game.</source>
        <translation>Una vittoria: %1. Giocare da soli vale 1, una volta per gioco.</translation>
    </message>
    <message>
        <source>Turned the odds with a single choice</source>
        <translation>Ha cambiato le sorti con una scelta</translation>
    </message>
    <message>
        <source>Had the dice on their side</source>
        <translation>Aveva i dadi dalla sua parte</translation>
    </message>
    <message>
        <source>All %1 of them</source>
        <translation>Tutti e %1</translation>
    </message>
    <message>
        <source>Still in the tournament: %1</source>
        <translation>Ancora in gara: %1</translation>
    </message>
    <message>
        <source>Watch the laptop!</source>
        <translation>Guarda il portatile!</translation>
    </message>
    <message>
        <source>My certificate</source>
        <translation>Il mio diploma</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Razzo</translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places in the standings</source>
        <translation>
            <numerusform>Ha scalato un posto in classifica</numerusform>
            <numerusform>Ha scalato %n posti in classifica</numerusform>
        </translation>
    </message>
    <message>
        <source>Giant killer</source>
        <translation>Ammazzagiganti</translation>
    </message>
    <message numerus="yes">
        <source>Beat the champion in %n games</source>
        <translation>
            <numerusform>Ha battuto il campione in un gioco</numerusform>
            <numerusform>Ha battuto il campione in %n giochi</numerusform>
        </translation>
    </message>
    <message>
        <source>Flying start</source>
        <translation>Partenza lampo</translation>
    </message>
    <message>
        <source>Led the whole party after the first game</source>
        <translation>Era in testa dopo il primo gioco</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>Per un soffio</translation>
    </message>
    <message numerus="yes">
        <source>Was right behind the winners %n times</source>
        <translation>
            <numerusform>Subito dietro ai vincitori</numerusform>
            <numerusform>%n volte subito dietro ai vincitori</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect manners</source>
        <translation>Dopo di voi!</translation>
    </message>
    <message numerus="yes">
        <source>Let everybody else go first, %n times</source>
        <translation>
            <numerusform>Ha fatto passare tutti gli altri</numerusform>
            <numerusform>Ha fatto passare tutti gli altri %n volte</numerusform>
        </translation>
    </message>
    <message>
        <source>Champions of the night</source>
        <translation>Campioni della serata</translation>
    </message>
    <message>
        <source>Next you play %1 or %2.</source>
        <translation>Poi giochi contro %1 o %2.</translation>
    </message>
    <message>
        <source>Your team is out.</source>
        <translation>La tua squadra è fuori.</translation>
    </message>
    <message>
        <source>Next you play %1.</source>
        <translation>Poi giochi contro %1.</translation>
    </message>
    <message>
        <source>Back the winners, for a point</source>
        <translation>Punta su chi vince: un punto</translation>
    </message>
    <message>
        <source>You backed the winners: a point for you!</source>
        <translation>Hai puntato bene: un punto per te!</translation>
    </message>
    <message>
        <source>You back %1.</source>
        <translation>Punti su %1.</translation>
    </message>
    <message>
        <source>One of you is the mouse. The others are cats.</source>
        <translation>Uno di voi è il topo. Gli altri sono gatti.</translation>
    </message>
    <message>
        <source>The dice light three squares.</source>
        <translation>I dadi accendono tre caselle.</translation>
    </message>
    <message>
        <source>The mouse secretly picks one. Each cat guesses.</source>
        <translation>Il topo ne sceglie una in segreto. I gatti indovinano.</translation>
    </message>
    <message>
        <source>A cat that is right scores twice the square’s coins.</source>
        <translation>Il gatto che indovina prende il doppio delle monete della casella.</translation>
    </message>
    <message>
        <source>The mouse scores them for each cat that is wrong.</source>
        <translation>Il topo le prende per ogni gatto che sbaglia.</translation>
    </message>
    <message>
        <source>Take turns as the mouse. Most points wins.</source>
        <translation>A turno fate il topo. Vince chi ha più punti.</translation>
    </message>
    <message>
        <source>Cat magnet</source>
        <translation>Calamita per gatti</translation>
    </message>
    <message numerus="yes">
        <source>Was caught by %n cats at once</source>
        <translation>
            <numerusform>Un gatto addosso</numerusform>
            <numerusform>%n gatti addosso in un colpo</numerusform>
        </translation>
    </message>
    <message>
        <source>Sixth sense</source>
        <translation>Sesto senso</translation>
    </message>
    <message numerus="yes">
        <source>Was the only cat to guess right, %n times</source>
        <translation>
            <numerusform>Unico gatto a indovinare</numerusform>
            <numerusform>Unico gatto a indovinare, %n volte</numerusform>
        </translation>
    </message>
    <message>
        <source>Ghost hunter</source>
        <translation>Acchiappafantasmi</translation>
    </message>
    <message numerus="yes">
        <source>Pounced on thin air %n times</source>
        <translation>
            <numerusform>Un balzo a vuoto</numerusform>
            <numerusform>%n balzi a vuoto</numerusform>
        </translation>
    </message>
    <message>
        <source>Trap inspector</source>
        <translation>Collaudo trappole</translation>
    </message>
    <message numerus="yes">
        <source>Ran straight into %n traps</source>
        <translation>
            <numerusform>Di corsa dentro una trappola</numerusform>
            <numerusform>Di corsa dentro %n trappole</numerusform>
        </translation>
    </message>
    <message>
        <source>Cheese lover</source>
        <translation>Fan del formaggio</translation>
    </message>
    <message numerus="yes">
        <source>Went for the cheese %n times</source>
        <translation>
            <numerusform>Non ha resistito al formaggio</numerusform>
            <numerusform>%n corse al formaggio</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide and squeak</source>
        <translation>Nascondino</translation>
    </message>
    <message numerus="yes">
        <source>Dived into a mousehole %n times</source>
        <translation>
            <numerusform>Un tuffo nella tana</numerusform>
            <numerusform>%n tuffi nella tana</numerusform>
        </translation>
    </message>
    <message>
        <source>With tokens you can change throws, but the mouse needs only %1 cheeses, not %2.</source>
        <translation>Con i gettoni cambi i tiri, ma al topo bastano %1 formaggi, non %2.</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <translation>En plein</translation>
    </message>
    <message numerus="yes">
        <source>Won with all four hands at once, %n times</source>
        <translation>
            <numerusform>Ha vinto con tutte e quattro le mani</numerusform>
            <numerusform>Ha vinto %n volte con tutte e quattro le mani</numerusform>
        </translation>
    </message>
    <message>
        <source>All thumbs</source>
        <translation>Mani di burro</translation>
    </message>
    <message numerus="yes">
        <source>Lost with all four hands at once, %n times</source>
        <translation>
            <numerusform>Ha perso con tutte e quattro le mani</numerusform>
            <numerusform>Ha perso %n volte con tutte e quattro le mani</numerusform>
        </translation>
    </message>
    <message>
        <source>Sleight of hand</source>
        <translation>Gioco di prestigio</translation>
    </message>
    <message numerus="yes">
        <source>Stole %n rounds with a swap</source>
        <translation>
            <numerusform>Ha rubato una mano con uno scambio</numerusform>
            <numerusform>Ha rubato %n mani con uno scambio</numerusform>
        </translation>
    </message>
    <message>
        <source>Too clever by half</source>
        <translation>Troppa furbizia</translation>
    </message>
    <message numerus="yes">
        <source>Swapped %n rounds away</source>
        <translation>
            <numerusform>Ha regalato una mano con uno scambio</numerusform>
            <numerusform>Ha regalato %n mani con uno scambio</numerusform>
        </translation>
    </message>
    <message>
        <source>By a tentacle</source>
        <translation>Per un tentacolo</translation>
    </message>
    <message>
        <source>Lost a match by a single round</source>
        <translation>Ha perso una partita per una sola mano</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Telepatia</translation>
    </message>
    <message numerus="yes">
        <source>Showed the same as the hand opposite %n times</source>
        <translation>
            <numerusform>Stesso segno della mano di fronte</numerusform>
            <numerusform>%n volte lo stesso segno della mano di fronte</numerusform>
        </translation>
    </message>
    <message>
        <source>Walking fortress</source>
        <translation>Fortezza vivente</translation>
    </message>
    <message numerus="yes">
        <source>Raised %n shields in one match</source>
        <translation>
            <numerusform>Uno scudo in una partita</numerusform>
            <numerusform>%n scudi in una partita</numerusform>
        </translation>
    </message>
    <message>
        <source>Hocus-pocus</source>
        <translation>Abracadabra</translation>
    </message>
    <message numerus="yes">
        <source>Cast %n spells in one match</source>
        <translation>
            <numerusform>Una magia in una partita</numerusform>
            <numerusform>%n magie in una partita</numerusform>
        </translation>
    </message>
    <message>
        <source>Swashbuckler</source>
        <translation>Cappa e spada</translation>
    </message>
    <message numerus="yes">
        <source>Drew %n swords in one match</source>
        <translation>
            <numerusform>Una spada in una partita</numerusform>
            <numerusform>%n spade in una partita</numerusform>
        </translation>
    </message>
    <message>
        <source>Fingers crossed</source>
        <translation>Dita incrociate</translation>
    </message>
    <message numerus="yes">
        <source>Trusted to %n talismans in one match</source>
        <translation>
            <numerusform>Un talismano in una partita</numerusform>
            <numerusform>%n talismani in una partita</numerusform>
        </translation>
    </message>
    <message>
        <source>Each team secretly picks four symbols.</source>
        <translation>Ogni squadra sceglie in segreto quattro simboli.</translation>
    </message>
    <message>
        <source>Win more hands, and you take the round.</source>
        <translation>Chi vince più mani prende la manche.</translation>
    </message>
    <message>
        <source>A tie? You may swap that hand with another of yours.</source>
        <translation>Pareggio? Potete scambiare quella mano con un’altra delle vostre.</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Il computer</translation>
    </message>
    <message>
        <source>Against the computer, alone or as a pair</source>
        <translation>Contro il computer, da soli o in coppia</translation>
    </message>
    <message>
        <source>A duel of hand signs in pairs, with four hands a side. The winners go on.</source>
        <translation>Un duello di gesti a coppie, con quattro mani per parte. Chi vince va avanti.</translation>
    </message>
    <message>
        <source>A duel of hand signs, with four hands a side.</source>
        <translation>Un duello di gesti, con quattro mani per parte.</translation>
    </message>
    <message>
        <source>Play with your arms.</source>
        <translation>Giocate con le braccia.</translation>
    </message>
    <message>
        <source>Stop refereeing</source>
        <translation>Smetti di arbitrare</translation>
    </message>
    <message>
        <source>A duel of hand signs for two teams with four hands each. All eight hands are shown at once, and the team that wins more of them takes the round.</source>
        <translation>Un duello di gesti per due squadre con quattro mani ciascuna. Le otto mani si mostrano insieme, e la squadra che ne vince di più prende la manche.</translation>
    </message>
    <message>
        <source>Does one not fit? Tap it to object.</source>
        <translation>Uno non va bene? Toccalo e contesta.</translation>
    </message>
    <message>
        <source>No way!</source>
        <translation>Macché!</translation>
    </message>
    <message>
        <source>Which is the find of the night?</source>
        <translation>Qual è la trovata della serata?</translation>
    </message>
    <message>
        <source>Tap your favourite.</source>
        <translation>Tocca la tua preferita.</translation>
    </message>
    <message>
        <source>Enter another of my finds</source>
        <translation>Presenta un altro dei miei</translation>
    </message>
    <message>
        <source>%1: empty-handed!</source>
        <translation>%1: a mani vuote!</translation>
    </message>
    <message>
        <source>%1, hold up your finds!</source>
        <translation>%1, mostra i tuoi oggetti!</translation>
    </message>
    <message>
        <source>%1, hold up all your finds!</source>
        <translation>%1, mostrate i vostri oggetti!</translation>
    </message>
    <message>
        <source>Show the object. Does it fit?</source>
        <translation>Mostra l’oggetto. Va bene?</translation>
    </message>
    <message>
        <source>%1 objects! Does it fit?</source>
        <translation>%1 contesta! Va bene?</translation>
    </message>
    <message>
        <source>A tie, so it stands!</source>
        <translation>Pareggio, quindi vale!</translation>
    </message>
    <message>
        <source>Thrown out, %1 to %2!</source>
        <translation>Bocciato, %1 a %2!</translation>
    </message>
    <message>
        <source>It stands, %1 to %2!</source>
        <translation>Vale, %1 a %2!</translation>
    </message>
    <message>
        <source>Find of the night: %1</source>
        <translation>Trovata della serata: %1</translation>
    </message>
    <message>
        <source>Worth a try</source>
        <translation>Bel tentativo</translation>
    </message>
    <message numerus="yes">
        <source>Brought %n things that fooled nobody</source>
        <translation>
            <numerusform>Un oggetto che non ha convinto</numerusform>
            <numerusform>%n oggetti che non hanno convinto</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved by the bell</source>
        <translation>Colpo di campana</translation>
    </message>
    <message numerus="yes">
        <source>Won %n challenges</source>
        <translation>
            <numerusform>Ha vinto una sfida</numerusform>
            <numerusform>Ha vinto %n sfide</numerusform>
        </translation>
    </message>
    <message>
        <source>The long way round</source>
        <translation>Il giro lungo</translation>
    </message>
    <message numerus="yes">
        <source>Searched for %n seconds, and did not give up</source>
        <translation>
            <numerusform>Ha cercato per un secondo senza arrendersi</numerusform>
            <numerusform>Ha cercato per %n secondi senza arrendersi</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is too hard</source>
        <translation>Niente è difficile</translation>
    </message>
    <message numerus="yes">
        <source>Found something for %n red cards</source>
        <translation>
            <numerusform>Ha risolto una carta rossa</numerusform>
            <numerusform>Ha risolto %n carte rosse</numerusform>
        </translation>
    </message>
    <message>
        <source>Hard to please</source>
        <translation>Gusti difficili</translation>
    </message>
    <message numerus="yes">
        <source>Threw away %n cards</source>
        <translation>
            <numerusform>Ha scartato una carta</numerusform>
            <numerusform>Ha scartato %n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect house guest</source>
        <translation>Ospite ideale</translation>
    </message>
    <message>
        <source>Left everything exactly where it was</source>
        <translation>Ha lasciato tutto esattamente dov’era</translation>
    </message>
    <message>
        <source>Find of the night</source>
        <translation>Trovata della serata</translation>
    </message>
    <message>
        <source>Crowd pleaser</source>
        <translation>Successo di pubblico</translation>
    </message>
    <message>
        <source>Silver tongue</source>
        <translation>Parlantina d’oro</translation>
    </message>
    <message>
        <source>Smooth talker</source>
        <translation>Bella parlantina</translation>
    </message>
    <message numerus="yes">
        <source>Talked the room into %n doubtful finds</source>
        <translation>
            <numerusform>Ha salvato %n oggetto dubbio</numerusform>
            <numerusform>Ha salvato %n oggetti dubbi</numerusform>
        </translation>
    </message>
    <message>
        <source>Eagle eye</source>
        <translation>Occhio di falco</translation>
    </message>
    <message>
        <source>Hard to fool</source>
        <translation>Difficile da ingannare</translation>
    </message>
    <message numerus="yes">
        <source>Caught out %n wrong finds</source>
        <translation>
            <numerusform>Ha smascherato %n oggetto sbagliato</numerusform>
            <numerusform>Ha smascherato %n oggetti sbagliati</numerusform>
        </translation>
    </message>
    <message>
        <source>Everybody draws a card. There are no turns.</source>
        <translation>Tutti pescano una carta. Non ci sono turni.</translation>
    </message>
    <message>
        <source>Run and fetch one thing that fits it.</source>
        <translation>Corri a prendere un oggetto adatto.</translation>
    </message>
    <message>
        <source>Back with it? Press Found, and your pawn moves.</source>
        <translation>Ce l’hai? Premi «Trovato» e la tua pedina avanza.</translation>
    </message>
    <message>
        <source>A pawn over a line? All race for one card.</source>
        <translation>Una pedina oltre la linea? Tutti in gara per una carta.</translation>
    </message>
    <message>
        <source>Box 16 ends it. Then every find is judged.</source>
        <translation>Si finisce alla casella 16. Poi si giudica ogni oggetto.</translation>
    </message>
    <message>
        <source>Gentle: no hard cards</source>
        <translation>Dolce: senza carte difficili</translation>
    </message>
    <message>
        <source>Relaxed: draw from any deck</source>
        <translation>Rilassata: pesca da ogni mazzo</translation>
    </message>
    <message>
        <source>Extreme: harder as you advance</source>
        <translation>Estrema: più avanzi, più è dura</translation>
    </message>
    <message>
        <source>Count the votes</source>
        <translation>Conta i voti</translation>
    </message>
    <message>
        <source>They all stand</source>
        <translation>Valgono tutti</translation>
    </message>
    <message>
        <source>Clear the way, and leave anything sharp or fragile where it is.</source>
        <translation>Liberate il passaggio e lasciate stare ciò che è tagliente o fragile.</translation>
    </message>
    <message>
        <source>Off limits: %1</source>
        <translation>Vietato: %1</translation>
    </message>
    <message>
        <source>Box 16 ends the search. Show your finds. Anyone may object, and one that is voted out costs its value. Furthest ahead wins.</source>
        <translation>La casella 16 chiude la ricerca. Mostrate gli oggetti: uno bocciato ai voti costa il suo valore. Vince chi è più avanti.</translation>
    </message>
    <message>
        <source>With tokens you can change throws, but you have only %1 turns.</source>
        <translation>Con i gettoni cambi i tiri, ma hai solo %1 turni.</translation>
    </message>
    <message>
        <source>You all ride one cart, and the dice fill it with treasure.</source>
        <translation>Siete tutti su un carrello, e i dadi lo riempiono di tesori.</translation>
    </message>
    <message>
        <source>Then choose in secret: stay, or go home.</source>
        <translation>Poi scegli in segreto: restare o tornare a casa.</translation>
    </message>
    <message>
        <source>Whoever goes home scores all that is in the cart.</source>
        <translation>Chi torna a casa segna tutto ciò che c’è nel carrello.</translation>
    </message>
    <message>
        <source>Stay, and there may be more…</source>
        <translation>Se resti, potrebbe essercene di più…</translation>
    </message>
    <message>
        <source>…but on a red square, those aboard lose it all.</source>
        <translation>…ma su una casella rossa chi è a bordo perde tutto.</translation>
    </message>
    <message>
        <source>After six trips, the richest wins.</source>
        <translation>Dopo sei viaggi vince il più ricco.</translation>
    </message>
    <message>
        <source>Just one more throw</source>
        <translation>Ancora un tiro</translation>
    </message>
    <message>
        <source>Stayed aboard, and lost a haul of %1</source>
        <translation>Ancora a bordo, ha perso un bottino di %1</translation>
    </message>
    <message>
        <source>Dish of the day</source>
        <translation>Piatto del giorno</translation>
    </message>
    <message numerus="yes">
        <source>Was eaten %n times in one raid</source>
        <translation>
            <numerusform>In pasto al mostro</numerusform>
            <numerusform>%n volte in pasto al mostro</numerusform>
        </translation>
    </message>
    <message>
        <source>Nicely toasted</source>
        <translation>Ben cotto</translation>
    </message>
    <message numerus="yes">
        <source>Went up in flames %n times</source>
        <translation>
            <numerusform>Ha preso fuoco</numerusform>
            <numerusform>Ha preso fuoco %n volte</numerusform>
        </translation>
    </message>
    <message>
        <source>Close shave</source>
        <translation>Per un pelo</translation>
    </message>
    <message numerus="yes">
        <source>Got out one throw before disaster, %n times</source>
        <translation>
            <numerusform>A casa un tiro prima del disastro</numerusform>
            <numerusform>A casa un tiro prima del disastro, %n volte</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <translation>Nervi d’acciaio</translation>
    </message>
    <message numerus="yes">
        <source>Rode on all alone for %n throws</source>
        <translation>
            <numerusform>Ha proseguito in solitaria per un tiro</numerusform>
            <numerusform>Ha proseguito in solitaria per %n tiri</numerusform>
        </translation>
    </message>
    <message>
        <source>Home for tea</source>
        <translation>A casa per merenda</translation>
    </message>
    <message numerus="yes">
        <source>Was first to go home on %n trips</source>
        <translation>
            <numerusform>A casa prima degli altri in un viaggio</numerusform>
            <numerusform>A casa prima degli altri in %n viaggi</numerusform>
        </translation>
    </message>
    <message>
        <source>No clock this time.</source>
        <translation>Stavolta senza orologio.</translation>
    </message>
    <message>
        <source>A longer ring, and no milk.</source>
        <translation>Un anello più lungo, e niente latte.</translation>
    </message>
    <message>
        <source>Landing on doubles pays %1 more, but the target is 5 higher.</source>
        <translation>Atterrare con un doppio rende %1 in più, ma l’obiettivo sale di 5.</translation>
    </message>
    <message>
        <source>One more turn and one more token in every room.</source>
        <translation>Un turno e un gettone in più in ogni stanza.</translation>
    </message>
    <message>
        <source>Battles are for 15 and you win a tie, but you have one token fewer.</source>
        <translation>I duelli valgono 15 e vinci i pareggi, ma hai un gettone in meno.</translation>
    </message>
    <message>
        <source>In every room, turn any square, and the one that a swap leads to, into chests of 15.</source>
        <translation>In ogni stanza, trasforma una casella e quella del suo scambio in forzieri da 15.</translation>
    </message>
    <message>
        <source>In every room, turn any three squares in a row into chests of 15.</source>
        <translation>In ogni stanza, trasforma tre caselle di fila in forzieri da 15.</translation>
    </message>
    <message>
        <source>The Dragon keeps row 6 on fire: a 6 on the Square die always costs 5.</source>
        <translation>Il Drago tiene in fiamme la fila 6: un 6 sul dado Casella costa sempre 5.</translation>
    </message>
    <message>
        <source>Crystal ball</source>
        <translation>Sfera di cristallo</translation>
    </message>
    <message>
        <source>Backed the team that won the tournament</source>
        <translation>Ha puntato sui vincitori del torneo</translation>
    </message>
    <message>
        <source>Skip this</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>The mouse starts five squares further round, closer behind you.</source>
        <translation>Il topo parte cinque caselle più avanti, più vicino alle tue spalle.</translation>
    </message>
    <message>
        <source>You start with 15 points, up to half the target in all.</source>
        <translation>Parti con 15 punti, fino a metà obiettivo in tutto.</translation>
    </message>
    <message>
        <source>You start with 20 points, up to half the target. It costs two tokens.</source>
        <translation>20 punti di vantaggio, fino a metà obiettivo. Costa due gettoni.</translation>
    </message>
    <message>
        <source>Eaters take nothing, and the smallest become chests of 10.</source>
        <translation>I mangiapunti non prendono nulla, e i più piccoli diventano forzieri da 10.</translation>
    </message>
    <message>
        <source>One more token and 25 points to start with, but one turn fewer.</source>
        <translation>Un gettone in più e 25 punti iniziali, ma un turno in meno.</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>Totale: %1</translation>
    </message>
    <message>
        <source>Earlier rooms</source>
        <translation>Stanze precedenti</translation>
    </message>
    <message>
        <source>After that, no dice can win.</source>
        <translation>Dopo, nessun lancio può vincere.</translation>
    </message>
    <message>
        <source>“%1” gains a little now, but leaves fewer tokens to mend a worse throw.</source>
        <translation>«%1» rende un po’ ora, ma lascia meno gettoni per rimediare a un lancio peggiore.</translation>
    </message>
    <message>
        <source>“%1” gains nothing now, and leaves fewer tokens to mend a bad throw.</source>
        <translation>«%1» non rende nulla ora e lascia meno gettoni per rimediare a un brutto lancio.</translation>
    </message>
    <message>
        <source>Next: your first win with tokens.</source>
        <translation>Ora: la tua prima vittoria con i gettoni.</translation>
    </message>
    <message>
        <source>Next: your first win without tokens.</source>
        <translation>Ora: la tua prima vittoria senza gettoni.</translation>
    </message>
    <message>
        <source>Your Glare stops the mouse from eating.</source>
        <translation>La tua Occhiataccia impedisce al topo di mangiare.</translation>
    </message>
    <message>
        <source>Snake eyes freeze the mouse.</source>
        <translation>L’Ipnosi blocca il topo.</translation>
    </message>
    <message>
        <source>It would eat on %1 of the 6 squares that it can reach.</source>
        <translation>Mangerebbe su %1 delle 6 caselle che può raggiungere.</translation>
    </message>
    <message>
        <source>Your Glare guards the cheese that it can reach.</source>
        <translation>La tua Occhiataccia protegge il formaggio alla sua portata.</translation>
    </message>
    <message>
        <source>The Duchess eats on %1 of the 6 doubles.</source>
        <translation>La Duchessa mangia con %1 dei 6 doppi.</translation>
    </message>
    <message>
        <source>Counting what tokens can do, %1 of the next 36 throws catch it, against %2.</source>
        <translation>Contando i gettoni, lo prendi con %1 dei prossimi 36 lanci, contro %2.</translation>
    </message>
    <message>
        <source>A lost battle pays you %1, and every eater of 15 (30 for the Glutton) becomes a battle.</source>
        <translation>Un duello perso ti rende %1, e ogni mangiapunti da 15 (Ghiottone: 30) diventa un duello.</translation>
    </message>
    <message>
        <source>Fire gives you points instead of taking them.</source>
        <translation>Il fuoco ti dà punti invece di toglierli.</translation>
    </message>
    <message>
        <source>Every eater of 10 (20 for the Glutton) becomes a battle.</source>
        <translation>Ogni mangiapunti da 10 (Ghiottone: 20) diventa un duello.</translation>
    </message>
    <message>
        <source>The mushrooms grew only after you landed.</source>
        <translation>I funghi sono cresciuti solo dopo il tuo arrivo.</translation>
    </message>
    <message>
        <source>Mushrooms that have yet to grow</source>
        <translation>Funghi non ancora cresciuti</translation>
    </message>
    <message>
        <source>%1, with Twin gems</source>
        <translation>%1, con le Gemme gemelle</translation>
    </message>
    <message>
        <source>Counting what tokens can do, %1 of the next %2 throws win, against %3.</source>
        <translation>Contando i gettoni, vinci con %1 dei prossimi %2 lanci, contro %3.</translation>
    </message>
    <message>
        <source>Points for each win: %1.</source>
        <translation>Punti per ogni vittoria: %1.</translation>
    </message>
    <message>
        <source>Points, from first place down: %1</source>
        <translation>Punti, dal primo posto in giù: %1</translation>
    </message>
    <message>
        <source>%1, together with %2</source>
        <translation>%1, insieme a %2</translation>
    </message>
    <message>
        <source>Brought a find that the room loved</source>
        <translation>Ha portato un oggetto che ha conquistato tutti</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>That deck has no cards. Try another.</source>
        <translation>Quel mazzo è vuoto. Provane un altro.</translation>
    </message>
    <message>
        <source>A game needs %1 cards.</source>
        <translation>Una partita vuole %1 carte.</translation>
    </message>
    <message>
        <source>%1 has too few cards, so they count as %2.</source>
        <translation>«%1» ha poche carte: valgono come «%2».</translation>
    </message>
    <message>
        <source>End the game?</source>
        <translation>Terminare la partita?</translation>
    </message>
    <message>
        <source>It is scored as it stands. This cannot be taken back.</source>
        <translation>I punti si contano così come sono. Non si può annullare.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Non ancora</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>%1 is not an IPv4 address</source>
        <translation>%1 non è un indirizzo IPv4</translation>
    </message>
    <message>
        <source>port %1 is in use by another program</source>
        <translation>la porta %1 è usata da un altro programma</translation>
    </message>
    <message>
        <source>%1 is not an address of this computer</source>
        <translation>%1 non è un indirizzo di questo computer</translation>
    </message>
</context>
<context>
    <name>parlour::ui::AboutSheet</name>
    <message>
        <source>Read the licences</source>
        <translation>Leggi le licenze</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Parlour is free, under the MIT licence. It is made with the work below. The sources of the LGPL libraries are offered beside each download.</source>
        <translation>Parlour è libero, con licenza MIT. È fatto con le opere qui sotto. I sorgenti delle librerie LGPL sono offerti accanto a ogni download.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Bag</name>
    <message>
        <source>Lives: %1</source>
        <translation>Vite: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::BoardEditor</name>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Alla pari</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Make me one</source>
        <translation>Inventane uno</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>Non ancora giocabile</translation>
    </message>
    <message>
        <source>A typical round takes over %1 turns.</source>
        <translation>Una partita tipica dura più di %1 turni.</translation>
    </message>
    <message>
        <source>This is the nearest to %1 at this size.</source>
        <translation>È il più vicino al %1 con questa misura.</translation>
    </message>
    <message>
        <source>Making one…</source>
        <translation>Ci penso…</translation>
    </message>
    <message numerus="yes">
        <source>A typical round takes %n turns.</source>
        <translation>
            <numerusform>Una partita tipica dura %n turno.</numerusform>
            <numerusform>Una partita tipica dura %n turni.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::Choice</name>
    <message>
        <source>As in this game</source>
        <translation>Come in questa partita</translation>
    </message>
    <message>
        <source>none</source>
        <translation>niente</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Velocità delle animazioni</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Veloce</translation>
    </message>
    <message>
        <source>Instant: no motion</source>
        <translation>Immediata: senza movimento</translation>
    </message>
    <message>
        <source>Tricks, for a token</source>
        <translation>Trucchi, per un gettone</translation>
    </message>
    <message>
        <source>nudge</source>
        <translation>spinta</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>capriola</translation>
    </message>
    <message>
        <source>match</source>
        <translation>copia</translation>
    </message>
    <message>
        <source>nudge and flip</source>
        <translation>spinta e capriola</translation>
    </message>
    <message>
        <source>nudge, flip and match</source>
        <translation>spinta, capriola e copia</translation>
    </message>
    <message numerus="yes">
        <source>%n tokens</source>
        <translation>
            <numerusform>%n gettone</numerusform>
            <numerusform>%n gettoni</numerusform>
        </translation>
    </message>
    <message>
        <source>The odds meter</source>
        <translation>Le probabilità</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>nascoste</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>visibili</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Gettoni</translation>
    </message>
</context>
<context>
    <name>parlour::ui::CodeSheet</name>
    <message>
        <source>That code is mistyped. Check its nine letters and digits.</source>
        <translation>Il codice è sbagliato. Controlla le nove lettere e cifre.</translation>
    </message>
    <message>
        <source>The same round on two laptops</source>
        <translation>La stessa partita su due portatili</translation>
    </message>
    <message>
        <source>The code of this round</source>
        <translation>Il codice di questa partita</translation>
    </message>
    <message>
        <source>This round has no code.</source>
        <translation>Questa partita non ha un codice.</translation>
    </message>
    <message>
        <source>Type a code from another laptop</source>
        <translation>Scrivi un codice di un altro portatile</translation>
    </message>
    <message>
        <source>Play a code</source>
        <translation>Gioca un codice</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>On the other laptop, type it under Options in ONE or Xob.</source>
        <translation>Sull’altro portatile, scrivilo in Opzioni di ONE o Xob.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Control</name>
    <message>
        <source>Space</source>
        <translation>Spazio</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Invio</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ControllerService</name>
    <message>
        <source>A game controller is here. Press one of its buttons to play with it.</source>
        <translation>C’è un controller. Premi uno dei suoi tasti per giocarci.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Chi sei?</translation>
    </message>
    <message>
        <source>Somebody new</source>
        <translation>Qualcun altro</translation>
    </message>
    <message>
        <source>Guest %1</source>
        <translation>Ospite %1</translation>
    </message>
    <message>
        <source>Which seat is yours?</source>
        <translation>Qual è il tuo posto?</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Entra in partita</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>Non sei tu?</translation>
    </message>
</context>
<context>
    <name>parlour::ui::DiceFelt</name>
    <message>
        <source>Grab the dice and flick them.</source>
        <translation>Afferra i dadi e lanciali.</translation>
    </message>
    <message>
        <source>Click to reroll it, or drag it onto the other to swap. Each costs a token.</source>
        <translation>Clicca per rilanciarlo, o trascinalo sull’altro per scambiare. Costa un gettone.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::DicePad</name>
    <message>
        <source>Click or type what you threw</source>
        <translation>Clicca o scrivi cosa è uscito</translation>
    </message>
    <message>
        <source>The %1 die has no %2. Type it again.</source>
        <translation>Il dado %1 non ha il %2. Riprova.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::EditorScreen</name>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Stampa</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Giocalo</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1, variante</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>As CSV</source>
        <translation>Come CSV</translation>
    </message>
    <message>
        <source>As JSON</source>
        <translation>Come JSON</translation>
    </message>
    <message>
        <source>Delete “%1” for good? Saved games that use it stay as they are.</source>
        <translation>Eliminare «%1» per sempre? Le partite salvate che lo usano restano come sono.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Tienilo</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Eliminalo</translation>
    </message>
    <message>
        <source>CSV opens in any spreadsheet. Parlour reads both kinds of file.</source>
        <translation>Il CSV si apre in ogni foglio di calcolo. Parlour legge entrambi i tipi di file.</translation>
    </message>
    <message>
        <source>CSV cannot hold pictures, so this deck is exported as JSON.</source>
        <translation>Un CSV non può contenere immagini, quindi questo mazzo è esportato come JSON.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ExpeditionScreen</name>
    <message>
        <source>Who is playing?</source>
        <translation>Chi gioca?</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>con aiuto</translation>
    </message>
    <message>
        <source>Another expedition</source>
        <translation>Un’altra spedizione</translation>
    </message>
    <message>
        <source>Share its code</source>
        <translation>Condividi il codice</translation>
    </message>
    <message>
        <source>%1 to win room %2</source>
        <translation>Stanza %2: vinci al %1</translation>
    </message>
    <message>
        <source>%1 of your %2 choices were the best.</source>
        <translation>%1 delle tue %2 scelte erano le migliori.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::FinaleScreen</name>
    <message>
        <source>Party night</source>
        <translation>Serata di giochi</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Salva un’immagine</translation>
    </message>
    <message>
        <source>Certificates as a PDF</source>
        <translation>Diplomi in PDF</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Nuova serata</translation>
    </message>
    <message>
        <source>The finale</source>
        <translation>La premiazione</translation>
    </message>
    <message>
        <source>Start a new evening?</source>
        <translation>Cominciare una nuova serata?</translation>
    </message>
    <message>
        <source>Tonight’s points and awards go. The guests and their records stay.</source>
        <translation>Punti e premi di stasera spariscono. Gli ospiti e i loro record restano.</translation>
    </message>
    <message>
        <source>Show it all</source>
        <translation>Mostra tutto</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>The awards</source>
        <translation>I premi</translation>
    </message>
    <message>
        <source>One for each of you. The champion comes last.</source>
        <translation>Uno a testa. Il campione arriva per ultimo.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::FullScreenButton</name>
    <message>
        <source>Leave full screen</source>
        <translation>Esci dallo schermo intero</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Schermo intero</translation>
    </message>
</context>
<context>
    <name>parlour::ui::GuestPicker</name>
    <message>
        <source>Type a name</source>
        <translation>Scrivi un nome</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Senza nome</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Aggiungi</translation>
    </message>
    <message>
        <source>The list is full: it holds 5,000 guests. Remove some under Guests.</source>
        <translation>La lista è piena: contiene 5.000 ospiti. Togline qualcuno da Ospiti.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::GuestSheet</name>
    <message>
        <source>%1 changes places with…</source>
        <translation>%1 si scambia con…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Non c’è più</translation>
    </message>
    <message>
        <source>Is back</source>
        <translation>È di nuovo qui</translation>
    </message>
    <message>
        <source>Swap teams</source>
        <translation>Cambia squadra</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Another picture</source>
        <translation>Un’altra figura</translation>
    </message>
    <message>
        <source>anybody</source>
        <translation>chiunque</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Pictures, please</source>
        <translation>Con le figure</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Plays with</source>
        <translation>Gioca con</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Stasera</translation>
    </message>
    <message>
        <source>yes: cannot read yet</source>
        <translation>sì: non sa ancora leggere</translation>
    </message>
</context>
<context>
    <name>parlour::ui::GuestsSheet</name>
    <message>
        <source>Guests</source>
        <translation>Ospiti</translation>
    </message>
    <message>
        <source>Nobody has given a name yet. Names are never needed, but they put you on tonight’s board.</source>
        <translation>Nessuno ha ancora dato un nome. I nomi non sono obbligatori, ma ti fanno entrare nella classifica di stasera.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Annullato.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Rinomina</translation>
    </message>
    <message>
        <source>Another picture</source>
        <translation>Un’altra figura</translation>
    </message>
    <message>
        <source>Is the same person as…</source>
        <translation>È la stessa persona di…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Togli</translation>
    </message>
    <message>
        <source>%1 and %2 are now one guest.</source>
        <translation>%1 e %2 ora sono un solo ospite.</translation>
    </message>
    <message>
        <source>Who is %1 really?</source>
        <translation>Chi è in realtà %1?</translation>
    </message>
    <message>
        <source>Type a name, or several with commas</source>
        <translation>Scrivi un nome, o più nomi con le virgole</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Aggiungi</translation>
    </message>
    <message>
        <source>%1 is off the list, with all their results.</source>
        <translation>%1 non è più nella lista, e nemmeno i suoi risultati.</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Stasera</translation>
    </message>
    <message>
        <source>Use phones</source>
        <translation>Usa i telefoni</translation>
    </message>
</context>
<context>
    <name>parlour::ui::JoinCard</name>
    <message>
        <source>Code %1 at %2</source>
        <translation>Codice %1 su %2</translation>
    </message>
    <message>
        <source>Use phones</source>
        <translation>Usa i telefoni</translation>
    </message>
    <message>
        <source>Nobody gets in?</source>
        <translation>Nessuno entra?</translation>
    </message>
    <message>
        <source>None are needed</source>
        <translation>Non sono necessari</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Inquadra per entrare</translation>
    </message>
</context>
<context>
    <name>parlour::ui::JoinCorner</name>
    <message>
        <source>Code %1 at %2</source>
        <translation>Codice %1 su %2</translation>
    </message>
    <message>
        <source>Show the code large (F4)</source>
        <translation>Mostra il codice in grande (F4)</translation>
    </message>
</context>
<context>
    <name>parlour::ui::KeysSheet</name>
    <message>
        <source>Keys in %1</source>
        <translation>Tasti di %1</translation>
    </message>
    <message>
        <source>The usual keys</source>
        <translation>I soliti tasti</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Pick a key to change it.</source>
        <translation>Scegli un tasto per cambiarlo.</translation>
    </message>
    <message>
        <source>Press a letter, a digit or a sign. If it is in use, the two trade places.</source>
        <translation>Premi una lettera, una cifra o un segno. Se è già in uso, i due si scambiano di posto.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::LevelSheet</name>
    <message>
        <source>Expedition: %1</source>
        <translation>Spedizione: %1</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Chi gioca?</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Il tuo record: %1</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Ancora nessun record</translation>
    </message>
    <message>
        <source>Finish level %1 first</source>
        <translation>Prima finisci il livello %1</translation>
    </message>
    <message>
        <source>Start level %1</source>
        <translation>Inizia il livello %1</translation>
    </message>
    <message>
        <source>Weekly</source>
        <translation>Settimanale</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Uguale per tutti</translation>
    </message>
    <message>
        <source>Continue in room %1</source>
        <translation>Continua dalla stanza %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::LogSheet</name>
    <message>
        <source>The throws so far</source>
        <translation>I tiri finora</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seme %1</translation>
    </message>
    <message>
        <source>The seed is shown once the round is over.</source>
        <translation>Il seme si vede a fine partita.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Torna al gioco</translation>
    </message>
    <message>
        <source>Nothing has been thrown yet.</source>
        <translation>Non hai ancora tirato.</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Menu</name>
    <message>
        <source>Continue</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Impostazioni</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Ospiti</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Partite salvate</translation>
    </message>
    <message>
        <source>Continue the party night</source>
        <translation>Continua la serata</translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Serata di giochi</translation>
    </message>
    <message>
        <source>Pick a game, or let Parlour host:</source>
        <translation>Scegli un gioco, o lascia fare a Parlour:</translation>
    </message>
    <message>
        <source>Your own list</source>
        <translation>La tua lista</translation>
    </message>
    <message>
        <source>Paste a list of things to find, or drop a spreadsheet</source>
        <translation>Incolla una lista di cose da trovare, o trascina un foglio di calcolo</translation>
    </message>
</context>
<context>
    <name>parlour::ui::MuteButton</name>
    <message>
        <source>Unmute</source>
        <translation>Audio</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Muto</translation>
    </message>
</context>
<context>
    <name>parlour::ui::NameField</name>
    <message>
        <source>Type a name, and press Enter</source>
        <translation>Scrivi un nome e premi Invio</translation>
    </message>
    <message>
        <source>%1 is here already. A namesake needs another name.</source>
        <translation>%1 c’è già. Un omonimo deve usare un altro nome.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::OddsGraph</name>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>The odds, step by step</source>
        <translation>Le probabilità, passo dopo passo</translation>
    </message>
</context>
<context>
    <name>parlour::ui::OddsMeter</name>
    <message>
        <source>The exact odds from here, if every choice is the best one.</source>
        <translation>Le probabilità esatte da qui, se ogni scelta è la migliore.</translation>
    </message>
    <message>
        <source>to go, on average</source>
        <translation>ancora, in media</translation>
    </message>
    <message>
        <source>chance to win</source>
        <translation>di vincere</translation>
    </message>
    <message>
        <source>cannot be won</source>
        <translation>non si può vincere</translation>
    </message>
    <message>
        <source>too large for odds</source>
        <translation>troppo grande da calcolare</translation>
    </message>
    <message>
        <source>working it out</source>
        <translation>sto calcolando</translation>
    </message>
</context>
<context>
    <name>parlour::ui::OddsSheet</name>
    <message>
        <source>Luck or skill?</source>
        <translation>Fortuna o bravura?</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Prima</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Dopo</translation>
    </message>
    <message>
        <source>Costliest choice</source>
        <translation>La scelta più cara</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Riprova da qui</translation>
    </message>
    <message>
        <source>With new dice. It is marked as helped, and counts for nothing.</source>
        <translation>Con dadi nuovi. È segnata come aiutata, e non conta.</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>I dadi sono onesti?</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Torna al gioco</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Alla partenza</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Fortuna</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>Le tue scelte</translation>
    </message>
    <message>
        <source>In the end</source>
        <translation>Alla fine</translation>
    </message>
    <message>
        <source>The dice were on your side.</source>
        <translation>I dadi erano dalla tua parte.</translation>
    </message>
    <message>
        <source>The dice were against you.</source>
        <translation>I dadi erano contro di te.</translation>
    </message>
    <message>
        <source>Your choices mattered more than the dice.</source>
        <translation>Le tue scelte hanno pesato più dei dadi.</translation>
    </message>
    <message>
        <source>Every choice you made was the best one.</source>
        <translation>Ogni tua scelta è stata la migliore.</translation>
    </message>
    <message>
        <source>Best choices: %1 of %2. The red ring marks the costliest.</source>
        <translation>Scelte migliori: %1 su %2. Il cerchio rosso segna la più cara.</translation>
    </message>
    <message>
        <source>You had help.</source>
        <translation>Hai avuto un aiuto.</translation>
    </message>
    <message>
        <source>Chance to win: %1.</source>
        <translation>Probabilità di vincere: %1.</translation>
    </message>
    <message>
        <source>On course for %1.</source>
        <translation>Previsti: %1.</translation>
    </message>
    <message>
        <source>Nothing has been thrown yet.</source>
        <translation>Non hai ancora tirato.</translation>
    </message>
    <message>
        <source>You chose %1, the best choice.</source>
        <translation>Hai scelto %1, la scelta migliore.</translation>
    </message>
    <message>
        <source>You chose %1. %2 was %3 better.</source>
        <translation>Hai scelto %1. %2 era meglio di %3.</translation>
    </message>
    <message>
        <source>This round was all luck: switch tokens on for choices of your own.</source>
        <translation>Questa partita era tutta fortuna: attiva i gettoni per scegliere tu.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::OptionsSheet</name>
    <message>
        <source>Options</source>
        <translation>Opzioni</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salva come…</translation>
    </message>
    <message>
        <source>That cannot be played: %1.</source>
        <translation>Così non si può giocare: %1.</translation>
    </message>
    <message>
        <source>Start a new round</source>
        <translation>Inizia una nuova partita</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Torna al gioco</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Partite salvate</translation>
    </message>
    <message>
        <source>The round you are playing will wait under Saved games.</source>
        <translation>La partita in corso ti aspetterà in Partite salvate.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Pager</name>
    <message>
        <source>Earlier</source>
        <translation>Prima</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Dopo</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Pagina %1 di %2</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PartyScreen</name>
    <message>
        <source>Use phones</source>
        <translation>Usa i telefoni</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Non salvato</translation>
    </message>
    <message>
        <source>Turn phones on</source>
        <translation>Accendi i telefoni</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>%1: how it goes</source>
        <translation>%1: come si gioca</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PhoneService</name>
    <message>
        <source>This game had phones. F4 turns them back on.</source>
        <translation>Questa partita usava i telefoni. F4 li riaccende.</translation>
    </message>
    <message>
        <source>The network has changed. Phones join with the new code.</source>
        <translation>La rete è cambiata. I telefoni entrano con il nuovo codice.</translation>
    </message>
    <message>
        <source>Watching, with no seat in this game: %1.</source>
        <translation>Senza posto in questa partita, a guardare: %1.</translation>
    </message>
    <message>
        <source>Phones cannot join: %1.</source>
        <translation>I telefoni non possono entrare: %1.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PlanningScreen</name>
    <message>
        <source>Start the party</source>
        <translation>Comincia la festa</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>Quanto tempo?</translation>
    </message>
    <message>
        <source>Tonight’s points so far</source>
        <translation>I punti di stasera</translation>
    </message>
    <message>
        <source>start from zero</source>
        <translation>si azzerano</translation>
    </message>
    <message>
        <source>count too</source>
        <translation>contano</translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Serata di giochi</translation>
    </message>
    <message>
        <source>It takes two guests at least.</source>
        <translation>Servono almeno due ospiti.</translation>
    </message>
    <message>
        <source>You’re in. The party starts in a moment.</source>
        <translation>Ci sei. La festa comincia tra poco.</translation>
    </message>
    <message>
        <source>On with the party</source>
        <translation>Avanti con la festa</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>up to %1 minutes</source>
        <translation>fino a %1 minuti</translation>
    </message>
    <message>
        <source>Rooms and cupboards (optional)</source>
        <translation>Stanze e armadi (facoltativo)</translation>
    </message>
    <message>
        <source>none: nobody runs about</source>
        <translation>nessuna: non si corre</translation>
    </message>
    <message>
        <source>Things to find</source>
        <translation>Cose da trovare</translation>
    </message>
    <message>
        <source>Off limits</source>
        <translation>Vietato</translation>
    </message>
    <message>
        <source>Press an animal for its language, pictures or partner.</source>
        <translation>Premi un animale per lingua, figure o compagno.</translation>
    </message>
    <message>
        <source>The party goes on in a moment.</source>
        <translation>La festa riprende tra un attimo.</translation>
    </message>
    <message>
        <source>Who is here?</source>
        <translation>Chi c’è?</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PrintSheet</name>
    <message>
        <source>Print and play</source>
        <translation>Stampa e gioca</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Inchiostro</translation>
    </message>
    <message>
        <source>Full colour</source>
        <translation>A colori</translation>
    </message>
    <message>
        <source>Save ink</source>
        <translation>Al risparmio</translation>
    </message>
    <message>
        <source>The PDF has the pieces, and the rules on its last page. Print it at actual size.</source>
        <translation>Il PDF contiene i pezzi e, nell’ultima pagina, le regole. Stampalo a grandezza reale.</translation>
    </message>
    <message>
        <source>Make the PDF</source>
        <translation>Crea il PDF</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PrintingSheet</name>
    <message>
        <source>Making the PDF</source>
        <translation>Creo il PDF</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>%1 was not saved: %2.</source>
        <translation>%1 non è stato salvato: %2.</translation>
    </message>
    <message>
        <source>No program on this computer opens PDF files.</source>
        <translation>Nessun programma di questo computer apre i PDF.</translation>
    </message>
    <message>
        <source>The PDF is ready</source>
        <translation>Il PDF è pronto</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvato come %1.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Aprilo</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ProgrammeScreen</name>
    <message>
        <source>Skip this game</source>
        <translation>Salta questo gioco</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Serata di giochi</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Ospiti</translation>
    </message>
    <message>
        <source>Programme</source>
        <translation>Programma</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Concludi</translation>
    </message>
    <message>
        <source>Finish the evening?</source>
        <translation>Concludere la serata?</translation>
    </message>
    <message>
        <source>The games that are left are dropped, and the points stand as they are.</source>
        <translation>I giochi rimasti saltano, e i punti restano come sono.</translation>
    </message>
    <message>
        <source>To the finale</source>
        <translation>Alla premiazione</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contro %2</translation>
    </message>
    <message>
        <source>It takes two guests at least.</source>
        <translation>Servono almeno due ospiti.</translation>
    </message>
    <message>
        <source>That was the last game. Add another under Programme, or go on to the finale.</source>
        <translation>Era l’ultimo gioco. Aggiungine un altro in Programma, o passa alla premiazione.</translation>
    </message>
    <message>
        <source>Then: the finale.</source>
        <translation>Poi: la premiazione.</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Poi: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Ora: %1</translation>
    </message>
    <message>
        <source>the finale</source>
        <translation>la premiazione</translation>
    </message>
    <message>
        <source>Your team: %1</source>
        <translation>La tua squadra: %1</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Stasera</translation>
    </message>
    <message>
        <source>place %1 of %2, points: %3</source>
        <translation>posto %1 su %2, punti: %3</translation>
    </message>
    <message>
        <source>The tournament goes to: %1!</source>
        <translation>Il torneo va a: %1!</translation>
    </message>
    <message>
        <source>The final: %1 against %2</source>
        <translation>La finale: %1 contro %2</translation>
    </message>
    <message>
        <source>Game %1 of %2, for double points</source>
        <translation>Gioco %1 di %2, punti doppi</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>Gioco %1 di %2</translation>
    </message>
    <message>
        <source>The finale</source>
        <translation>La premiazione</translation>
    </message>
    <message>
        <source>Skip a game that has begun?</source>
        <translation>Saltare un gioco già iniziato?</translation>
    </message>
    <message>
        <source>It earns no points, unless it is put back under Programme.</source>
        <translation>Non dà punti, a meno che non lo rimetti in Programma.</translation>
    </message>
    <message>
        <source>A team that sat out the first round scores twice for its first win.</source>
        <translation>Chi salta il primo turno fa punti doppi alla prima vittoria.</translation>
    </message>
    <message>
        <source>Who has won the night?</source>
        <translation>Chi vince la serata?</translation>
    </message>
    <message>
        <source>Press an animal to swap teams or correct points.</source>
        <translation>Premi un animale per cambiare squadra o correggere i punti.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ProgrammeSheet</name>
    <message>
        <source>Add %1</source>
        <translation>Aggiungi %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Giocate</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Su</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Giù</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Rimetti</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>The programme: about %1 minutes to go</source>
        <translation>Il programma: ancora circa %1 minuti</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ReviewSheet</name>
    <message>
        <source>Back to the game</source>
        <translation>Torna al gioco</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Riprova da qui</translation>
    </message>
    <message>
        <source>%1 mattered most</source>
        <translation>%1: il momento decisivo</translation>
    </message>
    <message>
        <source>%1 was your best choice</source>
        <translation>%1: la tua scelta migliore</translation>
    </message>
    <message>
        <source>The odds, turn by turn</source>
        <translation>Le probabilità, turno per turno</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Meglio: %1</translation>
    </message>
    <message>
        <source>You chose: %1</source>
        <translation>Hai scelto: %1</translation>
    </message>
    <message>
        <source>Instead of: %1</source>
        <translation>Invece di: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::RoomScreen</name>
    <message>
        <source>There is room for %1 guests.</source>
        <translation>C’è posto per %1 ospiti.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::RoomStage</name>
    <message>
        <source>Put it here</source>
        <translation>Metti qui</translation>
    </message>
</context>
<context>
    <name>parlour::ui::RulebookSheet</name>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Ci sono</translation>
    </message>
    <message>
        <source>Watch it played</source>
        <translation>Guarda come si gioca</translation>
    </message>
</context>
<context>
    <name>parlour::ui::SavesSheet</name>
    <message>
        <source>%1, try-out</source>
        <translation>%1, prova</translation>
    </message>
    <message>
        <source>Some time ago</source>
        <translation>Tempo fa</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Oggi, %1</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Partite salvate</translation>
    </message>
    <message>
        <source>Nothing is unfinished. Any game that you leave will wait here.</source>
        <translation>Non c’è nulla in sospeso. Ogni partita che lasci ti aspetterà qui.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Apri un file…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Senza nome</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Find a game or a guest</source>
        <translation>Cerca un gioco o un ospite</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tutte</translation>
    </message>
    <message>
        <source>Try-outs</source>
        <translation>Prove</translation>
    </message>
    <message>
        <source>Over a week old</source>
        <translation>Di oltre una settimana</translation>
    </message>
    <message>
        <source>Over a month old</source>
        <translation>Di oltre un mese</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Backup…</translation>
    </message>
    <message>
        <source>Delete these…</source>
        <translation>Elimina queste…</translation>
    </message>
    <message numerus="yes">
        <source>Delete the %n games in this list? Undo brings them back until you close Saved games.</source>
        <translation>
            <numerusform>Eliminare %n partita di questo elenco? Puoi annullare finché non chiudi Partite salvate.</numerusform>
            <numerusform>Eliminare le %n partite di questo elenco? Puoi annullare finché non chiudi Partite salvate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Tienile</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>Eliminale</translation>
    </message>
    <message>
        <source>No saved game fits that.</source>
        <translation>Nessuna partita salvata corrisponde.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ScorePanel</name>
    <message>
        <source>Half of all wins come within this many turns, by luck alone.</source>
        <translation>Con la sola fortuna, metà delle vittorie arriva entro tanti turni.</translation>
    </message>
    <message>
        <source>The ghost runs tonight’s quickest win again, turn by turn.</source>
        <translation>Il fantasma ripete la vittoria più rapida di stasera, turno per turno.</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation>Par: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turni</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::ScreenView</name>
    <message>
        <source>A game is in progress</source>
        <translation>C’è una partita in corso</translation>
    </message>
</context>
<context>
    <name>parlour::ui::SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Impostazioni</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Felt table</source>
        <translation>Panno verde</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contrasto elevato</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Testo</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Più grande</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Muto</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Keys in %1</source>
        <translation>Tasti di %1</translation>
    </message>
    <message>
        <source>Demonstrations</source>
        <translation>Dimostrazioni</translation>
    </message>
    <message>
        <source>Once an evening</source>
        <translation>Una volta a serata</translation>
    </message>
    <message>
        <source>Only from the rules</source>
        <translation>Solo dalle regole</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Informazioni</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Sheet</name>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>parlour::ui::SoloScreen</name>
    <message>
        <source>Working out the odds…</source>
        <translation>Calcolo le probabilità…</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Chi gioca?</translation>
    </message>
    <message>
        <source>Best tonight</source>
        <translation>Record di stasera</translation>
    </message>
    <message>
        <source>No dice can win this round any more.</source>
        <translation>Nessun dado può più vincere questa partita.</translation>
    </message>
    <message>
        <source>Click to take it. A right click only turns the dice.</source>
        <translation>Clic per giocarla. Il clic destro gira solo i dadi.</translation>
    </message>
    <message>
        <source>A reroll costs a token. Point at one to see what it may bring.</source>
        <translation>Ritirare costa un gettone. Indica per vedere cosa può dare.</translation>
    </message>
    <message>
        <source>The best choice. %1</source>
        <translation>La scelta migliore. %1</translation>
    </message>
    <message>
        <source>The best choice is “%1”.</source>
        <translation>La scelta migliore è «%1».</translation>
    </message>
    <message>
        <source>Point at a lit square, or use the arrows. A win for several tokens is not marked.</source>
        <translation>Indica una casella accesa o usa le frecce. Le vittorie da più gettoni non sono segnate.</translation>
    </message>
    <message>
        <source>Only if you press K to keep:</source>
        <translation>Solo se tieni con K:</translation>
    </message>
    <message>
        <source>Space wins for one token: %1.</source>
        <translation>Spazio vince con un gettone: %1.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::TallySheet</name>
    <message>
        <source>Are the dice fair?</source>
        <translation>I dadi sono onesti?</translation>
    </message>
    <message>
        <source>%1 die, this round</source>
        <translation>Dado %1, questa partita</translation>
    </message>
    <message>
        <source>%1 die, all finished rounds</source>
        <translation>Dado %1, tutte le partite finite</translation>
    </message>
    <message>
        <source>A round’s throws are fixed by its seed before it starts. The dice know nothing of the board, or of how you are doing.</source>
        <translation>I tiri di una partita sono fissati dal seme prima che inizi. I dadi non sanno nulla del tabellone, né di come stai andando.</translation>
    </message>
    <message>
        <source>Fair dice are this uneven, or more, %1 times in 100.</source>
        <translation>Dadi onesti sono così irregolari, o di più, %1 volte su 100.</translation>
    </message>
    <message>
        <source>Too few throws to tell anything.</source>
        <translation>Troppo pochi tiri per dire qualcosa.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message numerus="yes">
        <source>%n throws</source>
        <translation>
            <numerusform>%n tiro</numerusform>
            <numerusform>%n tiri</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::TokenSwitch</name>
    <message>
        <source>Switching goes back to the usual board and rules.</source>
        <translation>Cambiando tornano il tabellone e le regole di sempre.</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Gettoni</translation>
    </message>
</context>
<context>
    <name>parlour::ui::TonightSheet</name>
    <message>
        <source>Not played yet.</source>
        <translation>Mai giocato.</translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>Vinte %1 su %2</translation>
    </message>
    <message>
        <source>%1 in a row, at best %2</source>
        <translation>%1 di fila, record %2</translation>
    </message>
    <message>
        <source>%1% best choices</source>
        <translation>%1% di scelte migliori</translation>
    </message>
    <message>
        <source>tour stars: %1</source>
        <translation>stelle del viaggio: %1</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Record: %1</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Stasera</translation>
    </message>
    <message>
        <source>Finish any game to get on the board.</source>
        <translation>Finisci una partita per entrare in classifica.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Senza nome</translation>
    </message>
    <message>
        <source>Whose record?</source>
        <translation>I risultati di chi?</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Ospiti</translation>
    </message>
    <message>
        <source>Claim the nameless round</source>
        <translation>Reclama la partita senza nome</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Di sempre</translation>
    </message>
    <message>
        <source>won %1 of %2</source>
        <translation>%1 vinte su %2</translation>
    </message>
    <message>
        <source>Who played the last round of %1?</source>
        <translation>Chi ha giocato l’ultima partita di %1?</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Premiazione</translation>
    </message>
</context>
<context>
    <name>parlour::ui::UserFiles</name>
    <message>
        <source>%1 could not be used (%2). It is kept as %3.</source>
        <translation>Impossibile usare %1 (%2). È conservato come %3.</translation>
    </message>
    <message>
        <source>%1 could not be used (%2). It is left as it is, and nothing will be saved over it.</source>
        <translation>Impossibile usare %1 (%2). Resta com’è, e nulla verrà salvato al suo posto.</translation>
    </message>
    <message>
        <source>Parlour cannot save in %1 (%2). You can play on, and it will keep trying.</source>
        <translation>Parlour non riesce a salvare in %1 (%2). Puoi continuare a giocare: riproverà da solo.</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Esci senza salvare</translation>
    </message>
    <message>
        <source>Parlour cannot save in %1. It tries again every few seconds.</source>
        <translation>Parlour non riesce a salvare in %1. Riprova ogni pochi secondi.</translation>
    </message>
    <message>
        <source>Not everything is saved</source>
        <translation>Non tutto è salvato</translation>
    </message>
    <message>
        <source>%1 was not saved: %2.</source>
        <translation>%1 non è stato salvato: %2.</translation>
    </message>
    <message>
        <source>%1 was not opened: %2.</source>
        <translation>%1 non è stato aperto: %2.</translation>
    </message>
    <message>
        <source>%1 is now in the workshop.</source>
        <translation>%1 ora è nel laboratorio.</translation>
    </message>
    <message>
        <source>%1 is open, but is not saved in the workshop yet.</source>
        <translation>%1 è aperto, ma non è ancora salvato nel laboratorio.</translation>
    </message>
    <message>
        <source>%1 was not imported: %2.</source>
        <translation>%1 non è stato importato: %2.</translation>
    </message>
    <message>
        <source>To put a picture on a card, open a deck in the workshop and drop it there.</source>
        <translation>Per mettere un’immagine su una carta, apri un mazzo nel laboratorio e trascinala lì.</translation>
    </message>
    <message>
        <source>Parlour’s files (%1);;All files (*)</source>
        <translation>File di Parlour (%1);;Tutti i file (*)</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Salva come</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Scegli un’immagine</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvato come %1.</translation>
    </message>
    <message>
        <source>Import a board or a deck</source>
        <translation>Importa un tabellone o un mazzo</translation>
    </message>
    <message>
        <source>That was a race. Each guest’s round is now in Saved games.</source>
        <translation>Era una corsa. La partita di ogni ospite ora è tra quelle salvate.</translation>
    </message>
    <message>
        <source>That was a race, and none of its rounds is unfinished.</source>
        <translation>Era una corsa, e nessuna sua partita è rimasta a metà.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Backup…</translation>
    </message>
    <message>
        <source>A backup puts everything in one file, on a USB stick for example. Opening that file brings it all back.</source>
        <translation>Un backup mette tutto in un file, per esempio su una chiavetta USB. Aprilo per riavere tutto.</translation>
    </message>
    <message>
        <source>%1 was not restored, and nothing has changed: %2.</source>
        <translation>%1 non è stato ripristinato, e nulla è cambiato: %2.</translation>
    </message>
    <message>
        <source>Everything in %1 was here already.</source>
        <translation>Tutto il contenuto di %1 c’era già.</translation>
    </message>
    <message>
        <source>%1 is restored. New guests: %2. Results: %3. Saved games: %4. Boards and decks: %5.</source>
        <translation>%1 è stato ripristinato. Nuovi ospiti: %2. Risultati: %3. Partite salvate: %4. Tabelloni e mazzi: %5.</translation>
    </message>
    <message>
        <source>Open a saved game or a backup</source>
        <translation>Apri una partita o un backup</translation>
    </message>
    <message>
        <source>That file is not Unicode, so look over its accents.</source>
        <translation>Quel file non è Unicode: controlla gli accenti.</translation>
    </message>
    <message>
        <source>That list was not imported: %1.</source>
        <translation>La lista non è stata importata: %1.</translation>
    </message>
    <message>
        <source>Play with your own list</source>
        <translation>Gioca con la tua lista</translation>
    </message>
    <message>
        <source>Copy things to find from a note or a spreadsheet, one on each line, and paste them here. Or drop the file on this window.</source>
        <translation>Copia le cose da trovare da una nota o da un foglio di calcolo, una per riga, e incollale qui. Oppure trascina il file su questa finestra.</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Incolla una lista</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Da un file…</translation>
    </message>
</context>
<context>
    <name>parlour::ui::WorkshopScreen</name>
    <message>
        <source>Workshop</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Importa un file</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Stampa</translation>
    </message>
    <message>
        <source>Open anything to change it, play it or print it. A list or a spreadsheet that you drop here becomes a deck.</source>
        <translation>Apri ciò che vuoi per cambiarlo, giocarlo o stamparlo. Una lista o un foglio trascinato qui diventa un mazzo.</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Incolla una lista</translation>
    </message>
</context>
<context>
    <name>parlour::ui::one::Board</name>
    <message>
        <source>Start elsewhere? Drag a piece, or</source>
        <translation>Partire altrove? Trascina un pezzo, o</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gatto</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Topo</translation>
    </message>
    <message>
        <source>Cat on square %1</source>
        <translation>Gatto sulla casella %1</translation>
    </message>
    <message>
        <source>Mouse on square %1</source>
        <translation>Topo sulla casella %1</translation>
    </message>
    <message>
        <source>Not there: the cat does not fit in a mousehole.</source>
        <translation>Non lì: il gatto non entra in una tana.</translation>
    </message>
    <message>
        <source>Not there: the cat and the mouse start on different squares.</source>
        <translation>Non lì: gatto e topo partono da caselle diverse.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::one::CheesePlates</name>
    <message>
        <source>%1 of %2 cheeses</source>
        <translation>%1 formaggi su %2</translation>
    </message>
</context>
<context>
    <name>parlour::ui::one::RingItem</name>
    <message>
        <source>This cheese has been eaten. Nothing happens here now.</source>
        <translation>Questo formaggio è già stato mangiato. Qui non succede più nulla.</translation>
    </message>
    <message>
        <source>Cheese. The mouse scores one by landing here.</source>
        <translation>Formaggio. Il topo che arriva qui fa un punto.</translation>
    </message>
    <message>
        <source>Mousehole. The mouse is safe here; a cat that lands here backs off two squares.</source>
        <translation>Tana. Qui il topo è al sicuro; il gatto che ci arriva arretra di due caselle.</translation>
    </message>
    <message>
        <source>Mousetrap. A mouse that lands here misses its next move.</source>
        <translation>Trappola. Il topo che arriva qui salta la prossima mossa.</translation>
    </message>
    <message>
        <source>A plain square. Nothing happens here.</source>
        <translation>Una casella vuota. Qui non succede nulla.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::phones::ListeningAddress</name>
    <message>
        <source>this computer is on no network. Join the Wi-Fi or a phone’s hotspot first</source>
        <translation>questo computer non è in rete. Collegati prima al Wi-Fi o a un hotspot</translation>
    </message>
</context>
<context>
    <name>parlour::ui::phones::LobbySheet</name>
    <message>
        <source>Scan to join</source>
        <translation>Inquadra per entrare</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Unlock the room</source>
        <translation>Apri la stanza</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>Chiudi la stanza</translation>
    </message>
    <message>
        <source>Turn phones off</source>
        <translation>Spegni i telefoni</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>Wi-Fi</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rete</translation>
    </message>
    <message>
        <source>Phones stay where they were: %1.</source>
        <translation>I telefoni restano dov’erano: %1.</translation>
    </message>
    <message>
        <source>Or, on the same Wi-Fi, open</source>
        <translation>Oppure, sullo stesso Wi-Fi, apri</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Codice: %1</translation>
    </message>
    <message>
        <source>Nobody has joined yet</source>
        <translation>Non è ancora entrato nessuno</translation>
    </message>
    <message>
        <source>%1 · the room is locked</source>
        <translation>%1 · la stanza è chiusa</translation>
    </message>
    <message>
        <source>Nobody getting in? The usual causes:

•  The phone is on another network, or on mobile data.
•  Guest Wi-Fi keeps devices apart. Try a phone’s hotspot.
•  A firewall on this computer blocks port %1.
•  A VPN is on, on the phone or here.</source>
        <translation>Non entra nessuno? Le cause più comuni:

•  Il telefono è su un’altra rete, o usa i dati mobili.
•  Il Wi-Fi per ospiti isola i dispositivi. Prova un hotspot.
•  Un firewall su questo computer blocca la porta %1.
•  C’è una VPN attiva, sul telefono o qui.</translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <translation>%1 (assente)</translation>
    </message>
    <message>
        <source>No seat</source>
        <translation>Senza posto</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Togli</translation>
    </message>
    <message>
        <source>The keyboard still plays every seat.</source>
        <translation>La tastiera gioca comunque per ogni posto.</translation>
    </message>
    <message numerus="yes">
        <source>%n guests</source>
        <translation>
            <numerusform>%n ospite</numerusform>
            <numerusform>%n ospiti</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo: a phone became %1</source>
        <translation>Annulla: un telefono è diventato %1</translation>
    </message>
    <message>
        <source>Undo: the name %1</source>
        <translation>Annulla: il nome %1</translation>
    </message>
    <message>
        <source>Undo: moving %1</source>
        <translation>Annulla: spostare %1</translation>
    </message>
    <message>
        <source>Undo: removing %1</source>
        <translation>Annulla: togliere %1</translation>
    </message>
    <message>
        <source>Open the firewall’s settings</source>
        <translation>Apri le impostazioni del firewall</translation>
    </message>
    <message>
        <source>The firewall must allow Parlour, on private and public networks. It asks only once, so if that was cancelled, allow Parlour in its settings.</source>
        <translation>Il firewall deve consentire Parlour, sulle reti private e pubbliche. Lo chiede una volta sola: se hai annullato, consenti Parlour nelle sue impostazioni.</translation>
    </message>
    <message>
        <source>Let it be %1</source>
        <translation>Può essere %1</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
</context>
<context>
    <name>parlour::ui::phones::Room</name>
    <message>
        <source>That is not the code. Look at the laptop again.</source>
        <translation>Il codice non è questo. Guarda di nuovo il portatile.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Try again in a minute.</source>
        <translation>Troppi codici sbagliati. Riprova tra un minuto.</translation>
    </message>
    <message>
        <source>The room is locked. Ask the host to unlock it.</source>
        <translation>La stanza è chiusa. Chiedi a chi ospita di aprirla.</translation>
    </message>
    <message>
        <source>The room is full. Ask the host to remove somebody.</source>
        <translation>La stanza è piena. Chiedi a chi ospita di togliere qualcuno.</translation>
    </message>
    <message>
        <source>The host has taken you off the list.</source>
        <translation>Chi ospita ti ha tolto dalla lista.</translation>
    </message>
    <message>
        <source>That room has closed. Scan the code on the laptop to join again.</source>
        <translation>Quella stanza è chiusa. Inquadra il codice sul portatile per rientrare.</translation>
    </message>
    <message>
        <source>The host has turned phones off. Play goes on at the laptop.</source>
        <translation>Chi ospita ha spento i telefoni. Si continua sul portatile.</translation>
    </message>
    <message>
        <source>Guest %1</source>
        <translation>Ospite %1</translation>
    </message>
    <message>
        <source>%1 is on a phone now. If that is a mistake, undo it under F4.</source>
        <translation>%1 ora è al telefono. Se è un errore, annullalo con F4.</translation>
    </message>
    <message>
        <source>A guest has changed their name to %1. If that is a mistake, undo it under F4.</source>
        <translation>Un ospite ora si chiama %1. Se è un errore, annullalo con F4.</translation>
    </message>
    <message>
        <source>A second phone asks to be %1. Answer under F4.</source>
        <translation>Un altro telefono chiede di essere %1. Rispondi con F4.</translation>
    </message>
    <message>
        <source>%1 plays on a phone.</source>
        <translation>%1 gioca dal telefono.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::Arena</name>
    <message>
        <source>Chosen</source>
        <translation>Scelta</translation>
    </message>
    <message numerus="yes">
        <source>of %n rounds</source>
        <translation>
            <numerusform>su %n manche</numerusform>
            <numerusform>su %n manche</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::HabitsSheet</name>
    <message>
        <source>Your habits</source>
        <translation>Le tue abitudini</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Ci sono</translation>
    </message>
    <message>
        <source>Favourite symbol: %1.</source>
        <translation>Simbolo preferito: %1.</translation>
    </message>
    <message>
        <source>No favourite symbol.</source>
        <translation>Nessun simbolo preferito.</translation>
    </message>
    <message>
        <source>Changes most hands every round.</source>
        <translation>Cambia quasi tutto a ogni manche.</translation>
    </message>
    <message>
        <source>Repeats some hands, and changes others.</source>
        <translation>Ripete alcune mani e ne cambia altre.</translation>
    </message>
    <message>
        <source>Shows much the same every round.</source>
        <translation>Mostra quasi sempre le stesse mani.</translation>
    </message>
    <message>
        <source>Tends to keep its hands after a tie.</source>
        <translation>Se è pari, di solito tiene le mani.</translation>
    </message>
    <message>
        <source>Sometimes swaps after a tie.</source>
        <translation>Se è pari, a volte scambia.</translation>
    </message>
    <message>
        <source>Likes to swap after a tie.</source>
        <translation>Se è pari, scambia volentieri.</translation>
    </message>
    <message>
        <source>Anybody looks predictable afterwards. Will they play the same way again?</source>
        <translation>Col senno di poi, tutti sono prevedibili. Giocheranno ancora così?</translation>
    </message>
    <message>
        <source>How often each hand showed each symbol, before any swap.</source>
        <translation>Quante volte ogni mano ha mostrato ogni simbolo, prima degli scambi.</translation>
    </message>
    <message>
        <source>Counting swaps, the best answer to %1 was:</source>
        <translation>Con gli scambi, la miglior risposta a %1 era:</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::Lane</name>
    <message>
        <source>Right and left are each team’s own, so these two hands are diagonally opposite.</source>
        <translation>Destra e sinistra sono quelle di ogni squadra, quindi queste due mani sono in diagonale.</translation>
    </message>
    <message>
        <source>%1: %2 wins</source>
        <translation>%1: vince il %2</translation>
    </message>
    <message>
        <source>Tie: you may swap</source>
        <translation>Pari: si può scambiare</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::MatchScreen</name>
    <message>
        <source>Options</source>
        <translation>Opzioni</translation>
    </message>
    <message>
        <source>In each team, one stands in front and shows the upper hands. The other reaches round with the lower ones. Right and left are your own.</source>
        <translation>In ogni squadra, uno sta davanti e mostra le mani alte. L’altro, da dietro, mostra quelle basse. Destra e sinistra sono le vostre.</translation>
    </message>
    <message>
        <source>Swap!</source>
        <translation>Cambio!</translation>
    </message>
    <message>
        <source>Show!</source>
        <translation>Via!</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>Watch the laptop!</source>
        <translation>Guarda il portatile!</translation>
    </message>
    <message>
        <source>Be the referee</source>
        <translation>Fai da arbitro</translation>
    </message>
    <message>
        <source>%1 show one hand each.</source>
        <translation>%1 mostrano una mano a testa.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::TeamPanel</name>
    <message>
        <source>%1 has chosen.</source>
        <translation>Il %1 ha scelto.</translation>
    </message>
    <message>
        <source>%1, next round: %2?</source>
        <translation>%1, di nuovo: %2?</translation>
    </message>
    <message>
        <source>%1: %2?</source>
        <translation>%1: %2?</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>Il %1 è pronto</translation>
    </message>
    <message>
        <source>%1 has nothing to swap</source>
        <translation>Il %1 non ha scambi</translation>
    </message>
    <message>
        <source>%1 is choosing…</source>
        <translation>Il %1 sta scegliendo…</translation>
    </message>
    <message>
        <source>The referee has a phone</source>
        <translation>L’arbitro ha un telefono</translation>
    </message>
    <message>
        <source>%1: keep, or swap?</source>
        <translation>%1: tieni o scambi?</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::WaysScreen</name>
    <message>
        <source>Against each other</source>
        <translation>Uno contro l’altro</translation>
    </message>
    <message>
        <source>Against the computer, alone or as a pair</source>
        <translation>Contro il computer, da soli o in coppia</translation>
    </message>
    <message>
        <source>A match is won with</source>
        <translation>Si vince con</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Simboli</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classico</translation>
    </message>
    <message>
        <source>Balanced: each beats just one</source>
        <translation>Bilanciati: ognuno ne batte uno</translation>
    </message>
    <message>
        <source>Upper hands</source>
        <translation>Mani in alto</translation>
    </message>
    <message>
        <source>Lower hands</source>
        <translation>Mani in basso</translation>
    </message>
    <message>
        <source>Ready. Your hands will come here.</source>
        <translation>Pronto. Le tue mani compariranno qui.</translation>
    </message>
    <message numerus="yes">
        <source>%n rounds</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manche</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::AuditScene</name>
    <message>
        <source>These would do (model-written): %1</source>
        <translation>Andrebbero bene (scritti da un modello): %1</translation>
    </message>
    <message>
        <source>The pawn ran ahead, so it goes back %1.</source>
        <translation>La pedina ha corso troppo: torna indietro di %1.</translation>
    </message>
    <message>
        <source>The search is over!</source>
        <translation>La ricerca è finita!</translation>
    </message>
    <message>
        <source>What would do?</source>
        <translation>Cosa andrebbe?</translation>
    </message>
    <message>
        <source>Deal this again after all</source>
        <translation>Rimettila in gioco</translation>
    </message>
    <message>
        <source>Never deal this again</source>
        <translation>Mai più questa carta</translation>
    </message>
    <message>
        <source>%1 has reached the end.</source>
        <translation>%1 ha raggiunto il traguardo.</translation>
    </message>
    <message>
        <source>%1 have reached the end.</source>
        <translation>%1 hanno raggiunto il traguardo.</translation>
    </message>
    <message>
        <source>There is nothing to judge.</source>
        <translation>Non c’è niente da giudicare.</translation>
    </message>
    <message>
        <source>Bring everything to the table: now each object is judged.</source>
        <translation>Portate tutto al tavolo: ora si giudica ogni oggetto.</translation>
    </message>
    <message>
        <source>By lot, %1 goes first.</source>
        <translation>A sorte, comincia %1.</translation>
    </message>
    <message>
        <source>By lot, %1 go first.</source>
        <translation>A sorte, cominciano %1.</translation>
    </message>
    <message>
        <source>These would do: %1</source>
        <translation>Andrebbero bene: %1</translation>
    </message>
    <message>
        <source>Does one not fit? Click it.</source>
        <translation>Uno non va bene? Cliccalo.</translation>
    </message>
    <message>
        <source>Click the room’s favourite.</source>
        <translation>Clicca sulla preferita di tutti.</translation>
    </message>
    <message>
        <source>Discards cost %1.</source>
        <translation>Gli scarti costano %1.</translation>
    </message>
    <message>
        <source>Objection!</source>
        <translation>Obiezione!</translation>
    </message>
    <message>
        <source>Bring your finds, and your phone: the room is the jury.</source>
        <translation>Portate gli oggetti e il telefono: la giuria siete voi.</translation>
    </message>
    <message>
        <source>Click to let it stand after all.</source>
        <translation>Clicca per farlo valere comunque.</translation>
    </message>
    <message>
        <source>Click to vote for %1, and again to change it.</source>
        <translation>Clicca per votare a nome di %1, e di nuovo per cambiare.</translation>
    </message>
    <message>
        <source>Vote on your phone!</source>
        <translation>Vota dal telefono!</translation>
    </message>
    <message>
        <source>Another find of %1</source>
        <translation>Un altro oggetto di %1</translation>
    </message>
    <message>
        <source>Click for another of their finds.</source>
        <translation>Clicca per un altro oggetto.</translation>
    </message>
    <message>
        <source>The find of the night!</source>
        <translation>La trovata della serata!</translation>
    </message>
    <message>
        <source>Does one not fit? Tap it on your phone, or click it.</source>
        <translation>Uno non va bene? Toccalo sul telefono, o cliccalo.</translation>
    </message>
    <message>
        <source>No phone? Click your animal: again means no.</source>
        <translation>Niente telefono? Clicca il tuo animale: due volte è no.</translation>
    </message>
    <message>
        <source>No phone? Click your animal until it is on your favourite.</source>
        <translation>Niente telefono? Clicca il tuo animale finché è sul tuo preferito.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::CardChoiceSheet</name>
    <message>
        <source>Picture cards</source>
        <translation>Con figure</translation>
    </message>
    <message>
        <source>Same cards</source>
        <translation>Stesse carte</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>Carte sue</translation>
    </message>
    <message>
        <source>Cards for %1</source>
        <translation>Le carte di %1</translation>
    </message>
    <message>
        <source>the same as the others</source>
        <translation>come gli altri</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>A guest keeps these from game to game. If not everybody reads the same cards, challenges use pictures.</source>
        <translation>Un ospite le tiene da una partita all’altra. Se non tutti leggono le stesse carte, le sfide usano le figure.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::CardsSheet</name>
    <message>
        <source>Pick a card to never deal it, or to bring it back</source>
        <translation>Scegli una carta per escluderla o rimetterla in gioco</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Cards never dealt: %1</source>
        <translation>Carte mai distribuite: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::ChallengeScene</name>
    <message>
        <source>Challenge!</source>
        <translation>Sfida!</translation>
    </message>
    <message>
        <source>Everyone back to the table!
One card for all, worth %1.</source>
        <translation>Tutti al tavolo!
Una carta per tutti, che vale %1.</translation>
    </message>
    <message>
        <source>When all are here, %1:</source>
        <translation>Quando ci sono tutti, %1:</translation>
    </message>
    <message>
        <source>Run! First back with it, press your key.</source>
        <translation>Correte! Chi torna per primo preme il suo tasto.</translation>
    </message>
    <message>
        <source>(%1 is next.)</source>
        <translation>(Poi tocca a %1.)</translation>
    </message>
    <message>
        <source>wins the challenge, and moves %1.</source>
        <translation>vince la sfida e avanza di %1.</translation>
    </message>
    <message>
        <source>Time’s up</source>
        <translation>Tempo scaduto</translation>
    </message>
    <message>
        <source>Nobody wins this one, and nobody pays.</source>
        <translation>Stavolta nessuno vince, e nessuno paga.</translation>
    </message>
    <message>
        <source>(%1 are next.)</source>
        <translation>(Poi tocca a %1.)</translation>
    </message>
    <message>
        <source>win the challenge, and move %1.</source>
        <translation>vincono la sfida e avanzano di %1.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::DeckEditor</name>
    <message>
        <source>Remove this card</source>
        <translation>Togli questa carta</translation>
    </message>
    <message>
        <source>Add a card</source>
        <translation>Aggiungi</translation>
    </message>
    <message>
        <source>The deck has no cards yet.</source>
        <translation>Il mazzo non ha ancora carte.</translation>
    </message>
    <message>
        <source>A deck holds at most 10,000 cards.</source>
        <translation>Un mazzo ha al massimo 10.000 carte.</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>doppione</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>incompleta</translation>
    </message>
    <message>
        <source>To fetch: round, blue, B…</source>
        <translation>Da cercare: rotondo, blu, B…</translation>
    </message>
    <message>
        <source>One letter means “starts with”. Enter starts the next card.</source>
        <translation>Una sola lettera vuol dire «inizia per». Invio apre la carta dopo.</translation>
    </message>
    <message>
        <source>Card %1 in the list is unfinished.</source>
        <translation>La carta %1 della lista è incompleta.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Immagine</translation>
    </message>
    <message>
        <source>%1 was not put on the card: %2.</source>
        <translation>%1 non è stata messa sulla carta: %2.</translation>
    </message>
    <message>
        <source>new card</source>
        <translation>nuova carta</translation>
    </message>
    <message numerus="yes">
        <source>%n cards are duplicates.</source>
        <translation>
            <numerusform>%n carta è un doppione.</numerusform>
            <numerusform>%n carte sono doppioni.</numerusform>
        </translation>
    </message>
    <message>
        <source>optional, with commas</source>
        <translation>facoltativi, con virgole</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Esempi</translation>
    </message>
    <message>
        <source>no font for it</source>
        <translation>manca il carattere</translation>
    </message>
    <message>
        <source>Add a card, and say what to fetch: a letter, a colour, or anything you like. Or paste a whole list.</source>
        <translation>Aggiungi una carta e di’ cosa portare: una lettera, un colore o quello che vuoi. Oppure incolla un’intera lista.</translation>
    </message>
    <message>
        <source>…and also (optional)</source>
        <translation>…e anche (facoltativo)</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::FindCard</name>
    <message>
        <source>Rejected: %1</source>
        <translation>Bocciato: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::GameScreen</name>
    <message>
        <source>Options</source>
        <translation>Opzioni</translation>
    </message>
    <message>
        <source>%1: that did not count, as the game is paused.</source>
        <translation>%1: non vale, il gioco è in pausa.</translation>
    </message>
    <message>
        <source>%1: that did not count, as the search has stopped. Press again when it resumes.</source>
        <translation>%1: non vale, la ricerca è ferma. Premi di nuovo quando riparte.</translation>
    </message>
    <message>
        <source>%1: to claim, press %2.</source>
        <translation>%1: per prenotarti premi %2.</translation>
    </message>
    <message>
        <source>Too late to put it back. Discard it?</source>
        <translation>Troppo tardi per rimetterla. La scarti?</translation>
    </message>
    <message>
        <source>This round has reached the limit of 100,000 actions. Start a new one under Options.</source>
        <translation>Questa partita ha raggiunto il limite di 100.000 azioni. Iniziane un’altra dalle Opzioni.</translation>
    </message>
    <message>
        <source>End the search</source>
        <translation>Chiudi la ricerca</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>End the search?</source>
        <translation>Chiudere la ricerca?</translation>
    </message>
    <message>
        <source>What has been found so far is judged, and the game is scored. This cannot be taken back.</source>
        <translation>Si giudica ciò che è stato trovato finora e si contano i punti. Non si può annullare.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::ListSheet</name>
    <message>
        <source>What was left out or assumed</source>
        <translation>Cosa è rimasto fuori o è stato supposto</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Change them</source>
        <translation>Modificale</translation>
    </message>
    <message>
        <source>Wrong letters? Read it as</source>
        <translation>Lettere sbagliate? Leggi come</translation>
    </message>
    <message>
        <source>a new deck</source>
        <translation>un nuovo mazzo</translation>
    </message>
    <message>
        <source>Put them in</source>
        <translation>Mettile in</translation>
    </message>
    <message>
        <source>thing to find</source>
        <translation>da trovare</translation>
    </message>
    <message>
        <source>its level</source>
        <translation>il livello</translation>
    </message>
    <message>
        <source>…and also</source>
        <translation>…e anche</translation>
    </message>
    <message>
        <source>an example</source>
        <translation>un esempio</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>escluso</translation>
    </message>
    <message>
        <source>Click to leave it out, or to bring it back.</source>
        <translation>Clicca per escluderla o riprenderla.</translation>
    </message>
    <message>
        <source>All %1 notes</source>
        <translation>Tutte le %1 note</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Aggiungile</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>Aggiungine altre</translation>
    </message>
    <message>
        <source>Play with these</source>
        <translation>Gioca con queste</translation>
    </message>
    <message>
        <source>My list</source>
        <translation>La mia lista</translation>
    </message>
    <message>
        <source>A deck holds at most 10,000 cards.</source>
        <translation>Un mazzo ha al massimo 10.000 carte.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PauseScene</name>
    <message>
        <source>Find your pawn</source>
        <translation>Trovate la vostra pedina</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Tasti: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PictureSheet</name>
    <message>
        <source>Pick a picture, or drop in your own</source>
        <translation>Scegli un’immagine, o trascinane una tua</translation>
    </message>
    <message>
        <source>The word’s own</source>
        <translation>Quella della parola</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Da un file…</translation>
    </message>
    <message>
        <source>A photo or a drawing, up to 100 MB</source>
        <translation>Una foto o un disegno, fino a 100 MB</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PlayersSheet</name>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>Add a guest</source>
        <translation>Aggiungi un ospite</translation>
    </message>
    <message>
        <source>End the search</source>
        <translation>Chiudi la ricerca</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Guests join and leave when the search resumes.</source>
        <translation>Gli ospiti entrano ed escono quando la ricerca riprende.</translation>
    </message>
    <message>
        <source>Click a name to correct it.</source>
        <translation>Fai clic su un nome per correggerlo.</translation>
    </message>
    <message>
        <source>All six pawns are taken, but a latecomer can join a team.</source>
        <translation>Le sei pedine sono prese, ma chi arriva tardi può unirsi a una squadra.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Compagno</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Resta</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Esce</translation>
    </message>
    <message>
        <source>Who is joining?</source>
        <translation>Chi si aggiunge?</translation>
    </message>
    <message>
        <source>%1 is already playing.</source>
        <translation>%1 sta già giocando.</translation>
    </message>
    <message>
        <source>A team has at most four guests.</source>
        <translation>Una squadra ha al massimo quattro ospiti.</translation>
    </message>
    <message>
        <source>Who plays with this pawn?</source>
        <translation>Chi gioca con questa pedina?</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PodiumScene</name>
    <message>
        <source>Box %1</source>
        <translation>Casella %1</translation>
    </message>
    <message>
        <source>Left early</source>
        <translation>Fuori gioco</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::RenameSheet</name>
    <message>
        <source>Correct the name</source>
        <translation>Correggi il nome</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Somebody else</source>
        <translation>Un’altra persona</translation>
    </message>
    <message>
        <source>Leaves the team</source>
        <translation>Lascia la squadra</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Another guest is called %1.</source>
        <translation>Un altro ospite si chiama già %1.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::Scorepath</name>
    <message>
        <source>Pawns on %1</source>
        <translation>Pedine su %1</translation>
    </message>
    <message>
        <source>The first pawn here ends the search.</source>
        <translation>La prima pedina che arriva qui chiude la ricerca.</translation>
    </message>
    <message>
        <source>Box %1.</source>
        <translation>Casella %1.</translation>
    </message>
    <message>
        <source>The first pawn over the QQ line starts a challenge.</source>
        <translation>La prima pedina oltre la linea QQ lancia una sfida.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::SeatCard</name>
    <message>
        <source>Click for another pawn.</source>
        <translation>Clicca per un’altra pedina.</translation>
    </message>
    <message>
        <source>%1 pawn</source>
        <translation>Pedina: %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Compagno</translation>
    </message>
    <message>
        <source>Who has the %1 pawn?</source>
        <translation>Chi ha la pedina «%1»?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Togli</translation>
    </message>
    <message>
        <source>Team of two</source>
        <translation>In coppia</translation>
    </message>
    <message>
        <source>One player</source>
        <translation>Da solo</translation>
    </message>
    <message>
        <source>Picture cards for a child, or cards in another language.</source>
        <translation>Carte con figure per un bambino, o carte in un’altra lingua.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::SeatPanel</name>
    <message>
        <source>Key %1</source>
        <translation>Tasto %1</translation>
    </message>
    <message>
        <source>Their phone is away</source>
        <translation>Il suo telefono è assente</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::SetupScreen</name>
    <message>
        <source>%1 seconds</source>
        <translation>%1 secondi</translation>
    </message>
    <message>
        <source>none</source>
        <translation>niente</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partita</translation>
    </message>
    <message>
        <source>Relaxed: draw from any deck</source>
        <translation>Rilassata: pesca da ogni mazzo</translation>
    </message>
    <message>
        <source>Gentle: no hard cards</source>
        <translation>Dolce: senza carte difficili</translation>
    </message>
    <message>
        <source>Extreme: harder as you advance</source>
        <translation>Estrema: più avanzi, più è dura</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Pawns</source>
        <translation>Pedine</translation>
    </message>
    <message>
        <source>move by themselves</source>
        <translation>si muovono da sole</translation>
    </message>
    <message>
        <source>are moved by hand, or forgotten</source>
        <translation>si muovono a mano, se ci si ricorda</translation>
    </message>
    <message>
        <source>Draw a card. Run and fetch something that fits it.</source>
        <translation>Pesca una carta. Corri a prendere qualcosa che vada bene.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Aggiungi</translation>
    </message>
    <message>
        <source>Too few cards: %1. Bring some back under Cards, or add some in the workshop.</source>
        <translation>Troppo poche carte: %1. Rimettine in gioco da Carte, o aggiungine nel laboratorio.</translation>
    </message>
    <message>
        <source>Ready. Your cards will come here.</source>
        <translation>Pronti. Le tue carte arriveranno qui.</translation>
    </message>
    <message>
        <source>Rooms and cupboards (optional)</source>
        <translation>Stanze e armadi (facoltativo)</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Clessidra</translation>
    </message>
    <message>
        <source>Off limits</source>
        <translation>Vietato</translation>
    </message>
    <message>
        <source>This is a try-out, so it does not count on Tonight.</source>
        <translation>È una prova, quindi non conta per Stasera.</translation>
    </message>
    <message>
        <source>Everyone plays at once, with their own keys.</source>
        <translation>Si gioca tutti insieme, ognuno con i suoi tasti.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::xob::BattleCard</name>
    <message>
        <source>Battle for %1 points!</source>
        <translation>Duello da %1 punti!</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Pari</translation>
    </message>
    <message>
        <source>You win the battle!</source>
        <translation>Vinci il duello!</translation>
    </message>
    <message>
        <source>You lose the battle</source>
        <translation>Perdi il duello</translation>
    </message>
    <message>
        <source>Battle for %1</source>
        <translation>Duello da %1</translation>
    </message>
    <message>
        <source>You: %1. The monster: %2.</source>
        <translation>Tu: %1. Il mostro: %2.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tu</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Mostro</translation>
    </message>
    <message>
        <source>The higher die wins.</source>
        <translation>Vince il dado più alto.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::xob::Board</name>
    <message>
        <source>The %1s burn!</source>
        <translation>Brucia il %1!</translation>
    </message>
</context>
<context>
    <name>parlour::ui::xob::PurseItem</name>
    <message>
        <source>Your treasure. The pieces always add up to your score.</source>
        <translation>I tuoi tesori. La loro somma è sempre il tuo punteggio.</translation>
    </message>
    <message>
        <source>Your purse is empty.</source>
        <translation>La borsa è vuota.</translation>
    </message>
    <message>
        <source>%1 points in the purse</source>
        <translation>%1 punti nella borsa</translation>
    </message>
</context>
</TS>
