<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Cause</name>
    <message>
        <source>this UTF-16 text is cut short or damaged</source>
        <translation>ce texte UTF-16 est tronqué ou abîmé</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>c’est un dossier, pas un fichier</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>ce n’est pas un fichier normal</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>lecture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 could not be moved out of the way</source>
        <translation>impossible de déplacer %1</translation>
    </message>
    <message>
        <source>%1 would be larger than the limit of 16 MB</source>
        <translation>%1 dépasserait la limite de 16&#xa0;Mo</translation>
    </message>
    <message>
        <source>that die has no such side</source>
        <translation>ce dé n’a pas cette face</translation>
    </message>
    <message>
        <source>a deck&apos;s pictures can have at most 4 MB</source>
        <translation>les images d’un paquet sont limitées à 4&#xa0;Mo</translation>
    </message>
    <message>
        <source>this picture is damaged</source>
        <translation>cette image est abîmée</translation>
    </message>
    <message>
        <source>%1 characters</source>
        <translation>%1 caractères</translation>
    </message>
    <message>
        <source>a board or a deck</source>
        <translation>un plateau ou un paquet</translation>
    </message>
    <message>
        <source>this charm is already held, or on offer</source>
        <translation>cette amulette est déjà prise ou proposée</translation>
    </message>
    <message>
        <source>three charms</source>
        <translation>trois amulettes</translation>
    </message>
    <message>
        <source>this round should be over, and is not</source>
        <translation>cette partie devrait être finie, et ne l’est pas</translation>
    </message>
    <message>
        <source>this does not follow from the rounds and the picks</source>
        <translation>cela ne découle pas des parties et des choix</translation>
    </message>
    <message>
        <source>the expedition was over before this round</source>
        <translation>l’expédition était finie avant cette partie</translation>
    </message>
    <message>
        <source>there is one pick for each win but the last</source>
        <translation>il y a un choix par victoire, sauf la dernière</translation>
    </message>
    <message>
        <source>a race has no actions of its own: they are its racers&apos;</source>
        <translation>une course n’a pas d’actions propres&#xa0;: ce sont celles des coureurs</translation>
    </message>
    <message>
        <source>a race has 2 to 24 racers, and this one has %1</source>
        <translation>une course a de 2 à 24 coureurs, et celle-ci en a %1</translation>
    </message>
    <message>
        <source>throw %1 differs from an earlier racer&apos;s</source>
        <translation>le lancer %1 diffère de celui d’un coureur précédent</translation>
    </message>
    <message>
        <source>this round does not have that trick; rules.tricks lists those that it has</source>
        <translation>cette partie n’a pas cette astuce&#xa0;; rules.tricks liste les siennes</translation>
    </message>
    <message>
        <source>a nudge is by 1 or by -1</source>
        <translation>une poussée vaut 1 ou -1</translation>
    </message>
    <message>
        <source>a trick must change its die</source>
        <translation>une astuce doit changer son dé</translation>
    </message>
    <message>
        <source>a trick must leave a value that the die has</source>
        <translation>une astuce doit donner une valeur du dé</translation>
    </message>
    <message>
        <source>a throw is waiting: keep it, reroll a die or swap</source>
        <translation>un lancer attend&#xa0;: il faut garder, relancer ou échanger</translation>
    </message>
    <message>
        <source>no throw is waiting for a decision</source>
        <translation>aucun lancer n’attend de décision</translation>
    </message>
    <message>
        <source>there is no such die</source>
        <translation>ce dé n’existe pas</translation>
    </message>
    <message>
        <source>equal dice cannot be swapped</source>
        <translation>deux dés égaux ne s’échangent pas</translation>
    </message>
    <message>
        <source>each value must fit the other die to be swapped</source>
        <translation>pour l’échange, chaque valeur doit exister sur l’autre dé</translation>
    </message>
    <message>
        <source>a quote is opened here and never closed</source>
        <translation>un guillemet ouvert ici n’est jamais fermé</translation>
    </message>
    <message>
        <source>this is marked as UTF-8, but is not</source>
        <translation>annoncé en UTF-8, mais ce n’en est pas</translation>
    </message>
    <message>
        <source>this is not text</source>
        <translation>ce n’est pas du texte</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>une liste</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objet</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>il faut %1, et non %2</translation>
    </message>
    <message>
        <source>missing; expected %1</source>
        <translation>absent&#xa0;; il faut %1</translation>
    </message>
    <message>
        <source>unknown key; the known ones are %1</source>
        <translation>clé inconnue&#xa0;; clés connues&#xa0;: %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un entier de %1 à %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>du texte</translation>
    </message>
    <message>
        <source>longer than the limit of %1 characters</source>
        <translation>dépasse la limite de %1 caractères</translation>
    </message>
    <message>
        <source>the key %1 is given twice</source>
        <translation>la clé %1 figure deux fois</translation>
    </message>
    <message>
        <source>not valid JSON: the file ends too soon</source>
        <translation>JSON non valide&#xa0;: le fichier finit trop tôt</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>JSON non valide</translation>
    </message>
    <message>
        <source>expected a JSON object, which starts with {</source>
        <translation>il faut un objet JSON, qui commence par {</translation>
    </message>
    <message>
        <source>more than the limit of 1,200,000 values in a file</source>
        <translation>dépasse la limite de 1&#xa0;200&#xa0;000 valeurs par fichier</translation>
    </message>
    <message>
        <source>more than the limit of 100,000 entries</source>
        <translation>dépasse la limite de 100&#xa0;000 entrées</translation>
    </message>
    <message>
        <source>nested deeper than the limit of 32</source>
        <translation>dépasse la limite de 32 niveaux imbriqués</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>the file is UTF-16; save it as UTF-8</source>
        <translation>le fichier est en UTF-16&#xa0;; enregistre-le en UTF-8</translation>
    </message>
    <message>
        <source>not valid JSON: it holds a NUL byte, so it is not UTF-8 text</source>
        <translation>JSON non valide&#xa0;: il contient un octet NUL, ce n’est donc pas du texte UTF-8</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Parlour; this one reads format %2</source>
        <translation>%1 vient d’un Parlour plus récent&#xa0;; celui-ci lit le format %2</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>la partie est finie</translation>
    </message>
    <message>
        <source>the game has reached the limit of 100,000 actions</source>
        <translation>la partie a atteint la limite de 100&#xa0;000 actions</translation>
    </message>
    <message>
        <source>each cheese counts once and the mouse needs %1, but the ring has only %2</source>
        <translation>chaque fromage compte une fois et il en faut %1 à la souris, mais l’anneau n’en a que %2</translation>
    </message>
    <message>
        <source>a ring has 8 to 60 squares, and this one has %1</source>
        <translation>un anneau a de 8 à 60 cases, et celui-ci en a %1</translation>
    </message>
    <message>
        <source>a ring needs at least one cheese</source>
        <translation>il faut au moins un fromage par anneau</translation>
    </message>
    <message>
        <source>this mousehole is two squares after the one on square %1, so a cat could not back off</source>
        <translation>ce trou est deux cases après celui de la case %1&#xa0;: le chat ne pourrait pas reculer</translation>
    </message>
    <message>
        <source>the cat cannot start on a mousehole</source>
        <translation>le chat ne peut pas partir d’un trou</translation>
    </message>
    <message>
        <source>the cat and the mouse cannot start on the same square</source>
        <translation>le chat et la souris ne peuvent pas partir de la même case</translation>
    </message>
    <message>
        <source>hands are numbered 0 to 3</source>
        <translation>les mains sont numérotées de 0 à 3</translation>
    </message>
    <message>
        <source>a hand cannot be swapped with itself</source>
        <translation>une main ne s’échange pas avec elle-même</translation>
    </message>
    <message>
        <source>the pairs overlap</source>
        <translation>les paires se recoupent</translation>
    </message>
    <message>
        <source>each pair must hold a hand that was tied at the reveal</source>
        <translation>chaque paire doit contenir une main qui était à égalité</translation>
    </message>
    <message>
        <source>expected four symbols, found %1</source>
        <translation>il faut quatre symboles, et non %1</translation>
    </message>
    <message>
        <source>a team exchanges at most two pairs</source>
        <translation>une équipe échange deux paires au plus</translation>
    </message>
    <message>
        <source>a pair holds two hands</source>
        <translation>une paire compte deux mains</translation>
    </message>
    <message>
        <source>hands are tied, so both teams must swap or pass first</source>
        <translation>des mains sont à égalité&#xa0;: les deux équipes doivent d’abord échanger ou passer</translation>
    </message>
    <message>
        <source>this team has already shown its hands</source>
        <translation>cette équipe a déjà montré ses mains</translation>
    </message>
    <message>
        <source>a swap needs a reveal with a tied hand</source>
        <translation>un échange demande une main à égalité</translation>
    </message>
    <message>
        <source>this team has already swapped or passed</source>
        <translation>cette équipe a déjà échangé ou passé</translation>
    </message>
    <message>
        <source>this is empty</source>
        <translation>c’est vide</translation>
    </message>
    <message>
        <source>a picture&apos;s name, or a data: URL of a PNG or JPEG</source>
        <translation>le nom d’une image, ou l’URL data: d’un PNG ou JPEG</translation>
    </message>
    <message>
        <source>more than the limit of 10,000 cards</source>
        <translation>dépasse la limite de 10&#xa0;000 cartes</translation>
    </message>
    <message>
        <source>two columns are called %1</source>
        <translation>deux colonnes s’appellent %1</translation>
    </message>
    <message>
        <source>%1 is under no heading; a cell with a separator in it needs quotes</source>
        <translation>%1 n’a pas d’en-tête&#xa0;; une cellule contenant un séparateur va entre guillemets</translation>
    </message>
    <message>
        <source>the column %1 is ignored</source>
        <translation>la colonne %1 est ignorée</translation>
    </message>
    <message>
        <source>column %1 has no heading, and is ignored</source>
        <translation>la colonne %1, sans en-tête, est ignorée</translation>
    </message>
    <message>
        <source>this is not offered in the %1 phase</source>
        <translation>ce n’est pas possible en phase %1</translation>
    </message>
    <message>
        <source>this seat has left</source>
        <translation>cette place a quitté la partie</translation>
    </message>
    <message>
        <source>there is no such seat</source>
        <translation>cette place n’existe pas</translation>
    </message>
    <message>
        <source>this seat already holds a card</source>
        <translation>cette place a déjà une carte</translation>
    </message>
    <message>
        <source>this seat holds no card</source>
        <translation>cette place n’a pas de carte</translation>
    </message>
    <message>
        <source>gentle mode has no red deck</source>
        <translation>le mode gentle n’a pas de paquet rouge</translation>
    </message>
    <message>
        <source>in extreme mode, this pawn&apos;s box does not allow that deck</source>
        <translation>en mode extreme, la case de ce pion ne permet pas ce paquet</translation>
    </message>
    <message>
        <source>after taking back a draw, the next must be from another deck</source>
        <translation>après une pioche annulée, il faut changer de paquet</translation>
    </message>
    <message>
        <source>that card is not among those left in the deck</source>
        <translation>cette carte n’est plus dans le paquet</translation>
    </message>
    <message>
        <source>this seat is not owed a move</source>
        <translation>cette place n’a pas à avancer</translation>
    </message>
    <message>
        <source>a move is 1 to 3 boxes</source>
        <translation>on avance de 1 à 3 cases</translation>
    </message>
    <message>
        <source>this seat has nothing that it can take back</source>
        <translation>cette place n’a rien à annuler</translation>
    </message>
    <message>
        <source>this seat has no such find</source>
        <translation>cette place n’a pas cet objet</translation>
    </message>
    <message>
        <source>that find is already rejected</source>
        <translation>cet objet est déjà refusé</translation>
    </message>
    <message>
        <source>there are six seats already, counting any that left</source>
        <translation>il y a déjà six places, départs compris</translation>
    </message>
    <message>
        <source>the last seat cannot leave</source>
        <translation>la dernière place ne peut pas partir</translation>
    </message>
    <message>
        <source>that find is not rejected</source>
        <translation>cet objet n’est pas refusé</translation>
    </message>
    <message>
        <source>a game has 1 to 6 seats, and this one has %1</source>
        <translation>une partie a de 1 à 6 places, et celle-ci en a %1</translation>
    </message>
    <message>
        <source>expected one entry for each of the players</source>
        <translation>il faut une entrée par joueur</translation>
    </message>
    <message>
        <source>another seat has this colour</source>
        <translation>une autre place a cette couleur</translation>
    </message>
    <message>
        <source>10 to 600, or 0 for no hourglass</source>
        <translation>de 10 à 600, ou 0 pour jouer sans sablier</translation>
    </message>
    <message>
        <source>blank, with no number</source>
        <translation>blank, sans nombre</translation>
    </message>
    <message>
        <source>a curse on a number from 1 to %1</source>
        <translation>un sort sur un numéro de 1 à %1</translation>
    </message>
    <message>
        <source>%1 5, 10 or 15</source>
        <translation>%1 5, 10 ou 15</translation>
    </message>
    <message>
        <source>a face has 6 or 12 squares, and this one has %1</source>
        <translation>une face a 6 ou 12 cases, et celle-ci en a %1</translation>
    </message>
    <message>
        <source>a cube has 6 faces, and this one has %1</source>
        <translation>un cube a 6 faces, et celui-ci en a %1</translation>
    </message>
    <message>
        <source>every face needs %1 squares, like the first</source>
        <translation>chaque face doit avoir %1 cases, comme la première</translation>
    </message>
    <message>
        <source>a face needs exactly one curse, and this one has %1</source>
        <translation>une face doit avoir un seul sort, et celle-ci en a %1</translation>
    </message>
    <message>
        <source>a cube needs at least one treasure</source>
        <translation>il faut au moins un trésor par cube</translation>
    </message>
    <message>
        <source>a multiple of 5</source>
        <translation>un multiple de 5</translation>
    </message>
    <message>
        <source>horn needs a turn_limit, or its tokens would never run out</source>
        <translation>horn demande un turn_limit, sinon ses jetons seraient sans fin</translation>
    </message>
    <message>
        <source>a list of at most %1</source>
        <translation>une liste de %1 éléments au plus</translation>
    </message>
    <message>
        <source>the game before it is not over</source>
        <translation>la partie précédente n’est pas finie</translation>
    </message>
    <message>
        <source>hexadecimal digits</source>
        <translation>des chiffres hexadécimaux</translation>
    </message>
    <message>
        <source>no sides, or two at least</source>
        <translation>aucune équipe, ou au moins deux</translation>
    </message>
    <message>
        <source>a stage and its stars</source>
        <translation>une étape et ses étoiles</translation>
    </message>
    <message>
        <source>this is a save of another game</source>
        <translation>c’est la sauvegarde d’un autre jeu</translation>
    </message>
    <message>
        <source>a choice is due before the next throw</source>
        <translation>un choix est attendu avant le prochain lancer</translation>
    </message>
    <message>
        <source>the three dice must all differ</source>
        <translation>les trois dés doivent être différents</translation>
    </message>
    <message>
        <source>that seat cannot do this now</source>
        <translation>cette place ne peut pas faire cela maintenant</translation>
    </message>
    <message>
        <source>the mouse has not picked</source>
        <translation>la souris n’a pas choisi</translation>
    </message>
    <message>
        <source>the game has 2 to 24 players</source>
        <translation>le jeu se joue de 2 à 24</translation>
    </message>
    <message>
        <source>this game has no races</source>
        <translation>ce jeu n’a pas de courses</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB</source>
        <translation>dépasse la limite de %1&#xa0;Mo</translation>
    </message>
    <message>
        <source>Parlour keeps no such file</source>
        <translation>Parlour ne garde pas de tel fichier</translation>
    </message>
    <message>
        <source>this is not a backup of Parlour</source>
        <translation>ce n’est pas une copie de secours de Parlour</translation>
    </message>
    <message>
        <source>it has been changed or damaged since it was made</source>
        <translation>le fichier a été modifié ou abîmé depuis sa création</translation>
    </message>
    <message>
        <source>a plain square with nothing on it</source>
        <translation>une case vide, sans rien dessus</translation>
    </message>
    <message>
        <source>%1 needs a turn_limit</source>
        <translation>%1 demande un turn_limit</translation>
    </message>
    <message>
        <source>a part of Parlour is missing: %1</source>
        <translation>il manque une partie de Parlour&#xa0;: %1</translation>
    </message>
    <message>
        <source>this is not a JPEG, PNG, HEIC, WebP, GIF or BMP picture</source>
        <translation>ce n’est pas une image JPEG, PNG, HEIC, WebP, GIF ou BMP</translation>
    </message>
    <message>
        <source>a picture can have at most 100 MB</source>
        <translation>une image fait au plus 100&#xa0;Mo</translation>
    </message>
    <message>
        <source>a picture can have at most 200 million pixels</source>
        <translation>une image a au plus 200 millions de pixels</translation>
    </message>
    <message>
        <source>more than the limit of 20,000 columns or 2 million cells</source>
        <translation>plus que la limite de 20&#xa0;000 colonnes ou 2 millions de cellules</translation>
    </message>
    <message>
        <source>this workbook is damaged, or has a password</source>
        <translation>ce classeur est abîmé ou a un mot de passe</translation>
    </message>
    <message>
        <source>unpacked, this is larger than the limit of 64 MB</source>
        <translation>décompressé, cela dépasse la limite de 64&#xa0;Mo</translation>
    </message>
    <message>
        <source>Parlour cannot read this kind of file; save it as .xlsx, .ods or CSV, with no password</source>
        <translation>Parlour ne lit pas ce genre de fichier&#xa0;; enregistre-le en .xlsx, .ods ou CSV, sans mot de passe</translation>
    </message>
    <message>
        <source>the sheet %1 is left out, as only the first is read</source>
        <translation>la feuille %1 est écartée, car seule la première est lue</translation>
    </message>
    <message>
        <source>line %1 is left out, as it is above the headings</source>
        <translation>la ligne %1 est écartée, car elle précède les en-têtes</translation>
    </message>
    <message>
        <source>%1 is taken for a heading</source>
        <translation>%1 est pris pour un en-tête</translation>
    </message>
    <message>
        <source>column %1 is ignored, as an earlier one has the levels</source>
        <translation>la colonne %1 est ignorée, car une autre donne déjà les niveaux</translation>
    </message>
    <message>
        <source>column %1 is taken for the things to find</source>
        <translation>la colonne %1 est prise pour les choses à trouver</translation>
    </message>
    <message>
        <source>column %1 is taken for their levels</source>
        <translation>la colonne %1 est prise pour leurs niveaux</translation>
    </message>
    <message>
        <source>there is nothing in it</source>
        <translation>il n’y a rien dedans</translation>
    </message>
    <message>
        <source>a card has one or two features, and this one has %1</source>
        <translation>une carte a une ou deux caractéristiques, et celle-ci en a %1</translation>
    </message>
    <message>
        <source>that deck has no cards</source>
        <translation>ce paquet n’a pas de cartes</translation>
    </message>
    <message>
        <source>that set needs at least 7 cards in each deck that it has</source>
        <translation>ce jeu demande au moins 7 cartes dans chacun de ses paquets</translation>
    </message>
    <message>
        <source>a game needs at least 7 cards, and this one has %1</source>
        <translation>une partie demande au moins 7 cartes, et celle-ci en a %1</translation>
    </message>
    <message>
        <source>a gentle game needs at least 7 cards that are not red</source>
        <translation>une partie douce demande au moins 7 cartes non rouges</translation>
    </message>
    <message>
        <source>line %1 is taken for easy, as %2 is no level</source>
        <translation>la ligne %1 est prise pour facile, car %2 n’est pas un niveau</translation>
    </message>
    <message>
        <source>line %1 is left out: %2</source>
        <translation>la ligne %1 est écartée&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 has more than 200 characters</source>
        <translation>%1 a plus de 200 caractères</translation>
    </message>
    <message>
        <source>an example on line %1 is left out: %2</source>
        <translation>un exemple de la ligne %1 est écarté&#xa0;: %2</translation>
    </message>
    <message>
        <source>the free square on line %1 is left out</source>
        <translation>la case libre de la ligne %1 est écartée</translation>
    </message>
    <message>
        <source>it names nothing to find</source>
        <translation>elle ne nomme rien à trouver</translation>
    </message>
</context>
<context>
    <name>DataFolder</name>
    <message>
        <source>the folder is read-only, or its disk is full</source>
        <translation>le dossier est en lecture seule, ou le disque est plein</translation>
    </message>
    <message>
        <source>another Parlour window has it open</source>
        <translation>une autre fenêtre de Parlour l’a ouvert</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Type here: %1</source>
        <translation>Écris ici&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Offline. Looking for the laptop…</source>
        <translation>Hors ligne. Je cherche l’ordi…</translation>
    </message>
    <message>
        <source>Room code, as on the laptop</source>
        <translation>Code du salon, affiché sur l’ordi</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrer</translation>
    </message>
    <message>
        <source>Your name, if you like</source>
        <translation>Ton nom, si tu veux</translation>
    </message>
    <message>
        <source>The game had moved on, so that tap did not count.</source>
        <translation>Le jeu avait déjà avancé&#xa0;: cet appui ne compte pas.</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Never dealt</source>
        <translation>Exclue</translation>
    </message>
    <message>
        <source>%1, %2 min</source>
        <translation>%1, %2 min</translation>
    </message>
    <message>
        <source>Champion of the night</source>
        <translation>Champion de la soirée</translation>
    </message>
    <message numerus="yes">
        <source>%n points, and nobody has more</source>
        <translation>
            <numerusform>%n point, personne n’a mieux</numerusform>
            <numerusform>%n points, personne n’a mieux</numerusform>
        </translation>
    </message>
    <message>
        <source>Fastest find</source>
        <translation>Trouvaille éclair</translation>
    </message>
    <message>
        <source>Quick finder</source>
        <translation>Œil de lynx</translation>
    </message>
    <message numerus="yes">
        <source>A find in %n seconds</source>
        <translation>
            <numerusform>Trouvé en %n seconde</numerusform>
            <numerusform>Trouvé en %n secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Best comeback</source>
        <translation>Plus beau retour</translation>
    </message>
    <message>
        <source>Never say die</source>
        <translation>Jamais battu</translation>
    </message>
    <message numerus="yes">
        <source>Won from %n rounds behind</source>
        <translation>
            <numerusform>A remonté %n manche</numerusform>
            <numerusform>A remonté %n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>Strongest finish</source>
        <translation>Meilleur finish</translation>
    </message>
    <message>
        <source>Late charger</source>
        <translation>Sprint final</translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places in a race</source>
        <translation>
            <numerusform>A gagné %n place en course</numerusform>
            <numerusform>A gagné %n places en course</numerusform>
        </translation>
    </message>
    <message>
        <source>Best decision</source>
        <translation>Meilleur choix</translation>
    </message>
    <message>
        <source>Cool head</source>
        <translation>Sang-froid</translation>
    </message>
    <message>
        <source>Luckiest dice</source>
        <translation>Dés les plus veinards</translation>
    </message>
    <message>
        <source>Friend of the dice</source>
        <translation>Ami des dés</translation>
    </message>
    <message>
        <source>Fullest arms</source>
        <translation>Plus gros butin</translation>
    </message>
    <message>
        <source>Keen hunter</source>
        <translation>Fin limier</translation>
    </message>
    <message numerus="yes">
        <source>%n finds in one hunt</source>
        <translation>
            <numerusform>%n objet en une chasse</numerusform>
            <numerusform>%n objets en une chasse</numerusform>
        </translation>
    </message>
    <message>
        <source>Quickest win</source>
        <translation>Victoire éclair</translation>
    </message>
    <message>
        <source>Quick off the mark</source>
        <translation>Départ canon</translation>
    </message>
    <message numerus="yes">
        <source>Won at dice in %n turns</source>
        <translation>
            <numerusform>A gagné aux dés en %n tour</numerusform>
            <numerusform>A gagné aux dés en %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Bonne compagnie</translation>
    </message>
    <message>
        <source>Came to the party</source>
        <translation>Était de la fête</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date, in Qt’s notation</comment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Soirée jeux</translation>
    </message>
    <message>
        <source>Place %1 of %2. Points: %3</source>
        <translation>Place %1 sur %2. Points&#xa0;: %3</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>Clac&#xa0;!</translation>
    </message>
    <message>
        <source>Got you!</source>
        <translation>Je t’ai&#xa0;!</translation>
    </message>
    <message>
        <source>Bonk!</source>
        <translation>Boum&#xa0;!</translation>
    </message>
    <message>
        <source>Catch the mouse before it eats %1.</source>
        <translation>Attrape la souris avant qu’elle mange %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n cheeses</source>
        <comment>to be eaten</comment>
        <translation>
            <numerusform>%n fromage</numerusform>
            <numerusform>%n fromages</numerusform>
        </translation>
    </message>
    <message>
        <source>Tokens: %1.</source>
        <translation>Jetons&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The house</source>
        <translation>La maison</translation>
    </message>
    <message>
        <source>Chase the mice through eight rooms, with three lives. Each win earns you a charm.</source>
        <translation>Chasse les souris dans huit salles, avec trois vies. Une amulette par victoire.</translation>
    </message>
    <message>
        <source>Porch</source>
        <translation>Perron</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>Chambre</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bureau</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>Bains</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Grenier</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Regard noir</translation>
    </message>
    <message>
        <source>Grudge</source>
        <translation>Rancune</translation>
    </message>
    <message>
        <source>Big belly</source>
        <translation>Bedaine</translation>
    </message>
    <message>
        <source>The mouse needs one more cheese to win.</source>
        <translation>Il faut un fromage de plus à la souris.</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Grelot</translation>
    </message>
    <message>
        <source>One more token in every room.</source>
        <translation>Un jeton de plus par salle.</translation>
    </message>
    <message>
        <source>Catnip</source>
        <translation>Cataire</translation>
    </message>
    <message>
        <source>Nap</source>
        <translation>Sieste</translation>
    </message>
    <message>
        <source>The mouse needs two more cheeses, but you have one token fewer.</source>
        <translation>Il faut deux fromages de plus à la souris, mais tu as un jeton de moins.</translation>
    </message>
    <message>
        <source>Long paws</source>
        <translation>Patte longue</translation>
    </message>
    <message>
        <source>You also catch a mouse on the square ahead of you.</source>
        <translation>Tu attrapes aussi la souris une case devant toi.</translation>
    </message>
    <message>
        <source>Snake eyes</source>
        <translation>Hypnose</translation>
    </message>
    <message>
        <source>Doubles as first thrown freeze the mouse.</source>
        <translation>Un double au premier lancer fige la souris.</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>Colle</translation>
    </message>
    <message>
        <source>A trap holds the mouse for two moves.</source>
        <translation>Un piège retient la souris deux tours.</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Filet</translation>
    </message>
    <message>
        <source>You catch a trapped mouse just by passing it.</source>
        <translation>Dépasser une souris piégée suffit à l’attraper.</translation>
    </message>
    <message>
        <source>Slim</source>
        <translation>Svelte</translation>
    </message>
    <message>
        <source>You fit in mouseholes, and catch a mouse in one just by passing it.</source>
        <translation>Tu entres dans les trous, et y attrapes la souris au passage.</translation>
    </message>
    <message>
        <source>Ball of yarn</source>
        <translation>Pelote</translation>
    </message>
    <message>
        <source>Mousetrap</source>
        <translation>Piège</translation>
    </message>
    <message>
        <source>Cheese cover</source>
        <translation>Cloche</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Planches</translation>
    </message>
    <message>
        <source>Twitch</source>
        <translation>Zigzag</translation>
    </message>
    <message>
        <source>You must land on Twitch. Twitch landing on you is no catch.</source>
        <translation>À toi de tomber sur Zigzag. S’il tombe sur toi, c’est raté.</translation>
    </message>
    <message>
        <source>Granny Crumb</source>
        <translation>Mamie Miette</translation>
    </message>
    <message>
        <source>Granny Crumb keeps a cheese in every mousehole.</source>
        <translation>Mamie Miette a un fromage dans chaque trou.</translation>
    </message>
    <message>
        <source>The Duchess</source>
        <translation>La Duchesse</translation>
    </message>
    <message>
        <source>The Mouse King</source>
        <translation>Le Roi Souris</translation>
    </message>
    <message>
        <source>Be the cat. Catch the mouse.</source>
        <translation>Sois le chat. Attrape la souris.</translation>
    </message>
    <message>
        <source>Alone, or a crowd</source>
        <translation>Seul ou en bande</translation>
    </message>
    <message>
        <source>1 min</source>
        <translation>1 min</translation>
    </message>
    <message>
        <source>Throws that catch the mouse here: %1 in 36.</source>
        <translation>Lancers qui attrapent la souris ici&#xa0;: %1 sur 36.</translation>
    </message>
    <message>
        <source>Throws that give it its last cheese here: %1 in 36.</source>
        <translation>Lancers qui lui donnent ici son dernier fromage&#xa0;: %1 sur 36.</translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation>Le bond</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Fromage</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Trou</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Piège</translation>
    </message>
    <message>
        <source>Pick a kind, then click or drag on the ring, or use the arrows and Enter.</source>
        <translation>Choisis un type, puis clique ou glisse sur l’anneau, ou utilise les flèches et Entrée.</translation>
    </message>
    <message>
        <source>%1 squares</source>
        <translation>%1 cases</translation>
    </message>
    <message>
        <source>The cat wins %1</source>
        <translation>Le chat gagne&#xa0;: %1</translation>
    </message>
    <message>
        <source>Square %1: %2</source>
        <translation>Case %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Cut out the pieces. You also need a dark die for the cat and a light one for the mouse.</source>
        <translation>Découpe les pions. Il faut aussi un dé foncé pour le chat et un clair pour la souris.</translation>
    </message>
    <message>
        <source>New ring</source>
        <translation>Nouvel anneau</translation>
    </message>
    <message>
        <source>My ring</source>
        <translation>Mon anneau</translation>
    </message>
    <message>
        <source>The classic ring</source>
        <translation>Anneau classique</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>You are the cat. Land on the mouse, or let it run into you, before it eats %1.</source>
        <translation>Tu es le chat. Tombe sur la souris, ou elle sur toi, avant qu’elle mange %1.</translation>
    </message>
    <message>
        <source>You are the cat. Land on the mouse before it eats %1.</source>
        <translation>Tu es le chat. Tombe sur la souris avant qu’elle mange %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n throws in 36 catch it.</source>
        <translation>
            <numerusform>%n lancer sur 36 l’attrape.</numerusform>
            <numerusform>%n lancers sur 36 l’attrapent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One more cheese, and you lose: %n throws in 36 feed it.</source>
        <translation>
            <numerusform>Encore un fromage et tu perds&#xa0;: %n lancer sur 36 la nourrit.</numerusform>
            <numerusform>Encore un fromage et tu perds&#xa0;: %n lancers sur 36 la nourrissent.</numerusform>
        </translation>
    </message>
    <message>
        <source>No throw can catch it yet.</source>
        <translation>Aucun lancer ne l’attrape encore.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>more cheese, and you lose</source>
        <translation>fromage de plus, et perdu</translation>
    </message>
    <message>
        <source>more cheeses, and you lose</source>
        <translation>fromages de plus, et perdu</translation>
    </message>
    <message>
        <source>cheese to spare</source>
        <translation>fromage de marge</translation>
    </message>
    <message>
        <source>cheeses to spare</source>
        <translation>fromages de marge</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>Prise&#xa0;!</translation>
    </message>
    <message>
        <source>It got away</source>
        <translation>Elle a filé</translation>
    </message>
    <message>
        <source>You back off a hole.</source>
        <translation>Un trou&#xa0;: tu recules.</translation>
    </message>
    <message>
        <source>The mouse is stuck in the glue.</source>
        <translation>La souris est prise dans la colle.</translation>
    </message>
    <message>
        <source>The mouse spent its move getting out of the trap.</source>
        <translation>La souris passe son tour à sortir du piège.</translation>
    </message>
    <message>
        <source>The mouse ran %1, into a mousehole.</source>
        <translation>La souris court de %1, dans un trou.</translation>
    </message>
    <message>
        <source>The mouse ran %1.</source>
        <translation>La souris court de %1.</translation>
    </message>
    <message>
        <source>Doubles: the mouse froze.</source>
        <translation>Double&#xa0;: la souris se fige.</translation>
    </message>
    <message>
        <source>The mouse ran %1, and dared not eat under your glare.</source>
        <translation>La souris court de %1, et n’ose pas manger sous ton regard.</translation>
    </message>
    <message>
        <source>The mouse ran %1, into a trap! It misses two moves.</source>
        <translation>La souris court de %1, dans un piège&#xa0;! Elle passe deux tours.</translation>
    </message>
    <message>
        <source>The mouse ran %1, into a trap! It misses a move.</source>
        <translation>La souris court de %1, dans un piège&#xa0;! Elle passe un tour.</translation>
    </message>
    <message>
        <source>The mouse ran %1 and ate its last cheese before the cat could move.</source>
        <translation>La souris court de %1 et mange son dernier fromage avant que le chat bouge.</translation>
    </message>
    <message>
        <source>The mouse ran %1 and found a cheese.</source>
        <translation>La souris court de %1 et trouve un fromage.</translation>
    </message>
    <message>
        <source>Its long paws reached one further.</source>
        <translation>Sa patte longue porte une case plus loin.</translation>
    </message>
    <message>
        <source>The cat went %1.</source>
        <translation>Le chat avance de %1.</translation>
    </message>
    <message>
        <source>The cat went %1, met a mousehole and backed off two.</source>
        <translation>Le chat avance de %1, trouve un trou et recule de deux.</translation>
    </message>
    <message>
        <source>The mouse ran %1, straight into the cat!</source>
        <translation>La souris court de %1, droit sur le chat&#xa0;!</translation>
    </message>
    <message>
        <source>Right onto the mouse!</source>
        <translation>Pile sur la souris&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <comment>in a sentence</comment>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>You lose: the mouse ate its fill in %1.</source>
        <translation>Perdu&#xa0;: la souris s’est régalée en %1.</translation>
    </message>
    <message>
        <source>It ran right into you. You win in %1.</source>
        <translation>Elle a foncé sur toi. Gagné en %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n cheeses</source>
        <comment>to spare</comment>
        <translation>
            <numerusform>%n fromage</numerusform>
            <numerusform>%n fromages</numerusform>
        </translation>
    </message>
    <message>
        <source>You win in %1, with %2 to spare.</source>
        <translation>Gagné en %1, avec %2 de marge.</translation>
    </message>
    <message numerus="yes">
        <source>%n cheeses</source>
        <translation>
            <numerusform>%n fromage</numerusform>
            <numerusform>%n fromages</numerusform>
        </translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Jouer sur</translation>
    </message>
    <message>
        <source>the classic ring</source>
        <translation>l’anneau classique</translation>
    </message>
    <message>
        <source>The mouse wins with</source>
        <translation>La souris gagne à</translation>
    </message>
    <message>
        <source>A mouse that lands on the cat</source>
        <translation>La souris qui tombe sur le chat</translation>
    </message>
    <message>
        <source>is caught</source>
        <translation>est prise</translation>
    </message>
    <message>
        <source>is safe</source>
        <translation>s’en sort</translation>
    </message>
    <message>
        <source>A cheese square feeds the mouse</source>
        <translation>Un fromage nourrit la souris</translation>
    </message>
    <message>
        <source>every time</source>
        <translation>chaque fois</translation>
    </message>
    <message>
        <source>only once</source>
        <translation>une seule fois</translation>
    </message>
    <message>
        <source>How to play ONE</source>
        <translation>Comment jouer à ONE</translation>
    </message>
    <message>
        <source>You are the cat. You and the mouse chase each other clockwise round a ring that has no end.</source>
        <translation>Tu es le chat. La souris et toi vous poursuivez dans le sens horaire, sur un anneau sans fin.</translation>
    </message>
    <message>
        <source>Throw both dice</source>
        <translation>Lance les dés</translation>
    </message>
    <message>
        <source>Press Space, or flick them. The black die moves the cat, and the white die moves the mouse.</source>
        <translation>Appuie sur Espace, ou jette-les. Le dé noir déplace le chat, le blanc la souris.</translation>
    </message>
    <message>
        <source>The dark die moves the cat, and the light die moves the mouse.</source>
        <translation>Le dé foncé déplace le chat, le clair la souris.</translation>
    </message>
    <message>
        <source>Catch the mouse</source>
        <translation>Attrape la souris</translation>
    </message>
    <message>
        <source>You win if you land on the mouse, and also if it lands on you.</source>
        <translation>Tu gagnes si tu tombes sur la souris, ou elle sur toi.</translation>
    </message>
    <message>
        <source>The mouse scores one each time it lands here. At six cheeses, you lose.</source>
        <translation>La souris marque un point à chaque arrêt ici. À six fromages, tu perds.</translation>
    </message>
    <message>
        <source>Mousehole</source>
        <translation>Trou</translation>
    </message>
    <message>
        <source>Only the mouse fits. If you land here, you go back two squares.</source>
        <translation>Seule la souris y entre. Si tu arrives ici, recule de deux cases.</translation>
    </message>
    <message>
        <source>A mouse that lands here misses its next move. Now is your chance.</source>
        <translation>La souris qui arrive ici passe son prochain tour. Profites-en.</translation>
    </message>
    <message>
        <source>Start where you like</source>
        <translation>Pars d’où tu veux</translation>
    </message>
    <message>
        <source>Before the first throw, drag either piece, or move them with the arrow keys.</source>
        <translation>Avant le premier lancer, déplace les pions en glissant ou avec les flèches.</translation>
    </message>
    <message>
        <source>Put the pieces opposite each other, or anywhere else.</source>
        <translation>Place les pions face à face, ou bien où tu veux.</translation>
    </message>
    <message>
        <source>Parlour’s rulings</source>
        <translation>Les précisions de Parlour</translation>
    </message>
    <message>
        <source>The first page is the game’s own rules. These are the details that Parlour had to settle.</source>
        <translation>La première page donne les règles du jeu. Voici les détails que Parlour a dû trancher.</translation>
    </message>
    <message>
        <source>The mouse moves first</source>
        <translation>La souris d’abord</translation>
    </message>
    <message>
        <source>If it lands on you, it is caught before it can eat. Its last cheese ends the round before you move.</source>
        <translation>Si elle tombe sur toi, elle est prise avant de manger. Son dernier fromage finit la partie avant ton coup.</translation>
    </message>
    <message>
        <source>The cat always moves</source>
        <translation>Le chat bouge toujours</translation>
    </message>
    <message>
        <source>You move even while the mouse is trapped, and backing off a mousehole can land you on it.</source>
        <translation>Tu avances même si la souris est piégée, et reculer d’un trou peut te faire tomber sur elle.</translation>
    </message>
    <message>
        <source>Only landing counts</source>
        <translation>Seul l’arrêt compte</translation>
    </message>
    <message>
        <source>Passing a square or a piece does nothing. Cheese never runs out, and cheese and traps ignore you.</source>
        <translation>Dépasser une case ou un pion ne fait rien. Le fromage est inépuisable&#xa0;; fromages et pièges t’ignorent.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Au départ</translation>
    </message>
    <message>
        <source>The pieces start apart, and the cat not on a mousehole. A starting square has no effect.</source>
        <translation>Les pions partent séparés, et le chat hors d’un trou. La case de départ est sans effet.</translation>
    </message>
    <message>
        <source>won by %1</source>
        <translation>gagné de %1</translation>
    </message>
    <message>
        <source>Quadropus tournament</source>
        <translation>Tournoi de Quadropus</translation>
    </message>
    <message>
        <source>1–4 players</source>
        <translation>1–4 joueurs</translation>
    </message>
    <message>
        <source>5 min</source>
        <translation>5 min</translation>
    </message>
    <message>
        <source>In Quadropus, phones hold secret hands.</source>
        <translation>Dans Quadropus, les mobiles cachent les mains.</translation>
    </message>
    <message>
        <source>Let me pick instead</source>
        <translation>Je choisis</translation>
    </message>
    <message>
        <source>Swap these</source>
        <translation>Les échanger</translation>
    </message>
    <message>
        <source>%1, upper hands</source>
        <translation>%1, mains hautes</translation>
    </message>
    <message>
        <source>%1, lower hands</source>
        <translation>%1, mains basses</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>On attend %1.</translation>
    </message>
    <message>
        <source>Waiting for your partner.</source>
        <translation>On attend ton binôme.</translation>
    </message>
    <message>
        <source>Your partner is ready. Pick a symbol for each hand.</source>
        <translation>Ton binôme est prêt. Choisis un symbole par main.</translation>
    </message>
    <message>
        <source>Pick a symbol for each hand.</source>
        <translation>Choisis un symbole par main.</translation>
    </message>
    <message>
        <source>A card for each team.</source>
        <translation>Une fiche par équipe.</translation>
    </message>
    <message>
        <source>Each of your hands meets the same hand of the other team. On a tie, you may swap that hand’s symbol with another of yours.</source>
        <translation>Chacune de tes mains affronte la même main de l’autre équipe. À égalité, tu peux échanger son symbole avec un autre des tiens.</translation>
    </message>
    <message>
        <source>A card of the gestures for each team, and the rules on one page.</source>
        <translation>Une fiche de gestes par équipe, et les règles en une page.</translation>
    </message>
    <message>
        <source>Swap %1 with which hand?</source>
        <translation>Échanger %1 avec quelle main&#xa0;?</translation>
    </message>
    <message>
        <source>Swap %1 with which tied hand?</source>
        <translation>Échanger %1 avec quelle main à égalité&#xa0;?</translation>
    </message>
    <message>
        <source>%1 win the match, %2–%3!</source>
        <translation>%1 gagnent le match, %2–%3&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins the match, %2–%3!</source>
        <translation>%1 gagne le match, %2–%3&#xa0;!</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>Not yet! %1 has picked half a swap.</source>
        <translation>Pas encore&#xa0;! %1 n’a pas fini son échange.</translation>
    </message>
    <message>
        <source>Both teams are in.</source>
        <translation>Les équipes sont prêtes.</translation>
    </message>
    <message>
        <source>A tie! A team that picks nothing keeps its hands.</source>
        <translation>Égalité&#xa0;! Qui ne choisit rien garde ses mains.</translation>
    </message>
    <message>
        <source>A tie! Each team may swap a tied hand with another.</source>
        <translation>Égalité&#xa0;! Chaque équipe peut échanger une main à égalité.</translation>
    </message>
    <message>
        <source>Keep and reveal</source>
        <translation>Garder, révéler</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>team</comment>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>team</comment>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Écu</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Magie</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Épée</translation>
    </message>
    <message>
        <source>Talisman</source>
        <translation>Talisman</translation>
    </message>
    <message>
        <source>Real arms</source>
        <translation>Vrais bras</translation>
    </message>
    <message>
        <source>One keyboard</source>
        <translation>Un clavier</translation>
    </message>
    <message>
        <source>The Beginner</source>
        <translation>Le Novice</translation>
    </message>
    <message>
        <source>The Reader</source>
        <translation>Le Renard</translation>
    </message>
    <message>
        <source>The Oracle</source>
        <translation>L’Oracle</translation>
    </message>
    <message>
        <source>Four people stand up. The laptop is the referee.</source>
        <translation>Quatre personnes debout. L’ordi fait l’arbitre.</translation>
    </message>
    <message>
        <source>Two to four people choose in secret.</source>
        <translation>Deux à quatre personnes choisissent en secret.</translation>
    </message>
    <message>
        <source>Has habits. Find them, and punish them.</source>
        <translation>Il a ses habitudes. Trouve-les et profites-en.</translation>
    </message>
    <message>
        <source>Learns your habits, and remembers them in a rematch.</source>
        <translation>Il apprend tes habitudes et les retient pour la revanche.</translation>
    </message>
    <message>
        <source>Plays perfectly. Only luck can beat it.</source>
        <translation>Il joue à la perfection. Seule la chance le bat.</translation>
    </message>
    <message>
        <source>Upper right</source>
        <translation>Haut droite</translation>
    </message>
    <message>
        <source>Upper left</source>
        <translation>Haut gauche</translation>
    </message>
    <message>
        <source>Lower right</source>
        <translation>Bas droite</translation>
    </message>
    <message>
        <source>Lower left</source>
        <translation>Bas gauche</translation>
    </message>
    <message>
        <source>beats %1</source>
        <translation>bat %1</translation>
    </message>
    <message>
        <source>beats %1 and %2</source>
        <translation>bat %1 et %2</translation>
    </message>
    <message>
        <source>%1 beats %2</source>
        <translation>%1 bat %2</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Neither wins</source>
        <translation>Nul ne gagne</translation>
    </message>
    <message>
        <source>%1: a tie</source>
        <translation>%1&#xa0;: égalité</translation>
    </message>
    <message>
        <source>%1 meets %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 avec %2</translation>
    </message>
    <message>
        <source>Keep all four</source>
        <translation>Tout garder</translation>
    </message>
    <message>
        <source>Swap %1</source>
        <translation>Échange %1</translation>
    </message>
    <message>
        <source>%1 takes the round, %2.</source>
        <translation>%1 gagne la manche, %2.</translation>
    </message>
    <message>
        <source>A drawn round, %1.</source>
        <translation>Manche nulle, %1.</translation>
    </message>
    <message>
        <source>Both teams swapped.</source>
        <translation>Les deux ont échangé.</translation>
    </message>
    <message>
        <source>%1 swapped.</source>
        <translation>%1 a échangé.</translation>
    </message>
    <message>
        <source>%1: keep, or swap?</source>
        <translation>%1&#xa0;: garde ou échange&#xa0;?</translation>
    </message>
    <message>
        <source>To start again, press Keep.</source>
        <translation>Pour recommencer, choisis Tout garder.</translation>
    </message>
    <message>
        <source>%1: half a swap</source>
        <translation>%1&#xa0;: demi-échange</translation>
    </message>
    <message>
        <source>A swap takes two hands, one of them tied.</source>
        <translation>Il faut deux mains, dont une à égalité.</translation>
    </message>
    <message>
        <source>%1 has chosen.</source>
        <translation>%1 a choisi.</translation>
    </message>
    <message>
        <source>This tie allows two pairs.</source>
        <translation>Ici, on peut échanger deux paires.</translation>
    </message>
    <message>
        <source>To swap in secret, press the keys of two hands, one of them tied.</source>
        <translation>Pour échanger en secret, tape les touches de deux mains, dont une à égalité.</translation>
    </message>
    <message>
        <source>To bluff, press one key twice.</source>
        <translation>Pour bluffer, deux fois la même.</translation>
    </message>
    <message>
        <source>Pick it again to put it back.</source>
        <translation>Choisis-la encore pour la reposer.</translation>
    </message>
    <message>
        <source>To swap, pick two hands above. One of them must be tied.</source>
        <translation>Pour échanger, choisis deux mains ci-dessus, dont une à égalité.</translation>
    </message>
    <message>
        <source>You may swap the other two as well.</source>
        <translation>Tu peux aussi échanger les deux autres.</translation>
    </message>
    <message>
        <source>A tie, but you have nothing to swap.</source>
        <translation>Égalité, mais rien à échanger.</translation>
    </message>
    <message>
        <source>Your team has chosen.</source>
        <translation>Ton équipe a choisi.</translation>
    </message>
    <message>
        <source>Your partner is picking the swap.</source>
        <translation>Ton binôme choisit l’échange.</translation>
    </message>
    <message>
        <source>A tie! Tap two hands to swap, one of them tied.</source>
        <translation>Égalité&#xa0;! Touche deux mains, dont une à égalité.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Autre manche</translation>
    </message>
    <message>
        <source>A tie! Whisper your swap, and make it on the count.</source>
        <translation>Égalité&#xa0;! Chuchotez votre échange, et faites-le au top.</translation>
    </message>
    <message>
        <source>Agree on your four symbols.</source>
        <translation>Convenez de vos quatre symboles.</translation>
    </message>
    <message>
        <source>Count down</source>
        <translation>Décompte</translation>
    </message>
    <message>
        <source>Enter any swap that was made.</source>
        <translation>Saisis les échanges faits.</translation>
    </message>
    <message>
        <source>Hold still! Enter what the eight hands show.</source>
        <translation>Ne bougez plus&#xa0;! Saisissez les huit mains.</translation>
    </message>
    <message>
        <source>Score it</source>
        <translation>Compter</translation>
    </message>
    <message>
        <source>Choose in secret: a key for each hand, or a phone.</source>
        <translation>Choisissez en secret&#xa0;: une touche par main, ou un mobile.</translation>
    </message>
    <message>
        <source>Pick a symbol for each of your four hands.</source>
        <translation>Choisis un symbole pour chacune de tes mains.</translation>
    </message>
    <message>
        <source>%1 It %2.</source>
        <translation>%1 Ce symbole %2.</translation>
    </message>
    <message>
        <source>How to play Quadropus</source>
        <translation>Comment jouer à Quadropus</translation>
    </message>
    <message>
        <source>Become a Quadropus</source>
        <translation>Formez un Quadropus</translation>
    </message>
    <message>
        <source>Stand one behind the other. The rear player reaches round to show the two lower hands.</source>
        <translation>Placez-vous l’un derrière l’autre. Celui de derrière tend les bras pour faire les mains basses.</translation>
    </message>
    <message>
        <source>Like meets like</source>
        <translation>Main contre main</translation>
    </message>
    <message>
        <source>Your own upper right meets their own upper right, and so on. On a tie, each team may swap that hand’s symbol with another of its own.</source>
        <translation>Votre main en haut à droite affronte la leur, et ainsi de suite. À égalité, chaque équipe peut échanger ce symbole avec un autre des siens.</translation>
    </message>
    <message>
        <source>A flat palm, facing forward.</source>
        <translation>La paume à plat, vers l’avant.</translation>
    </message>
    <message>
        <source>A fist.</source>
        <translation>Un poing.</translation>
    </message>
    <message>
        <source>A flat hand, edge on, as for a chop.</source>
        <translation>La main à plat, de profil.</translation>
    </message>
    <message>
        <source>Crossed fingers.</source>
        <translation>Les doigts croisés.</translation>
    </message>
    <message>
        <source>One swap step, in secret</source>
        <translation>Un seul échange, en secret</translation>
    </message>
    <message>
        <source>Both teams choose, then reveal together. Keep your hands, or swap one or two separate pairs, each with a tied hand in it.</source>
        <translation>Les équipes choisissent, puis révèlent ensemble. Gardez vos mains, ou échangez une ou deux paires distinctes, chacune avec une main à égalité.</translation>
    </message>
    <message>
        <source>Ties that remain</source>
        <translation>Égalités restantes</translation>
    </message>
    <message>
        <source>Hands that tie after the swap score for nobody. If both teams win as many hands, the round is drawn.</source>
        <translation>Après l’échange, les égalités ne comptent pas. Si les équipes gagnent autant de mains, la manche est nulle.</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>Le match</translation>
    </message>
    <message>
        <source>The first team to take three rounds wins, unless you choose another length.</source>
        <translation>La première équipe à trois manches gagne, sauf si vous changez la durée.</translation>
    </message>
    <message>
        <source>Balanced symbols</source>
        <translation>Symboles équilibrés</translation>
    </message>
    <message>
        <source>Perfect play never needs Sword. With this house rule, each symbol beats just one other.</source>
        <translation>Le jeu parfait se passe de l’Épée. Avec cette variante, chaque symbole en bat un seul.</translation>
    </message>
    <message>
        <source>At the keyboard</source>
        <translation>Au clavier</translation>
    </message>
    <message>
        <source>Four keys fill your four hands, from the top. After a tie, they pick the hands to swap. Hide your fingers.</source>
        <translation>Quatre touches remplissent tes mains, depuis le haut. À égalité, elles désignent celles à échanger. Cache tes doigts.</translation>
    </message>
    <message>
        <source>The computer never peeks</source>
        <translation>L’ordi ne triche pas</translation>
    </message>
    <message>
        <source>It knows only what has been revealed, just as you do.</source>
        <translation>Il ne sait que ce qui a été révélé, comme toi.</translation>
    </message>
    <message>
        <source>starts with %1</source>
        <translation>commence par %1</translation>
    </message>
    <message>
        <source>letters, properties and colours</source>
        <translation>lettres, propriétés et couleurs</translation>
    </message>
    <message>
        <source>pictures only, for young children</source>
        <translation>en images, pour les petits</translation>
    </message>
    <message>
        <source>for a garden or park</source>
        <translation>pour le jardin ou le parc</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Détente</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Douce</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Extrême</translation>
    </message>
    <message>
        <source>Draw a card, run and fetch something that fits it, and draw again. Everyone plays at once, and every object is judged at the end.</source>
        <translation>Pioche une carte, cours chercher un objet qui convient, et repioche. Tout le monde joue en même temps, et on juge les objets à la fin.</translation>
    </message>
    <message>
        <source>Run and find it, all over the house.</source>
        <translation>Cours le chercher dans toute la maison.</translation>
    </message>
    <message>
        <source>1–12 players</source>
        <translation>1–12 joueurs</translation>
    </message>
    <message>
        <source>20 min</source>
        <translation>20 min</translation>
    </message>
    <message>
        <source>In Soqquadro, phones hold cards.</source>
        <translation>Dans Soqquadro, les mobiles ont les cartes.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Avance %1</translation>
    </message>
    <message>
        <source>Found it!</source>
        <translation>Trouvé&#xa0;!</translation>
    </message>
    <message>
        <source>Another number</source>
        <translation>Autre nombre</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Jeter</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Oups</translation>
    </message>
    <message>
        <source>Run! First back with it wins.</source>
        <translation>Cours&#xa0;! Le premier revenu gagne.</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Je l’ai</translation>
    </message>
    <message>
        <source>The search has stopped.</source>
        <translation>La recherche est arrêtée.</translation>
    </message>
    <message>
        <source>Challenge!
Back to the table!</source>
        <translation>Défi&#xa0;!
Tous à la table&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins the challenge.</source>
        <translation>%1 gagne le défi.</translation>
    </message>
    <message>
        <source>%1 win the challenge.</source>
        <translation>%1 gagnent le défi.</translation>
    </message>
    <message>
        <source>Time’s up</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>The search is over. Bring your finds to the laptop.</source>
        <translation>La recherche est finie. Apporte tes objets à l’ordi.</translation>
    </message>
    <message>
        <source>The game is over. You finish on box %1.</source>
        <translation>La partie est finie. Tu termines case %1.</translation>
    </message>
    <message>
        <source>You have left this game.</source>
        <translation>Tu as quitté cette partie.</translation>
    </message>
    <message>
        <source>You are in the next game.</source>
        <translation>Tu joues à la prochaine partie.</translation>
    </message>
    <message>
        <source>You join when the search resumes.</source>
        <translation>Tu entres quand la recherche reprend.</translation>
    </message>
    <message>
        <source>Ready. Your cards will come here.</source>
        <translation>Prêt. Tes cartes arriveront ici.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>start</source>
        <translation>départ</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>case %1</translation>
    </message>
    <message>
        <source>Oops, wrong key</source>
        <translation>Oups, fausse touche</translation>
    </message>
    <message>
        <source>Seat %1 of 6</source>
        <translation>Place %1 sur 6</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trouvé</translation>
    </message>
    <message>
        <source>Print on both sides, flipping on the long edge, and cut along the marks.</source>
        <translation>Imprime en recto verso, bord long, et découpe en suivant les repères.</translation>
    </message>
    <message>
        <source>The coloured side, for the Extreme game.</source>
        <translation>Le côté coloré, pour la partie Extrême.</translation>
    </message>
    <message>
        <source>The white side. Cut out the pawns, or use any six small things.</source>
        <translation>Le côté blanc. Découpe les pions, ou prends six petits objets.</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Nouveau paquet</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>Mon paquet</translation>
    </message>
    <message>
        <source>The house set</source>
        <translation>Cartes maison</translation>
    </message>
    <message>
        <source>The picture set</source>
        <translation>Cartes en images</translation>
    </message>
    <message>
        <source>The garden set</source>
        <translation>Cartes jardin</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Équipe %1</translation>
    </message>
    <message>
        <source>%1 is back. Does it fit?</source>
        <translation>%1 est là. Ça convient&#xa0;?</translation>
    </message>
    <message>
        <source>%1 are back. Does it fit?</source>
        <translation>%1 sont là. Ça convient&#xa0;?</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>%1 win!</source>
        <translation>%1 gagnent&#xa0;!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1 gagnent ensemble&#xa0;!</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Arrive</translation>
    </message>
    <message>
        <source>Left early</source>
        <translation>Hors jeu</translation>
    </message>
    <message>
        <source>Leaving</source>
        <translation>S’en va</translation>
    </message>
    <message numerus="yes">
        <source>%n boxes</source>
        <translation>
            <numerusform>%n case</numerusform>
            <numerusform>%n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>Box %1 is green: draw from any deck.</source>
        <translation>La case %1 est verte&#xa0;: pioche où tu veux.</translation>
    </message>
    <message>
        <source>Box %1 is yellow: draw yellow or red.</source>
        <translation>La case %1 est jaune&#xa0;: pioche jaune ou rouge.</translation>
    </message>
    <message>
        <source>Box %1 is red: draw only red.</source>
        <translation>La case %1 est rouge&#xa0;: pioche rouge.</translation>
    </message>
    <message>
        <source>Find or discard this card first.</source>
        <translation>Trouve ou jette d’abord cette carte.</translation>
    </message>
    <message>
        <source>You have no card. Draw one first.</source>
        <translation>Tu n’as pas de carte. Pioche d’abord.</translation>
    </message>
    <message>
        <source>A Gentle game has no red deck.</source>
        <translation>Pas de paquet rouge en partie Douce.</translation>
    </message>
    <message>
        <source>You put that one back. Try another deck.</source>
        <translation>Tu l’as reposée. Essaie un autre paquet.</translation>
    </message>
    <message>
        <source>There is nothing to take back.</source>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>Run! One thing that is both.</source>
        <translation>Cours&#xa0;! Un objet qui soit les deux.</translation>
    </message>
    <message>
        <source>Run! Fetch one thing that fits.</source>
        <translation>Cours&#xa0;! Un objet qui convient.</translation>
    </message>
    <message>
        <source>Move your pawn before you draw.</source>
        <translation>Avance ton pion avant de piocher.</translation>
    </message>
    <message>
        <source>Draw a card.</source>
        <translation>Pioche une carte.</translation>
    </message>
    <message>
        <source>How to play Soqquadro</source>
        <translation>Comment jouer à Soqquadro</translation>
    </message>
    <message>
        <source>By Simone Luciani, Daniele Tascini and Lorenzo Tucci Sorrentino (Cranio Creations, 2014). Parlour is an unofficial companion, with its own cards, pictures and words.</source>
        <translation>De Simone Luciani, Daniele Tascini et Lorenzo Tucci Sorrentino (Cranio Creations, 2014). Parlour est un compagnon non officiel, avec ses propres cartes, images et textes.</translation>
    </message>
    <message>
        <source>Agree where you may go</source>
        <translation>Décidez où l’on peut aller</translation>
    </message>
    <message>
        <source>Ask the host which rooms and cupboards are off limits. There are no turns: everyone searches at once.</source>
        <translation>Demandez à l’hôte quels placards et pièces sont interdits. Pas de tours&#xa0;: tout le monde cherche en même temps.</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Pioche une carte</translation>
    </message>
    <message>
        <source>Green asks one thing and is worth 1. Yellow (2) and red (3) ask two things of the same object.</source>
        <translation>La verte demande un critère et vaut 1. La jaune (2) et la rouge (3) en demandent deux au même objet.</translation>
    </message>
    <message>
        <source>Fetch something that fits</source>
        <translation>Rapporte le bon objet</translation>
    </message>
    <message>
        <source>Keep it by the laptop, press Found, and your pawn moves. A letter starts its name; a colour is most of it.</source>
        <translation>Pose-le près de l’ordi et appuie sur Trouvé&#xa0;: ton pion avance. La lettre est son initiale&#xa0;; la couleur, sa dominante.</translation>
    </message>
    <message>
        <source>Keep it for the audit, and move your pawn by the card’s value. A letter starts its name; a colour is most of it.</source>
        <translation>Garde-le pour le contrôle et avance de la valeur de la carte. La lettre est son initiale&#xa0;; la couleur, sa dominante.</translation>
    </message>
    <message>
        <source>Stuck? Discard</source>
        <translation>Tu sèches&#xa0;? Jette</translation>
    </message>
    <message>
        <source>You can give up any card. Each discard costs one box at the end.</source>
        <translation>Tu peux jeter toute carte. Chacune coûte une case à la fin.</translation>
    </message>
    <message>
        <source>Challenge!</source>
        <translation>Défi&#xa0;!</translation>
    </message>
    <message>
        <source>The first pawn over each QQ line calls everyone back to race for one card, against the hourglass.</source>
        <translation>Le premier pion à passer une ligne QQ rappelle tout le monde&#xa0;: on court pour une seule carte, contre le sablier.</translation>
    </message>
    <message>
        <source>The audit</source>
        <translation>Le contrôle</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Two can share a pawn: one stays to press keys and argue, and the other runs.</source>
        <translation>On peut partager un pion&#xa0;: l’un reste pour les touches et les débats, l’autre court.</translation>
    </message>
    <message>
        <source>Two can share a pawn: one stays to draw and argue, and the other runs.</source>
        <translation>On peut partager un pion&#xa0;: l’un reste pour piocher et débattre, l’autre court.</translation>
    </message>
    <message>
        <source>Relaxed, Gentle, Extreme</source>
        <translation>Détente, Douce, Extrême</translation>
    </message>
    <message>
        <source>Relaxed allows any deck, and Gentle leaves out red. In Extreme, your box’s colour is the easiest you may draw.</source>
        <translation>Détente permet tous les paquets, Douce exclut le rouge. En Extrême, la couleur de ta case est la plus facile que tu peux piocher.</translation>
    </message>
    <message>
        <source>One card at a time</source>
        <translation>Une carte à la fois</translation>
    </message>
    <message>
        <source>You keep it through a challenge, and it costs nothing at the end. An empty deck is reshuffled.</source>
        <translation>Tu la gardes pendant un défi, et elle ne coûte rien à la fin. Un paquet vide est remélangé.</translation>
    </message>
    <message>
        <source>Forty seconds</source>
        <translation>Quarante secondes</translation>
    </message>
    <message>
        <source>A challenge is worth its card’s value, and is audited like any find. If the sand runs out, nobody pays.</source>
        <translation>Un défi vaut sa carte, et se contrôle comme tout objet. Si le sablier se vide, personne ne paie.</translation>
    </message>
    <message>
        <source>Pawns move by themselves</source>
        <translation>Les pions avancent seuls</translation>
    </message>
    <message>
        <source>With manual pawns, as at a real table, move 1 to 3 before you draw again. The audit pulls cheats back.</source>
        <translation>Avec les pions à la main, comme sur une vraie table, avance de 1 à 3 avant de repiocher. Le contrôle fait reculer les tricheurs.</translation>
    </message>
    <message>
        <source>Takes back your own last press. A card drawn by mistake must go back at once, and then you pick another deck.</source>
        <translation>Annule ta dernière touche. Une carte piochée par erreur se repose aussitôt, puis tu changes de paquet.</translation>
    </message>
    <message>
        <source>The coloured side</source>
        <translation>Le côté coloré</translation>
    </message>
    <message>
        <source>Boxes 0 to 5 are green, 6 to 10 yellow, and 11 to 15 red.</source>
        <translation>Les cases 0 à 5 sont vertes, 6 à 10 jaunes, et 11 à 15 rouges.</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Le score</translation>
    </message>
    <message>
        <source>Boxes past 16 count, a pawn can end below 0, and a tie shares the win.</source>
        <translation>Les cases après 16 comptent, on peut finir sous 0, et les ex æquo gagnent ensemble.</translation>
    </message>
    <message>
        <source>Hunt for treasure all over a cube.</source>
        <translation>Chasse au trésor sur tout un cube.</translation>
    </message>
    <message>
        <source>fire on</source>
        <translation>feu sur</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Face</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Case</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Face %1</translation>
    </message>
    <message>
        <source>Reach %1 points by turn %2.</source>
        <translation>Atteins %1 points en %2 tours.</translation>
    </message>
    <message>
        <source>The mine</source>
        <translation>La mine</translation>
    </message>
    <message>
        <source>Dig down through eight caves, with three lives. Each win earns you a charm.</source>
        <translation>Descends par huit grottes, avec trois vies. Une amulette par victoire.</translation>
    </message>
    <message>
        <source>Pithead</source>
        <translation>Puits</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Rails</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Cèpes</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Lac</translation>
    </message>
    <message>
        <source>Crystals</source>
        <translation>Cristaux</translation>
    </message>
    <message>
        <source>Fat purse</source>
        <translation>Pactole</translation>
    </message>
    <message>
        <source>Dynamite</source>
        <translation>Dynamite</translation>
    </message>
    <message>
        <source>Loan</source>
        <translation>Emprunt</translation>
    </message>
    <message>
        <source>Twin gems</source>
        <translation>Rubis jumeaux</translation>
    </message>
    <message>
        <source>Pickaxe</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lanterne</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>Lustre</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Fer à cheval</translation>
    </message>
    <message>
        <source>War horn</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Each battle that you win earns a token.</source>
        <translation>Chaque duel gagné te rapporte un jeton.</translation>
    </message>
    <message>
        <source>Salamander</source>
        <translation>Salamandre</translation>
    </message>
    <message>
        <source>Muzzle</source>
        <translation>Muselière</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Baguette</translation>
    </message>
    <message>
        <source>Treasure map</source>
        <translation>Vieille carte</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Appât</translation>
    </message>
    <message>
        <source>The Glutton</source>
        <translation>Le Glouton</translation>
    </message>
    <message>
        <source>The Troll</source>
        <translation>Le Troll</translation>
    </message>
    <message>
        <source>The Troll makes you pay twice for a lost battle.</source>
        <translation>Le Troll te fait payer double un duel perdu.</translation>
    </message>
    <message>
        <source>The Witch</source>
        <translation>La Sorcière</translation>
    </message>
    <message>
        <source>The Witch’s fire costs twice as much.</source>
        <translation>Le feu de la Sorcière coûte le double.</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>Le Dragon</translation>
    </message>
    <message>
        <source>The big cube</source>
        <translation>Le grand cube</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Trésor</translation>
    </message>
    <message>
        <source>Eater</source>
        <translation>Gobeur</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Duel</translation>
    </message>
    <message>
        <source>Curse</source>
        <translation>Sort</translation>
    </message>
    <message>
        <source>Pick a kind, then click a square. Click it again to change its number.</source>
        <translation>Choisis un type, puis clique sur une case. Reclique pour changer son nombre.</translation>
    </message>
    <message>
        <source>%1 a face</source>
        <translation>%1 par face</translation>
    </message>
    <message>
        <source>%1 to win within %2 turns</source>
        <translation>%1 de gagner en %2 tours</translation>
    </message>
    <message>
        <source>glue</source>
        <translation>colle</translation>
    </message>
    <message>
        <source>Cut round the outside, fold every edge with the pictures outwards, and glue the tabs inside.</source>
        <translation>Découpe le contour, plie chaque arête, images dehors, et colle les languettes dedans.</translation>
    </message>
    <message>
        <source>Cut out the pieces. You also need a six-sided die for the face, and a die with %1 sides for the square.</source>
        <translation>Découpe les pions. Il faut aussi un dé à six faces pour la face, et un dé à %1 faces pour la case.</translation>
    </message>
    <message>
        <source>New cube</source>
        <translation>Nouveau cube</translation>
    </message>
    <message>
        <source>My cube</source>
        <translation>Mon cube</translation>
    </message>
    <message>
        <source>The classic cube</source>
        <translation>Cube classique</translation>
    </message>
    <message>
        <source>A point eater, but it takes nothing.</source>
        <translation>Un gobe-points, mais il ne prend rien.</translation>
    </message>
    <message>
        <source>A point eater, but your purse is empty.</source>
        <translation>Un gobe-points, mais ta bourse est vide.</translation>
    </message>
    <message>
        <source>A point eater swallows your last %1.</source>
        <translation>Un gobe-points avale tes %1 derniers.</translation>
    </message>
    <message>
        <source>A point eater swallows %1.</source>
        <translation>Un gobe-points en avale %1.</translation>
    </message>
    <message>
        <source>An empty square.</source>
        <translation>Une case vide.</translation>
    </message>
    <message>
        <source>Treasure! You gain %1.</source>
        <translation>Trésor&#xa0;! Tu gagnes %1.</translation>
    </message>
    <message>
        <source>A monster! Throw again to fight it for %1.</source>
        <translation>Un monstre&#xa0;! Relance pour un duel à %1.</translation>
    </message>
    <message>
        <source>A curse! Every square %1 burns for three throws.</source>
        <translation>Un sort&#xa0;! Chaque case %1 brûle pour trois lancers.</translation>
    </message>
    <message>
        <source>Doubles pay %1 more!</source>
        <translation>Le double rapporte %1 de plus&#xa0;!</translation>
    </message>
    <message>
        <source>Equal dice: the battle is a draw.</source>
        <translation>Dés égaux&#xa0;: le duel est nul.</translation>
    </message>
    <message>
        <source>You beat the monster and gain %1.</source>
        <translation>Tu bats le monstre et gagnes %1.</translation>
    </message>
    <message>
        <source>The monster’s die is higher, but your shield pays you %1.</source>
        <translation>Le dé du monstre l’emporte, mais ton écu te rapporte %1.</translation>
    </message>
    <message>
        <source>The monster’s die is higher, but you had nothing to lose.</source>
        <translation>Le dé du monstre l’emporte, mais tu n’avais rien à perdre.</translation>
    </message>
    <message>
        <source>The monster’s die is higher: you pay it %1.</source>
        <translation>Le dé du monstre l’emporte&#xa0;: tu lui paies %1.</translation>
    </message>
    <message>
        <source>The burning %1 finds your purse empty.</source>
        <translation>Le %1 en feu trouve ta bourse vide.</translation>
    </message>
    <message>
        <source>The burning %1 costs you %2.</source>
        <translation>Le %1 en feu te coûte %2.</translation>
    </message>
    <message>
        <source>The burning %1 pays you %2.</source>
        <translation>Le %1 en feu te rapporte %2.</translation>
    </message>
    <message>
        <source>Empty. Nothing happens here.</source>
        <translation>Vide. Il ne se passe rien ici.</translation>
    </message>
    <message>
        <source>Treasure. Gain %1 points.</source>
        <translation>Trésor. Gagne %1 points.</translation>
    </message>
    <message>
        <source>Point eater. Lose %1 points.</source>
        <translation>Gobe-points. Perds %1 points.</translation>
    </message>
    <message>
        <source>Battle. Throw again: your Face die against a monster’s Square die, for %1 points.</source>
        <translation>Duel. Relance&#xa0;: ton dé Face contre le dé Case d’un monstre, pour %1 points.</translation>
    </message>
    <message>
        <source>Curse. The %1s burn: for three throws, that number on the Square die costs 5 points.</source>
        <translation>Sort. Les %1 brûlent&#xa0;: pendant trois lancers, ce numéro sur le dé Case coûte 5 points.</translation>
    </message>
    <message>
        <source>Face %1, square %2</source>
        <translation>Face %1, case %2</translation>
    </message>
    <message>
        <source>Collect %1 points by turn %2.</source>
        <translation>Amasse %1 points en %2 tours.</translation>
    </message>
    <message>
        <source>Collect %1 points of treasure.</source>
        <translation>Amasse %1 points de trésor.</translation>
    </message>
    <message>
        <source>The dice pick a face and a square, and your piece jumps there.</source>
        <translation>Les dés choisissent une face et une case, et ton pion y saute.</translation>
    </message>
    <message numerus="yes">
        <source>%n throws in %1 win!</source>
        <translation>
            <numerusform>%n lancer sur %1 gagne&#xa0;!</numerusform>
            <numerusform>%n lancers sur %1 gagnent&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 points to go.</source>
        <translation>Encore %1 points.</translation>
    </message>
    <message>
        <source>on this throw</source>
        <translation>à ce lancer</translation>
    </message>
    <message>
        <source>for %1 more throws</source>
        <translation>encore %1 lancers</translation>
    </message>
    <message>
        <source>Fire: a Square %1 pays %2 extra, %3.</source>
        <translation>Feu&#xa0;: Case %1 rapporte %2 de plus, %3.</translation>
    </message>
    <message>
        <source>Fire: a Square %1 costs %2 extra, %3.</source>
        <translation>Feu&#xa0;: Case %1 coûte %2 de plus, %3.</translation>
    </message>
    <message>
        <source>or</source>
        <translation>ou</translation>
    </message>
    <message>
        <source>Fight!</source>
        <translation>En garde&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n turns left</source>
        <translation>
            <numerusform>Encore %n tour</numerusform>
            <numerusform>Encore %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>of %1 points</source>
        <translation>sur %1 points</translation>
    </message>
    <message>
        <source>%1. You win!</source>
        <translation>%1. Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>%1. You lose.</source>
        <translation>%1. Perdu.</translation>
    </message>
    <message>
        <source>Face %1, square %2.</source>
        <translation>Face %1, case %2.</translation>
    </message>
    <message>
        <source>Out of turns</source>
        <translation>Plus de tours</translation>
    </message>
    <message>
        <source>You lose, with %1 of %2 points after %3.</source>
        <translation>Perdu, avec %1 points sur %2 après %3.</translation>
    </message>
    <message>
        <source>You’re rich!</source>
        <translation>Quel butin&#xa0;!</translation>
    </message>
    <message>
        <source>You win, with %1 points in %2.</source>
        <translation>Gagné, avec %1 points en %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>as many turns as it takes</source>
        <translation>autant de tours qu’il faut</translation>
    </message>
    <message>
        <source>the classic cube</source>
        <translation>le cube classique</translation>
    </message>
    <message>
        <source>the big cube, 12 squares a face</source>
        <translation>le grand cube, 12 cases par face</translation>
    </message>
    <message>
        <source>You win with</source>
        <translation>Tu gagnes à</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 points</translation>
    </message>
    <message>
        <source>You have</source>
        <translation>Tu as</translation>
    </message>
    <message>
        <source>Curses bite</source>
        <translation>Les sorts frappent</translation>
    </message>
    <message>
        <source>on every throw</source>
        <translation>à chaque lancer</translation>
    </message>
    <message>
        <source>on moves, but not in battles</source>
        <translation>aux sauts, pas aux duels</translation>
    </message>
    <message>
        <source>How to play Xob</source>
        <translation>Comment jouer à Xob</translation>
    </message>
    <message>
        <source>Hunt for treasure all over a cube, and reach 50 points to win. Drag the cube, or use the arrow keys, to look round it.</source>
        <translation>Cherche des trésors sur tout le cube&#xa0;: tu gagnes à 50 points. Fais-le tourner en glissant, ou avec les flèches.</translation>
    </message>
    <message>
        <source>Press Space, or flick them. The blue die picks a face, the numbered die picks a square on it, and you jump there.</source>
        <translation>Appuie sur Espace, ou jette-les. Le dé bleu choisit une face, le dé à chiffres une case, et tu y sautes.</translation>
    </message>
    <message>
        <source>One die picks a face, the other picks a square on it, and you jump there.</source>
        <translation>Un dé choisit une face, l’autre une case, et tu y sautes.</translation>
    </message>
    <message>
        <source>Gain the points shown: 5, 10 or 15.</source>
        <translation>Gagne les points indiqués&#xa0;: 5, 10 ou 15.</translation>
    </message>
    <message>
        <source>Point eater</source>
        <translation>Gobe-points</translation>
    </message>
    <message>
        <source>Lose the points shown.</source>
        <translation>Perds les points indiqués.</translation>
    </message>
    <message>
        <source>Throw again: the Face die is yours, and the Square die a monster’s. The higher takes the points.</source>
        <translation>Relance&#xa0;: le dé Face est à toi, le dé Case au monstre. Le plus fort prend les points.</translation>
    </message>
    <message>
        <source>It sets a number on fire. For your next three throws, that number on the Square die costs 5.</source>
        <translation>Il met le feu à un numéro. Pendant trois lancers, ce numéro sur le dé Case coûte 5.</translation>
    </message>
    <message>
        <source>Your purse</source>
        <translation>Ta bourse</translation>
    </message>
    <message>
        <source>Your score is kept in treasure: yellow is 5, blue 10 and green 15.</source>
        <translation>Ton score est en trésors&#xa0;: le jaune vaut 5, le bleu 10, le vert 15.</translation>
    </message>
    <message>
        <source>Curses come first</source>
        <translation>Les sorts d’abord</translation>
    </message>
    <message>
        <source>A curse bites before the square pays, in battles too. Several can run at once, and landing on one again renews it.</source>
        <translation>Un sort frappe avant que la case paie, même en duel. Ils se cumulent, et retomber sur l’un d’eux le renouvelle.</translation>
    </message>
    <message>
        <source>A battle is part of its turn</source>
        <translation>Le duel fait partie du tour</translation>
    </message>
    <message>
        <source>The piece stays put, and equal dice change nothing. With a turn limit, a last battle is still fought.</source>
        <translation>Le pion ne bouge pas, et des dés égaux ne changent rien. Si les tours sont limités, le dernier duel a quand même lieu.</translation>
    </message>
    <message>
        <source>You cannot owe</source>
        <translation>Pas de dettes</translation>
    </message>
    <message>
        <source>You start off the cube with nothing, and never drop below 0. The same square counts again each time.</source>
        <translation>Tu pars hors du cube, sans rien, et ne descends jamais sous 0. Une même case compte chaque fois.</translation>
    </message>
    <message>
        <source>Twelve squares a face and a twelve-sided Square die, which makes battles far riskier. It is under Options.</source>
        <translation>Douze cases par face et un dé Case à douze faces, qui rend les duels bien plus risqués. Voir les Options.</translation>
    </message>
    <message>
        <source>With twelve squares a face, use a twelve-sided Square die.</source>
        <translation>Avec douze cases par face, prends un dé Case à douze faces.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of this language</comment>
        <translation>Français</translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in Qt’s notation</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Are you…</source>
        <translation>Es-tu…</translation>
    </message>
    <message>
        <source>Which seat is yours?</source>
        <translation>Quelle est ta place&#xa0;?</translation>
    </message>
    <message>
        <source>There is room for you.</source>
        <translation>Il y a une place pour toi.</translation>
    </message>
    <message>
        <source>This game has no seat for you. Watch the laptop until the next one.</source>
        <translation>Pas de place pour toi dans cette partie. Regarde l’ordi jusqu’à la prochaine.</translation>
    </message>
    <message>
        <source>Add a seat for me</source>
        <translation>M’ajouter une place</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Room %1 of %2</source>
        <translation>Salle %1 sur %2</translation>
    </message>
    <message>
        <source>Go in</source>
        <translation>Entrer</translation>
    </message>
    <message>
        <source>%1: the path forks</source>
        <translation>%1&#xa0;: deux chemins</translation>
    </message>
    <message>
        <source>The rich way</source>
        <translation>La voie riche</translation>
    </message>
    <message>
        <source>The safe way</source>
        <translation>La voie sûre</translation>
    </message>
    <message>
        <source>Pick a rare charm</source>
        <translation>Choisis une amulette rare</translation>
    </message>
    <message>
        <source>Pick a charm</source>
        <translation>Choisis une amulette</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>Prendre</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Poussée</translation>
    </message>
    <message>
        <source>A token turns a die one up or one down.</source>
        <translation>Un jeton monte ou baisse un dé de un.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Bascule</translation>
    </message>
    <message>
        <source>A token turns a die over: a 1 becomes a 6.</source>
        <translation>Un jeton retourne un dé&#xa0;: le 1 devient 6.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Copie</translation>
    </message>
    <message>
        <source>A token makes a die show the same as the other.</source>
        <translation>Un jeton rend un dé égal à l’autre.</translation>
    </message>
    <message>
        <source>Weekly expedition</source>
        <translation>Expédition hebdo</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>See how it went</source>
        <translation>Voir le bilan</translation>
    </message>
    <message>
        <source>Try this room again</source>
        <translation>Retenter la salle</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Astuces</translation>
    </message>
    <message>
        <source>Expeditions</source>
        <translation>Expéditions</translation>
    </message>
    <message>
        <source>Three lives</source>
        <translation>Trois vies</translation>
    </message>
    <message>
        <source>A lost round costs a life, and you try that room again with new dice.</source>
        <translation>Une partie perdue coûte une vie, et tu retentes la salle avec d’autres dés.</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Charms</source>
        <translation>Amulettes</translation>
    </message>
    <message>
        <source>After each win, pick one of three. It stays with you to the end.</source>
        <translation>À chaque victoire, choisis-en une sur trois. Tu la gardes jusqu’au bout.</translation>
    </message>
    <message>
        <source>Safe or rich</source>
        <translation>Sûre ou riche</translation>
    </message>
    <message>
        <source>Five levels</source>
        <translation>Cinq niveaux</translation>
    </message>
    <message>
        <source>Win all eight rooms to open the next level. Each life that is left is worth %1 points.</source>
        <translation>Gagne les huit salles pour ouvrir le niveau suivant. Chaque vie restante vaut %1 points.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>H shows the best choice, for charms too. An expedition with hints sets no record.</source>
        <translation>H montre le meilleur choix, même pour les amulettes. Avec des indices, pas de record.</translation>
    </message>
    <message>
        <source>Your charms</source>
        <translation>Tes amulettes</translation>
    </message>
    <message>
        <source>Lives left: %1. So far: %2.</source>
        <translation>Vies&#xa0;: %1. Jusqu’ici&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Waiting in room %1: %2</source>
        <translation>T’attend en salle %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Take a hint?</source>
        <translation>Un indice&#xa0;?</translation>
    </message>
    <message>
        <source>An expedition with hints sets no record. It can still open the next level.</source>
        <translation>Une expédition avec indices ne fait pas de record, mais peut ouvrir le niveau suivant.</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Non merci</translation>
    </message>
    <message>
        <source>Show hints</source>
        <translation>Voir les indices</translation>
    </message>
    <message>
        <source>helped, so no record</source>
        <translation>avec aide&#xa0;: pas de record</translation>
    </message>
    <message>
        <source>from a code, so no record</source>
        <translation>par code&#xa0;: pas de record</translation>
    </message>
    <message>
        <source>your best</source>
        <translation>ton record</translation>
    </message>
    <message>
        <source>Out of lives in room %1</source>
        <translation>Plus de vies en salle %1</translation>
    </message>
    <message>
        <source>You made it! Level %1 is open</source>
        <translation>Bravo&#xa0;! Le niveau %1 est ouvert</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Tu as réussi&#xa0;!</translation>
    </message>
    <message>
        <source>endless</source>
        <translation>sans fin</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1 tours</translation>
    </message>
    <message>
        <source>Nudge %1 up</source>
        <translation>Monte %1</translation>
    </message>
    <message>
        <source>Nudge %1 down</source>
        <translation>Baisse %1</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>Bascule %1</translation>
    </message>
    <message>
        <source>Match %1</source>
        <translation>Aligne %1</translation>
    </message>
    <message>
        <source>Reroll %1</source>
        <translation>Relance %1</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Échange</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garde</translation>
    </message>
    <message>
        <source>Perfectly played! Only the dice beat you.</source>
        <translation>Partie parfaite&#xa0;! C’est la faute aux dés.</translation>
    </message>
    <message>
        <source>Well played! Your choices cost only %1.</source>
        <translation>Bien joué&#xa0;! Tes choix n’ont coûté que %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n days running</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>This game is too large for exact odds, so it is played without them.</source>
        <translation>Cette partie est trop grande pour calculer les chances&#xa0;: on joue sans.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>On with the party</source>
        <translation>La fête continue</translation>
    </message>
    <message>
        <source>You have played today’s round.</source>
        <translation>Tu as joué la partie du jour.</translation>
    </message>
    <message>
        <source>Today’s board and dice are the same for everyone.</source>
        <translation>Plateau et dés du jour sont les mêmes pour tous.</translation>
    </message>
    <message>
        <source>Go on exploring</source>
        <translation>Explorer encore</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Expédition</translation>
    </message>
    <message>
        <source>Eight rooms, and a charm for each win.</source>
        <translation>Huit salles, une amulette par victoire.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Du jour</translation>
    </message>
    <message>
        <source>new</source>
        <translation>inédit</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Voyage</translation>
    </message>
    <message>
        <source>The whole room plays at once, on phones or at the keyboard.</source>
        <translation>Tout le monde joue à la fois, sur mobile ou au clavier.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %n turns</source>
        <translation>
            <numerusform>Gagné en %n tour</numerusform>
            <numerusform>Gagné en %n tours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost in %n turns</source>
        <translation>
            <numerusform>Perdu en %n tour</numerusform>
            <numerusform>Perdu en %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to start</source>
        <translation>Prêt à jouer</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>Expedition, level %1</source>
        <translation>Expédition, niveau %1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tactique</translation>
    </message>
    <message>
        <source>Daily round</source>
        <translation>Partie du jour</translation>
    </message>
    <message>
        <source>Contest</source>
        <translation>Concours</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Your own dice</source>
        <translation>Tes vrais dés</translation>
    </message>
    <message>
        <source>Prefer real dice? Press D, then click or type what you threw. U takes back a slip.</source>
        <translation>Tu préfères de vrais dés&#xa0;? Tape D, puis clique ou saisis ton lancer. U annule une erreur.</translation>
    </message>
    <message>
        <source>Want a say?</source>
        <translation>Envie de choisir&#xa0;?</translation>
    </message>
    <message>
        <source>While you have tokens, each throw waits for your decision.</source>
        <translation>Tant que tu as des jetons, chaque lancer attend ton choix.</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Relance</translation>
    </message>
    <message>
        <source>Hint and take back</source>
        <translation>Indice et retour</translation>
    </message>
    <message>
        <source>Daily round, %1</source>
        <translation>Partie du jour, %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, in Qt’s notation</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Try-out</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>helped, does not count</source>
        <translation>avec aide, hors score</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>Play these dice</source>
        <translation>Jouer ces dés</translation>
    </message>
    <message>
        <source>Keep, and lose</source>
        <translation>Garde, et perds</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Encore</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>you made it</source>
        <translation>atteint</translation>
    </message>
    <message>
        <source>%1 under</source>
        <translation>battu de %1</translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation>raté de %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>new best!</source>
        <translation>record battu&#xa0;!</translation>
    </message>
    <message>
        <source>in a row</source>
        <translation>de suite</translation>
    </message>
    <message>
        <source>Next: a win without help.</source>
        <translation>Objectif&#xa0;: gagner sans aide.</translation>
    </message>
    <message>
        <source>Next: make par, with a win in %1.</source>
        <translation>Objectif&#xa0;: le par, en gagnant en %1.</translation>
    </message>
    <message>
        <source>Next: beat your best, with a win in %1.</source>
        <translation>Objectif&#xa0;: battre ton record, en %1.</translation>
    </message>
    <message>
        <source>Next: beat tonight’s best, with a win in %1.</source>
        <translation>Objectif&#xa0;: battre le record du soir, en %1.</translation>
    </message>
    <message>
        <source>Next: make it %1 wins in a row.</source>
        <translation>Objectif&#xa0;: %1 victoires de suite.</translation>
    </message>
    <message>
        <source>Next: start a streak.</source>
        <translation>Objectif&#xa0;: lancer une série.</translation>
    </message>
    <message>
        <source>Lives left: %1</source>
        <translation>Vies&#xa0;: %1</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Calcul des chances…</translation>
    </message>
    <message>
        <source>Grade %1: %2 of %3 choices were the best.</source>
        <translation>Note %1&#xa0;: meilleurs choix, %2 sur %3.</translation>
    </message>
    <message>
        <source>You had help.</source>
        <translation>Tu as eu de l’aide.</translation>
    </message>
    <message>
        <source>Parlour’s daily %1, %2</source>
        <translation>Parlour, %1 du jour, %2</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Copié. Colle-le dans un message.</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>A new round comes tomorrow.</source>
        <translation>Nouvelle partie demain.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>Doubles as first thrown pay twice, and their eaters become chests.</source>
        <translation>Un double au premier lancer paie deux fois, et ses gobeurs deviennent des coffres.</translation>
    </message>
    <message>
        <source>%1, expedition</source>
        <translation>%1, expédition</translation>
    </message>
    <message>
        <source>Throw your own dice, then click or type both values.</source>
        <translation>Lance tes dés, puis clique ou saisis les deux valeurs.</translation>
    </message>
    <message>
        <source>The last round counts for %1.</source>
        <translation>La dernière partie compte pour %1.</translation>
    </message>
    <message>
        <source>No, %1 played it</source>
        <translation>Non, c’était %1</translation>
    </message>
    <message>
        <source>%1 plays next</source>
        <translation>%1 joue ensuite</translation>
    </message>
    <message>
        <source>Again? Hands off first</source>
        <translation>Encore&#xa0;? Lâche d’abord</translation>
    </message>
    <message>
        <source>Use the dice on screen</source>
        <translation>Dés à l’écran</translation>
    </message>
    <message>
        <source>Use my own dice</source>
        <translation>Mes vrais dés</translation>
    </message>
    <message>
        <source>Do not reroll</source>
        <translation>Sans relance</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>Chance ou talent&#xa0;?</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>En finir</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Pass to %1</source>
        <translation>Passer à %1</translation>
    </message>
    <message>
        <source>This round has reached the limit of 100,000 actions. Start a new one under Options.</source>
        <translation>Cette partie a atteint la limite de 100&#xa0;000 actions. Lances-en une autre dans Options.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Whose round was that?</source>
        <translation>Qui vient de jouer&#xa0;?</translation>
    </message>
    <message>
        <source>The mouse needs at least one cheese.</source>
        <translation>Il faut au moins un fromage à la souris.</translation>
    </message>
    <message>
        <source>Mouseholes cannot be two squares apart: a cat backs off two, and fits in neither.</source>
        <translation>Pas de trous à deux cases d’écart&#xa0;: le chat recule de deux, et n’entre dans aucun.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Your habits</source>
        <translation>Tes habitudes</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Autre partie</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Turn the hourglass</source>
        <translation>Tourne le sablier</translation>
    </message>
    <message>
        <source>Show the card</source>
        <translation>Montre la carte</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Back to the search</source>
        <translation>On cherche encore</translation>
    </message>
    <message>
        <source>It fits</source>
        <translation>Ça va</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>Au podium</translation>
    </message>
    <message>
        <source>Start the audit</source>
        <translation>Lancer le contrôle</translation>
    </message>
    <message>
        <source>We give up</source>
        <translation>On abandonne</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Changer</translation>
    </message>
    <message>
        <source>Change the set-up</source>
        <translation>Changer la partie</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>The cube needs at least one treasure.</source>
        <translation>Il faut au moins un trésor au cube.</translation>
    </message>
    <message>
        <source>The marked face needs exactly one curse.</source>
        <translation>La face marquée doit avoir exactement un sort.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>À tous</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Throw %1 of %2</source>
        <translation>Lancer %1 sur %2</translation>
    </message>
    <message>
        <source>Where will %1 run?</source>
        <translation>Où va courir %1&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>%1 is caught by %n cats!</source>
        <translation>
            <numerusform>%n chat attrape %1&#xa0;!</numerusform>
            <numerusform>%n chats attrapent %1&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gets away!</source>
        <translation>%1 s’échappe&#xa0;!</translation>
    </message>
    <message>
        <source>You’re the mouse! Run where no cat will be.</source>
        <translation>Tu es la souris&#xa0;! Cours là où il n’y aura pas de chat.</translation>
    </message>
    <message>
        <source>Got away!</source>
        <translation>Échappée&#xa0;!</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>Tu l’as&#xa0;!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Pas cette fois.</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>La chasse</translation>
    </message>
    <message>
        <source>Everybody is the mouse equally often, and the highest score wins.</source>
        <translation>Chacun est la souris autant de fois, et le meilleur score gagne.</translation>
    </message>
    <message>
        <source>Three squares light up</source>
        <translation>Trois cases s’allument</translation>
    </message>
    <message>
        <source>The mouse secretly picks one to run to, and each cat one to pounce on.</source>
        <translation>En secret, la souris choisit où courir, et chaque chat où bondir.</translation>
    </message>
    <message>
        <source>The stake</source>
        <translation>L’enjeu</translation>
    </message>
    <message>
        <source>The mouse’s square sets it: a hole 1, the floor 2, cheese 3, a trap 4.</source>
        <translation>La case de la souris le fixe&#xa0;: trou 1, sol 2, fromage 3, piège 4.</translation>
    </message>
    <message>
        <source>Cats</source>
        <translation>Les chats</translation>
    </message>
    <message>
        <source>Each cat on the mouse’s square scores twice the stake.</source>
        <translation>Chaque chat sur la case de la souris marque deux fois l’enjeu.</translation>
    </message>
    <message>
        <source>The mouse</source>
        <translation>La souris</translation>
    </message>
    <message>
        <source>It scores the stake for each cat that is elsewhere.</source>
        <translation>Elle marque l’enjeu pour chaque chat qui est ailleurs.</translation>
    </message>
    <message>
        <source>A mouse that has not picked runs by lot, and such a cat stays out of it.</source>
        <translation>Sans choix, la souris court au hasard, et un chat passe son tour.</translation>
    </message>
    <message>
        <source>One of you is the mouse, and the cats guess where it will run.</source>
        <translation>L’un de vous est la souris, et les chats devinent où elle va courir.</translation>
    </message>
    <message>
        <source>Best bluff</source>
        <translation>Meilleur bluff</translation>
    </message>
    <message>
        <source>Sly mouse</source>
        <translation>Souris rusée</translation>
    </message>
    <message numerus="yes">
        <source>Fooled %n cats at once</source>
        <translation>
            <numerusform>%n chat berné</numerusform>
            <numerusform>%n chats bernés d’un coup</numerusform>
        </translation>
    </message>
    <message>
        <source>Best nose</source>
        <translation>Meilleur flair</translation>
    </message>
    <message>
        <source>Good hunter</source>
        <translation>Bonne patte</translation>
    </message>
    <message numerus="yes">
        <source>Caught %n mice in one hunt</source>
        <translation>
            <numerusform>%n souris attrapée en une chasse</numerusform>
            <numerusform>%n souris attrapées en une chasse</numerusform>
        </translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>Home with %1</source>
        <translation>Rentrer avec %1</translation>
    </message>
    <message>
        <source>Last trip: all counts double</source>
        <translation>Dernier voyage&#xa0;: tout double</translation>
    </message>
    <message>
        <source>Trip %1 of %2</source>
        <translation>Voyage %1 sur %2</translation>
    </message>
    <message>
        <source>Stay or go home? %1 of the 36 squares would lose it all.</source>
        <translation>Rester ou rentrer&#xa0;? %1 cases sur 36 font tout perdre.</translation>
    </message>
    <message>
        <source>An eater gulps down all %1!</source>
        <translation>Un gobe-points avale les %1&#xa0;!</translation>
    </message>
    <message>
        <source>A curse burns up all %1!</source>
        <translation>Une malédiction brûle les %1&#xa0;!</translation>
    </message>
    <message>
        <source>A battle for %1!</source>
        <translation>Un duel à %1&#xa0;!</translation>
    </message>
    <message>
        <source>Everybody stays!</source>
        <translation>Tout le monde reste&#xa0;!</translation>
    </message>
    <message>
        <source>%1 goes on alone, and all counts double!</source>
        <translation>%1 continue en solo, et tout compte double&#xa0;!</translation>
    </message>
    <message>
        <source>%1 goes home with %2.</source>
        <translation>%1 rentre avec %2.</translation>
    </message>
    <message>
        <source>%1 go home with %2 each.</source>
        <translation>%1 rentrent avec %2 chacun.</translation>
    </message>
    <message>
        <source>The cart is empty, so there is nothing to lose.</source>
        <translation>Le wagonnet est vide&#xa0;: rien à perdre.</translation>
    </message>
    <message>
        <source>Safe at home!</source>
        <translation>À l’abri&#xa0;!</translation>
    </message>
    <message>
        <source>The raid</source>
        <translation>Le raid</translation>
    </message>
    <message>
        <source>Six trips, and whoever brings home the most wins.</source>
        <translation>Six voyages, et qui rapporte le plus gagne.</translation>
    </message>
    <message>
        <source>The haul</source>
        <translation>Le butin</translation>
    </message>
    <message>
        <source>Treasures add to it. A battle adds its stake if the Face die is higher, and takes it if it is lower.</source>
        <translation>Les trésors s’y ajoutent. Un duel ajoute son enjeu si le dé Face est plus fort, et le retire s’il est plus faible.</translation>
    </message>
    <message>
        <source>Stay or go home</source>
        <translation>Rester ou rentrer</translation>
    </message>
    <message>
        <source>After each throw, choose in secret. Each who goes home scores the whole haul.</source>
        <translation>Après chaque lancer, choisis en secret. Qui rentre marque tout le butin.</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Danger</translation>
    </message>
    <message>
        <source>An eater or a burning number ends the trip, and those aboard get nothing. A curse burns for three throws.</source>
        <translation>Un gobe-points ou un chiffre en feu finit le voyage&#xa0;: rien pour ceux à bord. Une malédiction brûle trois lancers.</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>Treasures and battles count double for a guest alone aboard, and double again on the last trip.</source>
        <translation>Trésors et duels comptent double pour qui est seul à bord, et encore double au dernier voyage.</translation>
    </message>
    <message>
        <source>Whoever has not chosen goes home.</source>
        <translation>Qui n’a pas choisi rentre.</translation>
    </message>
    <message>
        <source>Stay for more treasure, or take it home before an eater gets it all.</source>
        <translation>Reste pour plus de trésors, ou rentre avant qu’un gobe-points n’avale tout.</translation>
    </message>
    <message>
        <source>Boldest raid</source>
        <translation>Raid le plus hardi</translation>
    </message>
    <message>
        <source>Bold raider</source>
        <translation>Cœur vaillant</translation>
    </message>
    <message>
        <source>Brought home %1 in one trip</source>
        <translation>%1 rapportés en un voyage</translation>
    </message>
    <message>
        <source>Onward!</source>
        <translation>En avant&#xa0;!</translation>
    </message>
    <message>
        <source>No phone?</source>
        <translation>Pas de téléphone&#xa0;?</translation>
    </message>
    <message>
        <source>Press the keys under your name. If you have none, show fingers on the count, and the host clicks you.</source>
        <translation>Appuie sur les touches sous ton nom. Sinon, montre des doigts au signal, et l’hôte clique sur toi.</translation>
    </message>
    <message>
        <source>Robot %1</source>
        <translation>Robot %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Show!</source>
        <translation>Top&#xa0;!</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>none</source>
        <translation>sans</translation>
    </message>
    <message>
        <source>More, with no name</source>
        <translation>Autres, sans nom</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>Robots</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Phones are welcome, but not needed: eight guests get keys, and the rest show fingers.</source>
        <translation>Téléphones facultatifs&#xa0;: huit invités ont des touches, les autres montrent des doigts.</translation>
    </message>
    <message>
        <source>It takes two players, and one of them a person.</source>
        <translation>Il faut être deux, dont une personne.</translation>
    </message>
    <message>
        <source>You’re in.</source>
        <translation>Tu es de la partie.</translation>
    </message>
    <message>
        <source>Latecomer</source>
        <translation>Retardataire</translation>
    </message>
    <message>
        <source>Who joins the game?</source>
        <translation>Qui rejoint la partie&#xa0;?</translation>
    </message>
    <message>
        <source>End it and score</source>
        <translation>Finir et compter</translation>
    </message>
    <message>
        <source>Click whoever leaves, or comes back.</source>
        <translation>Clique sur qui part, ou revient.</translation>
    </message>
    <message>
        <source>No countdown</source>
        <translation>Sans délai</translation>
    </message>
    <message>
        <source>%1 s to choose</source>
        <translation>Délai&#xa0;: %1 s</translation>
    </message>
    <message>
        <source>%1 wins with %2!</source>
        <translation>%1 gagne avec %2&#xa0;!</translation>
    </message>
    <message>
        <source>%1 share the win with %2!</source>
        <translation>%1 se partagent la victoire avec %2&#xa0;!</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation>Lancer les dés</translation>
    </message>
    <message>
        <source>It takes two. Under Players, add somebody or end the game.</source>
        <translation>Il faut être deux. Sous Joueurs, ajoute quelqu’un ou finis la partie.</translation>
    </message>
    <message>
        <source>Everybody look away: %1 picks first.</source>
        <translation>Personne ne regarde&#xa0;: %1 choisit d’abord.</translation>
    </message>
    <message>
        <source>Show your fingers! Click each guest until their number is right.</source>
        <translation>Montrez vos doigts&#xa0;! Clique sur chacun jusqu’au bon chiffre.</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>On attend %1</translation>
    </message>
    <message>
        <source>%1 still to choose</source>
        <translation>Encore %1 à choisir</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>You join in a moment.</source>
        <translation>Tu entres dans un instant.</translation>
    </message>
    <message>
        <source>Cheer</source>
        <translation>Bravo</translation>
    </message>
    <message>
        <source>Jeer</source>
        <translation>Hou</translation>
    </message>
    <message>
        <source>Shows %1</source>
        <translation>Montre %1</translation>
    </message>
    <message numerus="yes">
        <source>But %n were fooled.</source>
        <translation>
            <numerusform>Mais %n s’est trompé.</numerusform>
            <numerusform>Mais %n se sont trompés.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 picks first.</source>
        <translation>%1 choisit d’abord.</translation>
    </message>
    <message>
        <source>Your first tap stands.</source>
        <translation>Ton premier choix est définitif.</translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <translation>%1 (absent)</translation>
    </message>
    <message>
        <source>Waiting a moment for the phone of %1</source>
        <translation>On attend un instant le mobile de %1</translation>
    </message>
    <message>
        <source>Every phone is away. The game waits, or goes on at the laptop.</source>
        <translation>Tous les mobiles sont absents. La partie attend, ou continue sur l’ordinateur.</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Place %1 sur %2</translation>
    </message>
    <message>
        <source>Change seat</source>
        <translation>Autre place</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>Pas toi&#xa0;?</translation>
    </message>
    <message>
        <source>The host has been asked to let you be %1.</source>
        <translation>L’hôte doit accepter que tu sois %1.</translation>
    </message>
    <message>
        <source>%1 is already here, on another phone.</source>
        <translation>%1 est déjà là, sur un autre mobile.</translation>
    </message>
    <message>
        <source>That is me. Ask the host</source>
        <translation>C’est moi. Demander à l’hôte</translation>
    </message>
    <message>
        <source>Use another name</source>
        <translation>Prendre un autre nom</translation>
    </message>
    <message>
        <source>%1 is on another phone now.</source>
        <translation>%1 est maintenant sur un autre mobile.</translation>
    </message>
    <message>
        <source>You’re in. Watch the laptop: the host is picking a game.</source>
        <translation>Tu y es. Regarde l’ordinateur&#xa0;: l’hôte choisit un jeu.</translation>
    </message>
    <message>
        <source>You’re in. Watch the laptop: this game is played there.</source>
        <translation>Tu y es. Regarde l’ordinateur&#xa0;: ce jeu se joue là-bas.</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, avec %2</translation>
    </message>
    <message>
        <source>Tap your name, or type it.</source>
        <translation>Touche ton nom, ou écris-le.</translation>
    </message>
    <message>
        <source>Nobody has scored.</source>
        <translation>Personne n’a marqué.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ton nom</translation>
    </message>
    <message>
        <source>Double points, and a rare charm</source>
        <translation>Points doublés et une amulette rare</translation>
    </message>
    <message>
        <source>A charm</source>
        <translation>Une amulette</translation>
    </message>
    <message>
        <source>A life back, and a charm</source>
        <translation>Une vie rendue et une amulette</translation>
    </message>
    <message>
        <source>The room as it is.</source>
        <translation>La salle telle quelle.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>The frame has moved to the best square.</source>
        <translation>Le cadre est maintenant sur la meilleure case.</translation>
    </message>
    <message>
        <source>Click any square, or use the arrows.</source>
        <translation>Clique sur une case, ou utilise les flèches.</translation>
    </message>
    <message>
        <source>Spare token</source>
        <translation>Jeton en plus</translation>
    </message>
    <message>
        <source>Goes well with what you have: %1</source>
        <translation>Va bien avec ce que tu as&#xa0;: %1</translation>
    </message>
    <message>
        <source>Goes well with: %1</source>
        <translation>Va bien avec&#xa0;: %1</translation>
    </message>
    <message>
        <source>A trick changes one die, for one token. The squares that tricks reach are lit, with their cost.</source>
        <translation>Une astuce change un dé, pour un jeton. Les cases à portée s’allument, avec leur prix.</translation>
    </message>
    <message>
        <source>Each room gives you fresh tokens, and you can earn more. One turns a die up or down, swaps the dice or rerolls one.</source>
        <translation>Chaque salle te donne des jetons, et tu peux en gagner. Un jeton monte ou baisse un dé, les échange ou en relance un.</translation>
    </message>
    <message>
        <source>Where the path forks, the safe way gives back a lost life. The rich way is harder, pays double and offers rare charms.</source>
        <translation>À une fourche, la voie sûre rend une vie. La voie riche est plus dure, paie double et offre des amulettes rares.</translation>
    </message>
    <message>
        <source>Your best so far!</source>
        <translation>Ton record&#xa0;!</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Ton record&#xa0;: %1</translation>
    </message>
    <message>
        <source>Tokens left: %1</source>
        <translation>Jetons restants&#xa0;: %1</translation>
    </message>
    <message>
        <source>Opponent beaten</source>
        <translation>Adversaire battu</translation>
    </message>
    <message>
        <source>A life back</source>
        <translation>Une vie rendue</translation>
    </message>
    <message>
        <source>Won thanks to: %1</source>
        <translation>Gagné grâce à&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rooms won: %1</source>
        <translation>Salles gagnées&#xa0;: %1</translation>
    </message>
    <message>
        <source>The board shows what each face would bring.</source>
        <translation>Le plateau montre l’effet de chaque face.</translation>
    </message>
    <message>
        <source>%1 in %2 to win.</source>
        <translation>%1 sur %2 pour gagner.</translation>
    </message>
    <message>
        <source>%1 in %2 to lose.</source>
        <translation>%1 sur %2 pour perdre.</translation>
    </message>
    <message>
        <source>Keep, and spend no token</source>
        <translation>Garder, sans jeton</translation>
    </message>
    <message numerus="yes">
        <source>%n tokens</source>
        <translation>
            <numerusform>%n jeton</numerusform>
            <numerusform>%n jetons</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is just as good.</source>
        <translation>«&#xa0;%1&#xa0;» vaut autant.</translation>
    </message>
    <message>
        <source>It wins the round at once.</source>
        <translation>Cela gagne aussitôt la partie.</translation>
    </message>
    <message>
        <source>“%1” loses the round at once.</source>
        <translation>«&#xa0;%1&#xa0;» perd aussitôt la partie.</translation>
    </message>
    <message>
        <source>%1 of the die’s %2 faces let you win at once.</source>
        <translation>Avec %1 des %2 faces du dé, tu gagnes aussitôt.</translation>
    </message>
    <message>
        <source>%1 of the die’s %2 faces do better than “%3”.</source>
        <translation>Avec %1 des %2 faces du dé, tu fais mieux que «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” costs a token, and %2 of the die’s %3 faces leave you worse off.</source>
        <translation>«&#xa0;%1&#xa0;» coûte un jeton, et avec %2 des %3 faces tu y perds.</translation>
    </message>
    <message>
        <source>It leaves you better placed for the throws that follow than “%1” does.</source>
        <translation>Pour la suite, ta position est meilleure qu’avec «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>You earn %n tokens.</source>
        <translation>
            <numerusform>Tu gagnes %n jeton.</numerusform>
            <numerusform>Tu gagnes %n jetons.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board shows where the throw leads. K plays it so, for free.</source>
        <translation>Le plateau montre où mène le lancer. K le joue ainsi, gratuitement.</translation>
    </message>
    <message>
        <source>Lit squares</source>
        <translation>Cases allumées</translation>
    </message>
    <message>
        <source>Tokens swap the dice, or do tricks, to reach them. Point at one or use the arrows, then click or press Space.</source>
        <translation>Les jetons y mènent par échange ou astuce. Pointe ou utilise les flèches, puis clique ou appuie sur Espace.</translation>
    </message>
    <message>
        <source>One token throws a die again. Point at the die to see what it may bring, and click it.</source>
        <translation>Un jeton relance un dé. Pointe-le pour voir ce qu’il peut donner, puis clique.</translation>
    </message>
    <message>
        <source>H shows the best choice, and says why. U undoes a step. Both mark the round as helped.</source>
        <translation>H montre le meilleur choix et dit pourquoi. U annule un pas. Les deux comptent comme une aide.</translation>
    </message>
    <message>
        <source>Win for %1</source>
        <translation>Gagne pour %1</translation>
    </message>
    <message>
        <source>Spend %1</source>
        <translation>Paie %1</translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation>Case %1</translation>
    </message>
    <message>
        <source>Land on the milk to earn two tokens. Each cheese that the mouse eats earns you one.</source>
        <translation>Arrive sur le lait pour gagner deux jetons. Chaque fromage mangé t’en donne un.</translation>
    </message>
    <message>
        <source>Land on a red rug, and you slide off its far end.</source>
        <translation>Sur un tapis rouge, tu glisses jusqu’après son bout.</translation>
    </message>
    <message>
        <source>The mouse cannot run past the blocks: it stops on them.</source>
        <translation>La souris ne dépasse pas les cubes&#xa0;: elle s’y arrête.</translation>
    </message>
    <message>
        <source>A mouse that lands on one secret door comes out of the other.</source>
        <translation>Une souris qui arrive sur une porte secrète sort par l’autre.</translation>
    </message>
    <message>
        <source>Whoever lands on soap slides two squares further.</source>
        <translation>Qui arrive sur le savon glisse deux cases plus loin.</translation>
    </message>
    <message>
        <source>The mouse cannot be caught on a dark square.</source>
        <translation>La souris est imprenable sur une case sombre.</translation>
    </message>
    <message>
        <source>After a throw, tokens can take you or the mouse to a lit square. Point at one to see.</source>
        <translation>Après un lancer, les jetons mènent toi ou la souris sur une case éclairée. Pointes-en une.</translation>
    </message>
    <message>
        <source>Steer the mouse onto a trap: it misses a move, while you close in.</source>
        <translation>Mène la souris sur un piège&#xa0;: elle passe un tour, et tu approches.</translation>
    </message>
    <message>
        <source>A mouse that lands on you is caught too, so let it come up behind you.</source>
        <translation>Une souris qui arrive sur toi est prise aussi&#xa0;: laisse-la venir par-derrière.</translation>
    </message>
    <message>
        <source>You do not fit in a mousehole: you back off two squares, which may be just what you need.</source>
        <translation>Tu n’entres pas dans un trou&#xa0;: tu recules de deux cases, ce qui peut t’arranger.</translation>
    </message>
    <message>
        <source>Dodging a cheese costs a token, and allowing one earns a token. Only the last cheese loses.</source>
        <translation>Éviter un fromage coûte un jeton, le laisser en rapporte un. Seul le dernier fait perdre.</translation>
    </message>
    <message>
        <source>Point at a lit square: the small marks show the catches and cheeses of the next throw.</source>
        <translation>Pointe une case éclairée&#xa0;: les repères montrent prises et fromages du prochain lancer.</translation>
    </message>
    <message>
        <source>When no lit square will do, a reroll may. Point at its button to see what it can bring.</source>
        <translation>Si aucune case éclairée ne va, une relance peut aider. Pointe son bouton pour voir.</translation>
    </message>
    <message>
        <source>A win that takes two or three tokens is not marked. Look for it before you keep.</source>
        <translation>Une victoire à deux ou trois jetons n’est pas marquée. Cherche-la avant de garder.</translation>
    </message>
    <message>
        <source>The mouse dares not eat within %1 squares of where you stand.</source>
        <translation>La souris n’ose pas manger à %1 cases de toi ou moins.</translation>
    </message>
    <message>
        <source>Each cheese that the mouse eats earns you an extra token.</source>
        <translation>Chaque fromage mangé te donne un jeton de plus.</translation>
    </message>
    <message>
        <source>Two more tokens in every room, but there is no milk.</source>
        <translation>Deux jetons de plus par salle, mais plus de lait.</translation>
    </message>
    <message>
        <source>On a 6, you catch the mouse just by passing it, unless it is in a hole.</source>
        <translation>Sur un 6, dépasser la souris suffit, sauf dans un trou.</translation>
    </message>
    <message>
        <source>In every room, set a trap on any square.</source>
        <translation>Dans chaque salle, pose un piège sur la case de ton choix.</translation>
    </message>
    <message>
        <source>In every room, cover the cheese on any three squares in a row.</source>
        <translation>Dans chaque salle, couvre le fromage de trois cases de suite.</translation>
    </message>
    <message>
        <source>Every mousehole is boarded up, and becomes a trap.</source>
        <translation>Chaque trou est condamné et devient un piège.</translation>
    </message>
    <message>
        <source>When she moves on two equal dice, the Duchess eats on any square but a trap.</source>
        <translation>Quand elle avance sur un double, la Duchesse mange partout, sauf sur un piège.</translation>
    </message>
    <message>
        <source>When he runs a 6, the Mouse King eats on any square but a trap.</source>
        <translation>Quand il court un 6, le Roi Souris mange partout, sauf sur un piège.</translation>
    </message>
    <message>
        <source>The milk is gone.</source>
        <translation>Il n’y a plus de lait.</translation>
    </message>
    <message>
        <source>Milk. Land here, and you earn %1 tokens.</source>
        <translation>Lait. Arrive ici, et tu gagnes %1 jetons.</translation>
    </message>
    <message>
        <source>Blocks. The mouse cannot run past them.</source>
        <translation>Cubes. La souris ne peut pas les dépasser.</translation>
    </message>
    <message>
        <source>Secret door. A mouse that lands here comes out of the other one.</source>
        <translation>Porte secrète. Une souris qui arrive ici sort par l’autre.</translation>
    </message>
    <message>
        <source>Soap. Whoever lands here slides two squares further.</source>
        <translation>Savon. Qui arrive ici glisse deux cases plus loin.</translation>
    </message>
    <message>
        <source>Rug. If you land here, you slide off its far end.</source>
        <translation>Tapis. Si tu arrives ici, tu glisses jusqu’après son bout.</translation>
    </message>
    <message>
        <source>Dark. The mouse cannot be caught here.</source>
        <translation>Obscurité. La souris est imprenable ici.</translation>
    </message>
    <message>
        <source>Mousehole. You are slim enough to follow the mouse in.</source>
        <translation>Trou. Tu es assez mince pour y suivre la souris.</translation>
    </message>
    <message>
        <source>Mousetrap. A mouse that lands here misses two moves.</source>
        <translation>Piège. Une souris qui arrive ici passe deux tours.</translation>
    </message>
    <message>
        <source>You slide along the rug.</source>
        <translation>Tu glisses sur le tapis.</translation>
    </message>
    <message>
        <source>You slip on the soap.</source>
        <translation>Tu glisses sur le savon.</translation>
    </message>
    <message>
        <source>The mouse slips on the soap.</source>
        <translation>La souris glisse sur le savon.</translation>
    </message>
    <message>
        <source>The blocks stop the mouse.</source>
        <translation>Les cubes arrêtent la souris.</translation>
    </message>
    <message>
        <source>The mouse takes the secret door.</source>
        <translation>La souris prend la porte secrète.</translation>
    </message>
    <message numerus="yes">
        <source>After %n throws in 36, only a reroll could save you.</source>
        <translation>
            <numerusform>Après %n lancer sur 36, seule une relance te sauverait.</numerusform>
            <numerusform>Après %n lancers sur 36, seule une relance te sauverait.</numerusform>
        </translation>
    </message>
    <message>
        <source>The mouse runs into you. You win!</source>
        <translation>La souris te fonce dedans. Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>You catch the mouse!</source>
        <translation>Tu attrapes la souris&#xa0;!</translation>
    </message>
    <message>
        <source>The mouse eats its last cheese, and you lose.</source>
        <translation>La souris mange son dernier fromage, et tu perds.</translation>
    </message>
    <message>
        <source>The mouse stays where it is.</source>
        <translation>La souris reste sur place.</translation>
    </message>
    <message>
        <source>The mouse eats nothing.</source>
        <translation>La souris ne mange rien.</translation>
    </message>
    <message>
        <source>The mouse eats a cheese.</source>
        <translation>La souris mange un fromage.</translation>
    </message>
    <message>
        <source>The mouse runs into a trap.</source>
        <translation>La souris tombe dans un piège.</translation>
    </message>
    <message numerus="yes">
        <source>Next turn, %n throws in 36 catch it.</source>
        <translation>
            <numerusform>Ensuite, %n lancer sur 36 l’attrape.</numerusform>
            <numerusform>Ensuite, %n lancers sur 36 l’attrapent.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next turn, no throw can catch it.</source>
        <translation>Ensuite, aucun lancer ne l’attrape.</translation>
    </message>
    <message>
        <source>It cannot move or eat.</source>
        <translation>Elle ne peut ni bouger ni manger.</translation>
    </message>
    <message>
        <source>It can reach no cheese.</source>
        <translation>Aucun fromage à sa portée.</translation>
    </message>
    <message>
        <source>It keeps the mouse from a cheese.</source>
        <translation>Cela prive la souris d’un fromage.</translation>
    </message>
    <message>
        <source>From there the mouse has cheese on %1 of its six squares, against %2.</source>
        <translation>De là, la souris a du fromage sur %1 de ses six cases, contre %2.</translation>
    </message>
    <message>
        <source>From there the mouse eats on %1 of the next 36 throws, against %2.</source>
        <translation>De là, la souris mange avec %1 des 36 lancers possibles, contre %2.</translation>
    </message>
    <message>
        <source>The treasure is heaped in the middle. Each throw that you keep as it fell earns a token.</source>
        <translation>Le trésor s’entasse au milieu. Chaque lancer gardé tel quel rapporte un jeton.</translation>
    </message>
    <message>
        <source>Treasure waits at the top of the ladder, and eaters at its foot.</source>
        <translation>Les trésors sont en haut de l’échelle, les gobeurs en bas.</translation>
    </message>
    <message>
        <source>Two rails of treasure cross the cave from corner to corner.</source>
        <translation>Deux rails de trésors traversent la grotte d’un coin à l’autre.</translation>
    </message>
    <message>
        <source>The mushrooms grow: they are worth 5 more with each turn, up to 15.</source>
        <translation>Les champignons poussent&#xa0;: ils valent 5 de plus par tour, jusqu’à 15.</translation>
    </message>
    <message>
        <source>The water rises a row with each turn, until the three richest rows are gone.</source>
        <translation>L’eau monte d’une rangée par tour, jusqu’à noyer les trois plus riches.</translation>
    </message>
    <message>
        <source>Every chest holds 15, but has an eater or a monster beside it.</source>
        <translation>Chaque coffre vaut 15, mais a un gobeur ou un monstre pour voisin.</translation>
    </message>
    <message>
        <source>After a throw, tokens can take you to a lit square. Point at one to see what it pays.</source>
        <translation>Après un lancer, les jetons te mènent sur une case éclairée. Pointes-en une pour voir son gain.</translation>
    </message>
    <message>
        <source>Crossed swords start a battle. The higher die wins, and tokens can turn either die.</source>
        <translation>Les épées croisées lancent un duel. Le plus haut dé gagne, et les jetons tournent les deux.</translation>
    </message>
    <message>
        <source>A curse sets a number on fire: for three throws, that row costs 5.</source>
        <translation>Un sort enflamme un nombre&#xa0;: pendant trois lancers, sa rangée coûte 5.</translation>
    </message>
    <message>
        <source>One token swaps the dice, which can take you right across the board.</source>
        <translation>Un jeton échange les dés, ce qui peut te faire traverser le plateau.</translation>
    </message>
    <message>
        <source>Keep your early throws and save up tokens, for when they buy the most.</source>
        <translation>Garde tes premiers lancers et économise tes jetons pour le meilleur moment.</translation>
    </message>
    <message>
        <source>Here it pays to spend early, while the best chests are dry.</source>
        <translation>Ici, mieux vaut dépenser tôt, tant que les meilleurs coffres sont au sec.</translation>
    </message>
    <message>
        <source>Every chest of 5 is worth 10.</source>
        <translation>Chaque coffre de 5 vaut 10.</translation>
    </message>
    <message>
        <source>The Glutton sits on every eater’s square, and takes twice as much.</source>
        <translation>Le Glouton occupe chaque case de gobeur, et prend le double.</translation>
    </message>
    <message>
        <source>One turn fewer.</source>
        <translation>Un tour de moins.</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>Une case vide</translation>
    </message>
    <message>
        <source>An eater</source>
        <translation>Un gobeur</translation>
    </message>
    <message>
        <source>A battle for %1</source>
        <translation>Un duel à %1</translation>
    </message>
    <message>
        <source>A curse that burns the %1s</source>
        <translation>Un sort qui brûle les %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>You beat the monster</source>
        <translation>Tu bats le monstre</translation>
    </message>
    <message>
        <source>The monster beats you</source>
        <translation>Le monstre te bat</translation>
    </message>
    <message>
        <source>Under water. Nothing happens here.</source>
        <translation>Sous l’eau. Rien ne se passe ici.</translation>
    </message>
    <message>
        <source>Mushrooms. They will be worth 5 next turn.</source>
        <translation>Champignons. Ils vaudront 5 au prochain tour.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstre</translation>
    </message>
    <message>
        <source>your die</source>
        <translation>ton dé</translation>
    </message>
    <message>
        <source>%1, in fire</source>
        <translation>%1, en feu</translation>
    </message>
    <message>
        <source>Then you throw against the monster.</source>
        <translation>Puis tu lances contre le monstre.</translation>
    </message>
    <message numerus="yes">
        <source>Next, %n throws in %1 win.</source>
        <translation>
            <numerusform>Ensuite, %n lancer sur %1 gagne.</numerusform>
            <numerusform>Ensuite, %n lancers sur %1 gagnent.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves you %1 points richer.</source>
        <translation>Cela te laisse %1 points de plus.</translation>
    </message>
    <message>
        <source>From there you lose points on %1 of the next %2 throws, against %3.</source>
        <translation>De là, tu perds des points avec %1 des %2 lancers possibles, contre %3.</translation>
    </message>
    <message>
        <source>%1 (has left)</source>
        <translation>%1 (n’est plus là)</translation>
    </message>
    <message>
        <source>Pictures, please</source>
        <translation>Des images</translation>
    </message>
    <message>
        <source>%1, %2 min, counts double</source>
        <translation>%1, %2 min, compte double</translation>
    </message>
    <message>
        <source>Plays with…</source>
        <translation>Joue avec…</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Avec %1</translation>
    </message>
    <message>
        <source>anybody</source>
        <translation>n’importe qui</translation>
    </message>
    <message>
        <source>Which language is yours?</source>
        <translation>Quelle est ta langue&#xa0;?</translation>
    </message>
    <message>
        <source>Who is to be in your team?</source>
        <translation>Qui veux-tu dans ton équipe&#xa0;?</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Une autre partie</translation>
    </message>
    <message>
        <source>Between rounds, T switches on tokens, which change a throw. The goal gets harder to match.</source>
        <translation>Entre deux parties, T active les jetons, qui changent un lancer. En échange, le but est plus dur.</translation>
    </message>
    <message>
        <source>Options has other rules, the log, codes and the animation speed. Your round is always saved.</source>
        <translation>Dans Options&#xa0;: d’autres règles, le journal, les codes et la vitesse. La partie est toujours enregistrée.</translation>
    </message>
    <message>
        <source>Tokens, and more ways to play</source>
        <translation>Les jetons, et d’autres façons de jouer</translation>
    </message>
    <message>
        <source>On the menu: eight rooms, three lives, and a charm for each win.</source>
        <translation>Au menu&#xa0;: huit salles, trois vies et une amulette par victoire.</translation>
    </message>
    <message>
        <source>Also on the menu: everyone gets the same board and dice, and a grade for their choices.</source>
        <translation>Au menu aussi&#xa0;: même plateau et mêmes dés pour tous, et une note pour les choix.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Suivi</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>Dés truqués ou non&#xa0;?</translation>
    </message>
    <message>
        <source>Tokens: on</source>
        <translation>Jetons&#xa0;: oui</translation>
    </message>
    <message>
        <source>Tokens: off</source>
        <translation>Jetons&#xa0;: non</translation>
    </message>
    <message>
        <source>Want a say in the dice? Press T for tokens.</source>
        <translation>Envie d’agir sur les dés&#xa0;? T donne des jetons.</translation>
    </message>
    <message>
        <source>A win: %1. Playing alone scores 1, once in each game.</source>
        <translation>Une victoire&#xa0;: %1. Jouer seul rapporte 1, une fois par jeu.</translation>
    </message>
    <message>
        <source>Turned the odds with a single choice</source>
        <translation>A forcé la chance d’un seul choix</translation>
    </message>
    <message>
        <source>Had the dice on their side</source>
        <translation>Avait les dés de son côté</translation>
    </message>
    <message>
        <source>All %1 of them</source>
        <translation>Tous les %1</translation>
    </message>
    <message>
        <source>Still in the tournament: %1</source>
        <translation>Encore en lice : %1</translation>
    </message>
    <message>
        <source>Watch the laptop!</source>
        <translation>Regarde l’ordi&#xa0;!</translation>
    </message>
    <message>
        <source>My certificate</source>
        <translation>Mon diplôme</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Fusée</translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places in the standings</source>
        <translation>
            <numerusform>A gagné %n place au classement</numerusform>
            <numerusform>A gagné %n places au classement</numerusform>
        </translation>
    </message>
    <message>
        <source>Giant killer</source>
        <translation>Terreur des géants</translation>
    </message>
    <message numerus="yes">
        <source>Beat the champion in %n games</source>
        <translation>
            <numerusform>A battu le champion dans un jeu</numerusform>
            <numerusform>A battu le champion dans %n jeux</numerusform>
        </translation>
    </message>
    <message>
        <source>Flying start</source>
        <translation>Départ canon</translation>
    </message>
    <message>
        <source>Led the whole party after the first game</source>
        <translation>Était en tête après le premier jeu</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>Si près du but</translation>
    </message>
    <message numerus="yes">
        <source>Was right behind the winners %n times</source>
        <translation>
            <numerusform>Juste derrière les vainqueurs</numerusform>
            <numerusform>%n fois juste derrière les vainqueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect manners</source>
        <translation>Après vous&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>Let everybody else go first, %n times</source>
        <translation>
            <numerusform>A laissé passer tout le monde</numerusform>
            <numerusform>A laissé passer tout le monde %n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>Champions of the night</source>
        <translation>Champions de la soirée</translation>
    </message>
    <message>
        <source>Next you play %1 or %2.</source>
        <translation>Tu affrontes ensuite %1 ou %2.</translation>
    </message>
    <message>
        <source>Your team is out.</source>
        <translation>Ton équipe est éliminée.</translation>
    </message>
    <message>
        <source>Next you play %1.</source>
        <translation>Tu affrontes ensuite %1.</translation>
    </message>
    <message>
        <source>Back the winners, for a point</source>
        <translation>Mise sur les gagnants : un point</translation>
    </message>
    <message>
        <source>You backed the winners: a point for you!</source>
        <translation>Bien misé : un point pour toi !</translation>
    </message>
    <message>
        <source>You back %1.</source>
        <translation>Tu mises sur %1.</translation>
    </message>
    <message>
        <source>One of you is the mouse. The others are cats.</source>
        <translation>L’un de vous est la souris. Les autres sont des chats.</translation>
    </message>
    <message>
        <source>The dice light three squares.</source>
        <translation>Les dés allument trois cases.</translation>
    </message>
    <message>
        <source>The mouse secretly picks one. Each cat guesses.</source>
        <translation>La souris en choisit une en secret. Les chats devinent.</translation>
    </message>
    <message>
        <source>A cat that is right scores twice the square’s coins.</source>
        <translation>Un chat qui a raison gagne le double des pièces de la case.</translation>
    </message>
    <message>
        <source>The mouse scores them for each cat that is wrong.</source>
        <translation>La souris les gagne pour chaque chat qui se trompe.</translation>
    </message>
    <message>
        <source>Take turns as the mouse. Most points wins.</source>
        <translation>Chacun sera la souris. Le meilleur score gagne.</translation>
    </message>
    <message>
        <source>Cat magnet</source>
        <translation>Aimant à chats</translation>
    </message>
    <message numerus="yes">
        <source>Was caught by %n cats at once</source>
        <translation>
            <numerusform>Un chat sur le dos</numerusform>
            <numerusform>%n chats sur le dos d’un coup</numerusform>
        </translation>
    </message>
    <message>
        <source>Sixth sense</source>
        <translation>Sixième sens</translation>
    </message>
    <message numerus="yes">
        <source>Was the only cat to guess right, %n times</source>
        <translation>
            <numerusform>Seul chat à deviner juste</numerusform>
            <numerusform>Seul chat à deviner juste, %n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>Ghost hunter</source>
        <translation>Chasse-fantômes</translation>
    </message>
    <message numerus="yes">
        <source>Pounced on thin air %n times</source>
        <translation>
            <numerusform>A bondi dans le vide</numerusform>
            <numerusform>A bondi %n fois dans le vide</numerusform>
        </translation>
    </message>
    <message>
        <source>Trap inspector</source>
        <translation>Crash-test</translation>
    </message>
    <message numerus="yes">
        <source>Ran straight into %n traps</source>
        <translation>
            <numerusform>A foncé droit dans un piège</numerusform>
            <numerusform>A foncé droit dans %n pièges</numerusform>
        </translation>
    </message>
    <message>
        <source>Cheese lover</source>
        <translation>Fan de fromage</translation>
    </message>
    <message numerus="yes">
        <source>Went for the cheese %n times</source>
        <translation>
            <numerusform>N’a pas résisté au fromage</numerusform>
            <numerusform>A couru %n fois au fromage</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide and squeak</source>
        <translation>Cache-cache</translation>
    </message>
    <message numerus="yes">
        <source>Dived into a mousehole %n times</source>
        <translation>
            <numerusform>A plongé dans un trou</numerusform>
            <numerusform>A plongé %n fois dans un trou</numerusform>
        </translation>
    </message>
    <message>
        <source>With tokens you can change throws, but the mouse needs only %1 cheeses, not %2.</source>
        <translation>Les jetons changent les lancers, mais %1 fromages suffisent à la souris, et non %2.</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <translation>Grand chelem</translation>
    </message>
    <message numerus="yes">
        <source>Won with all four hands at once, %n times</source>
        <translation>
            <numerusform>A gagné des quatre mains à la fois</numerusform>
            <numerusform>A gagné %n fois des quatre mains</numerusform>
        </translation>
    </message>
    <message>
        <source>All thumbs</source>
        <translation>Mains de beurre</translation>
    </message>
    <message numerus="yes">
        <source>Lost with all four hands at once, %n times</source>
        <translation>
            <numerusform>A perdu des quatre mains à la fois</numerusform>
            <numerusform>A perdu %n fois des quatre mains</numerusform>
        </translation>
    </message>
    <message>
        <source>Sleight of hand</source>
        <translation>Passe-passe</translation>
    </message>
    <message numerus="yes">
        <source>Stole %n rounds with a swap</source>
        <translation>
            <numerusform>A volé une manche par un échange</numerusform>
            <numerusform>A volé %n manches par un échange</numerusform>
        </translation>
    </message>
    <message>
        <source>Too clever by half</source>
        <translation>Trop de ruse</translation>
    </message>
    <message numerus="yes">
        <source>Swapped %n rounds away</source>
        <translation>
            <numerusform>A offert une manche par un échange</numerusform>
            <numerusform>A offert %n manches par un échange</numerusform>
        </translation>
    </message>
    <message>
        <source>By a tentacle</source>
        <translation>À un tentacule près</translation>
    </message>
    <message>
        <source>Lost a match by a single round</source>
        <translation>A perdu un match d’une seule manche</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Télépathe</translation>
    </message>
    <message numerus="yes">
        <source>Showed the same as the hand opposite %n times</source>
        <translation>
            <numerusform>Même signe que la main d’en face</numerusform>
            <numerusform>%n fois le même signe que la main d’en face</numerusform>
        </translation>
    </message>
    <message>
        <source>Walking fortress</source>
        <translation>Forteresse</translation>
    </message>
    <message numerus="yes">
        <source>Raised %n shields in one match</source>
        <translation>
            <numerusform>A levé un écu en un match</numerusform>
            <numerusform>A levé %n écus en un match</numerusform>
        </translation>
    </message>
    <message>
        <source>Hocus-pocus</source>
        <translation>Abracadabra</translation>
    </message>
    <message numerus="yes">
        <source>Cast %n spells in one match</source>
        <translation>
            <numerusform>A jeté un sort en un match</numerusform>
            <numerusform>A jeté %n sorts en un match</numerusform>
        </translation>
    </message>
    <message>
        <source>Swashbuckler</source>
        <translation>Fine lame</translation>
    </message>
    <message numerus="yes">
        <source>Drew %n swords in one match</source>
        <translation>
            <numerusform>A tiré une épée en un match</numerusform>
            <numerusform>A tiré %n épées en un match</numerusform>
        </translation>
    </message>
    <message>
        <source>Fingers crossed</source>
        <translation>Doigts croisés</translation>
    </message>
    <message numerus="yes">
        <source>Trusted to %n talismans in one match</source>
        <translation>
            <numerusform>Un talisman en un match</numerusform>
            <numerusform>%n talismans en un match</numerusform>
        </translation>
    </message>
    <message>
        <source>Each team secretly picks four symbols.</source>
        <translation>Chaque équipe choisit quatre symboles en secret.</translation>
    </message>
    <message>
        <source>Win more hands, and you take the round.</source>
        <translation>Qui gagne le plus de mains remporte la manche.</translation>
    </message>
    <message>
        <source>A tie? You may swap that hand with another of yours.</source>
        <translation>Égalité&#xa0;? Vous pouvez échanger cette main avec une autre des vôtres.</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>L’ordinateur</translation>
    </message>
    <message>
        <source>Against the computer, alone or as a pair</source>
        <translation>Contre l’ordi, en solo ou en duo</translation>
    </message>
    <message>
        <source>A duel of hand signs in pairs, with four hands a side. The winners go on.</source>
        <translation>Un duel de gestes en duo, à quatre mains par camp. Les gagnants continuent.</translation>
    </message>
    <message>
        <source>A duel of hand signs, with four hands a side.</source>
        <translation>Un duel de gestes à quatre mains par camp.</translation>
    </message>
    <message>
        <source>Play with your arms.</source>
        <translation>Jouez avec vos bras.</translation>
    </message>
    <message>
        <source>Stop refereeing</source>
        <translation>Ne plus arbitrer</translation>
    </message>
    <message>
        <source>A duel of hand signs for two teams with four hands each. All eight hands are shown at once, and the team that wins more of them takes the round.</source>
        <translation>Un duel de gestes pour deux équipes de quatre mains. Les huit mains se montrent ensemble, et l’équipe qui en gagne le plus remporte la manche.</translation>
    </message>
    <message>
        <source>Does one not fit? Tap it to object.</source>
        <translation>Un objet ne va pas&#xa0;? Touche-le.</translation>
    </message>
    <message>
        <source>No way!</source>
        <translation>Pas question&#xa0;!</translation>
    </message>
    <message>
        <source>Which is the find of the night?</source>
        <translation>Quelle est la trouvaille de la soirée&#xa0;?</translation>
    </message>
    <message>
        <source>Tap your favourite.</source>
        <translation>Touche ta préférée.</translation>
    </message>
    <message>
        <source>Enter another of my finds</source>
        <translation>Présenter un autre de mes objets</translation>
    </message>
    <message>
        <source>%1: empty-handed!</source>
        <translation>%1&#xa0;: les mains vides&#xa0;!</translation>
    </message>
    <message>
        <source>%1, hold up your finds!</source>
        <translation>%1, montre tes trouvailles&#xa0;!</translation>
    </message>
    <message>
        <source>%1, hold up all your finds!</source>
        <translation>%1, montrez vos trouvailles&#xa0;!</translation>
    </message>
    <message>
        <source>Show the object. Does it fit?</source>
        <translation>Montre l’objet. Ça convient&#xa0;?</translation>
    </message>
    <message>
        <source>%1 objects! Does it fit?</source>
        <translation>%1 conteste&#xa0;! Ça convient&#xa0;?</translation>
    </message>
    <message>
        <source>A tie, so it stands!</source>
        <translation>Égalité, donc ça compte&#xa0;!</translation>
    </message>
    <message>
        <source>Thrown out, %1 to %2!</source>
        <translation>Refusé, %1 contre %2&#xa0;!</translation>
    </message>
    <message>
        <source>It stands, %1 to %2!</source>
        <translation>Ça compte, %1 contre %2&#xa0;!</translation>
    </message>
    <message>
        <source>Find of the night: %1</source>
        <translation>Trouvaille de la soirée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Worth a try</source>
        <translation>Bien tenté</translation>
    </message>
    <message numerus="yes">
        <source>Brought %n things that fooled nobody</source>
        <translation>
            <numerusform>Un objet qui n’a pas convaincu</numerusform>
            <numerusform>%n objets qui n’ont pas convaincu</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved by the bell</source>
        <translation>Coup de cloche</translation>
    </message>
    <message numerus="yes">
        <source>Won %n challenges</source>
        <translation>
            <numerusform>A gagné un défi</numerusform>
            <numerusform>A gagné %n défis</numerusform>
        </translation>
    </message>
    <message>
        <source>The long way round</source>
        <translation>Grand détour</translation>
    </message>
    <message numerus="yes">
        <source>Searched for %n seconds, and did not give up</source>
        <translation>
            <numerusform>A cherché %n seconde sans renoncer</numerusform>
            <numerusform>A cherché %n secondes sans renoncer</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is too hard</source>
        <translation>Même pas dur</translation>
    </message>
    <message numerus="yes">
        <source>Found something for %n red cards</source>
        <translation>
            <numerusform>A trouvé pour une carte rouge</numerusform>
            <numerusform>A trouvé pour %n cartes rouges</numerusform>
        </translation>
    </message>
    <message>
        <source>Hard to please</source>
        <translation>Fine bouche</translation>
    </message>
    <message numerus="yes">
        <source>Threw away %n cards</source>
        <translation>
            <numerusform>A jeté une carte</numerusform>
            <numerusform>A jeté %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect house guest</source>
        <translation>Hôte modèle</translation>
    </message>
    <message>
        <source>Left everything exactly where it was</source>
        <translation>A tout laissé exactement à sa place</translation>
    </message>
    <message>
        <source>Find of the night</source>
        <translation>Trouvaille de la soirée</translation>
    </message>
    <message>
        <source>Crowd pleaser</source>
        <translation>Coup de cœur du public</translation>
    </message>
    <message>
        <source>Silver tongue</source>
        <translation>Langue d’or</translation>
    </message>
    <message>
        <source>Smooth talker</source>
        <translation>Du bagout</translation>
    </message>
    <message numerus="yes">
        <source>Talked the room into %n doubtful finds</source>
        <translation>
            <numerusform>A sauvé %n trouvaille douteuse</numerusform>
            <numerusform>A sauvé %n trouvailles douteuses</numerusform>
        </translation>
    </message>
    <message>
        <source>Eagle eye</source>
        <translation>Œil de lynx</translation>
    </message>
    <message>
        <source>Hard to fool</source>
        <translation>Difficile à berner</translation>
    </message>
    <message numerus="yes">
        <source>Caught out %n wrong finds</source>
        <translation>
            <numerusform>A démasqué %n fausse trouvaille</numerusform>
            <numerusform>A démasqué %n fausses trouvailles</numerusform>
        </translation>
    </message>
    <message>
        <source>Everybody draws a card. There are no turns.</source>
        <translation>Chacun pioche une carte. Il n’y a pas de tour.</translation>
    </message>
    <message>
        <source>Run and fetch one thing that fits it.</source>
        <translation>Cours chercher un objet qui convient.</translation>
    </message>
    <message>
        <source>Back with it? Press Found, and your pawn moves.</source>
        <translation>De retour&#xa0;? Appuie sur «&#xa0;Trouvé&#xa0;», et ton pion avance.</translation>
    </message>
    <message>
        <source>A pawn over a line? All race for one card.</source>
        <translation>Un pion passe une ligne&#xa0;? Tous courent pour une carte.</translation>
    </message>
    <message>
        <source>Box 16 ends it. Then every find is judged.</source>
        <translation>Fin à la case 16. Puis chaque trouvaille est jugée.</translation>
    </message>
    <message>
        <source>Gentle: no hard cards</source>
        <translation>Douce&#xa0;: sans cartes difficiles</translation>
    </message>
    <message>
        <source>Relaxed: draw from any deck</source>
        <translation>Détente&#xa0;: tous les paquets</translation>
    </message>
    <message>
        <source>Extreme: harder as you advance</source>
        <translation>Extrême&#xa0;: de plus en plus dur</translation>
    </message>
    <message>
        <source>Count the votes</source>
        <translation>Compter les voix</translation>
    </message>
    <message>
        <source>They all stand</source>
        <translation>Tout compte</translation>
    </message>
    <message>
        <source>Clear the way, and leave anything sharp or fragile where it is.</source>
        <translation>Dégagez le passage, et laissez ce qui est coupant ou fragile.</translation>
    </message>
    <message>
        <source>Off limits: %1</source>
        <translation>Interdit&#xa0;: %1</translation>
    </message>
    <message>
        <source>Box 16 ends the search. Show your finds. Anyone may object, and one that is voted out costs its value. Furthest ahead wins.</source>
        <translation>La case 16 finit la recherche. Montrez vos objets&#xa0;: celui que le vote refuse coûte sa valeur. Le plus avancé gagne.</translation>
    </message>
    <message>
        <source>With tokens you can change throws, but you have only %1 turns.</source>
        <translation>Les jetons changent les lancers, mais il n’y a que %1 tours.</translation>
    </message>
    <message>
        <source>You all ride one cart, and the dice fill it with treasure.</source>
        <translation>Tous dans le même wagonnet, que les dés remplissent de trésors.</translation>
    </message>
    <message>
        <source>Then choose in secret: stay, or go home.</source>
        <translation>Puis choisis en secret&#xa0;: rester ou rentrer.</translation>
    </message>
    <message>
        <source>Whoever goes home scores all that is in the cart.</source>
        <translation>Qui rentre marque tout ce qu’il y a dans le wagonnet.</translation>
    </message>
    <message>
        <source>Stay, and there may be more…</source>
        <translation>Reste, et il y en aura peut-être plus…</translation>
    </message>
    <message>
        <source>…but on a red square, those aboard lose it all.</source>
        <translation>…mais sur une case rouge, ceux à bord perdent tout.</translation>
    </message>
    <message>
        <source>After six trips, the richest wins.</source>
        <translation>Après six voyages, le plus riche gagne.</translation>
    </message>
    <message>
        <source>Just one more throw</source>
        <translation>Encore un lancer</translation>
    </message>
    <message>
        <source>Stayed aboard, and lost a haul of %1</source>
        <translation>Toujours à bord, a perdu un butin de %1</translation>
    </message>
    <message>
        <source>Dish of the day</source>
        <translation>Plat du jour</translation>
    </message>
    <message numerus="yes">
        <source>Was eaten %n times in one raid</source>
        <translation>
            <numerusform>A fini dans le ventre du gobeur</numerusform>
            <numerusform>A fini %n fois dans le ventre du gobeur</numerusform>
        </translation>
    </message>
    <message>
        <source>Nicely toasted</source>
        <translation>Cuisson à point</translation>
    </message>
    <message numerus="yes">
        <source>Went up in flames %n times</source>
        <translation>
            <numerusform>A pris feu</numerusform>
            <numerusform>A pris feu %n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>Close shave</source>
        <translation>Il était moins une</translation>
    </message>
    <message numerus="yes">
        <source>Got out one throw before disaster, %n times</source>
        <translation>
            <numerusform>A filé juste avant le désastre</numerusform>
            <numerusform>A filé %n fois juste avant le désastre</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <translation>Nerfs d’acier</translation>
    </message>
    <message numerus="yes">
        <source>Rode on all alone for %n throws</source>
        <translation>
            <numerusform>A continué en solo pour un lancer</numerusform>
            <numerusform>A continué en solo pour %n lancers</numerusform>
        </translation>
    </message>
    <message>
        <source>Home for tea</source>
        <translation>À l’heure du goûter</translation>
    </message>
    <message numerus="yes">
        <source>Was first to go home on %n trips</source>
        <translation>
            <numerusform>De retour avant les autres, une fois</numerusform>
            <numerusform>De retour avant les autres, %n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>No clock this time.</source>
        <translation>Pas de chrono cette fois.</translation>
    </message>
    <message>
        <source>A longer ring, and no milk.</source>
        <translation>Un anneau plus long, et pas de lait.</translation>
    </message>
    <message>
        <source>Landing on doubles pays %1 more, but the target is 5 higher.</source>
        <translation>Arriver sur un double rapporte %1 de plus, mais l’objectif monte de 5.</translation>
    </message>
    <message>
        <source>One more turn and one more token in every room.</source>
        <translation>Un tour et un jeton de plus dans chaque salle.</translation>
    </message>
    <message>
        <source>Battles are for 15 and you win a tie, but you have one token fewer.</source>
        <translation>Les duels valent 15 et tu gagnes les égalités, mais tu as un jeton de moins.</translation>
    </message>
    <message>
        <source>In every room, turn any square, and the one that a swap leads to, into chests of 15.</source>
        <translation>Dans chaque salle, change une case et celle où mène l’échange en coffres de 15.</translation>
    </message>
    <message>
        <source>In every room, turn any three squares in a row into chests of 15.</source>
        <translation>Dans chaque salle, change trois cases de suite en coffres de 15.</translation>
    </message>
    <message>
        <source>The Dragon keeps row 6 on fire: a 6 on the Square die always costs 5.</source>
        <translation>Le Dragon garde la rangée 6 en feu&#xa0;: un 6 au dé Case coûte toujours 5.</translation>
    </message>
    <message>
        <source>Crystal ball</source>
        <translation>Boule de cristal</translation>
    </message>
    <message>
        <source>Backed the team that won the tournament</source>
        <translation>A misé sur les vainqueurs du tournoi</translation>
    </message>
    <message>
        <source>Skip this</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>The mouse starts five squares further round, closer behind you.</source>
        <translation>La souris part cinq cases plus loin, plus près derrière toi.</translation>
    </message>
    <message>
        <source>You start with 15 points, up to half the target in all.</source>
        <translation>Tu pars avec 15 points, jusqu’à la moitié du but en tout.</translation>
    </message>
    <message>
        <source>You start with 20 points, up to half the target. It costs two tokens.</source>
        <translation>20 points d’avance, jusqu’à la moitié du but. Coûte deux jetons.</translation>
    </message>
    <message>
        <source>Eaters take nothing, and the smallest become chests of 10.</source>
        <translation>Les gobeurs ne prennent rien, et les plus petits deviennent des coffres de 10.</translation>
    </message>
    <message>
        <source>One more token and 25 points to start with, but one turn fewer.</source>
        <translation>Un jeton de plus et 25 points au départ, mais un tour de moins.</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>Total&#xa0;: %1</translation>
    </message>
    <message>
        <source>Earlier rooms</source>
        <translation>Salles précédentes</translation>
    </message>
    <message>
        <source>After that, no dice can win.</source>
        <translation>Ensuite, aucun lancer ne peut gagner.</translation>
    </message>
    <message>
        <source>“%1” gains a little now, but leaves fewer tokens to mend a worse throw.</source>
        <translation>«&#xa0;%1&#xa0;» rapporte un peu, mais laisse moins de jetons pour corriger un pire lancer.</translation>
    </message>
    <message>
        <source>“%1” gains nothing now, and leaves fewer tokens to mend a bad throw.</source>
        <translation>«&#xa0;%1&#xa0;» ne rapporte rien et laisse moins de jetons pour corriger un mauvais lancer.</translation>
    </message>
    <message>
        <source>Next: your first win with tokens.</source>
        <translation>Objectif&#xa0;: ta première victoire avec jetons.</translation>
    </message>
    <message>
        <source>Next: your first win without tokens.</source>
        <translation>Objectif&#xa0;: ta première victoire sans jetons.</translation>
    </message>
    <message>
        <source>Your Glare stops the mouse from eating.</source>
        <translation>Ton Regard noir empêche la souris de manger.</translation>
    </message>
    <message>
        <source>Snake eyes freeze the mouse.</source>
        <translation>L’Hypnose fige la souris.</translation>
    </message>
    <message>
        <source>It would eat on %1 of the 6 squares that it can reach.</source>
        <translation>Elle mangerait sur %1 des 6 cases à sa portée.</translation>
    </message>
    <message>
        <source>Your Glare guards the cheese that it can reach.</source>
        <translation>Ton Regard noir protège le fromage à sa portée.</translation>
    </message>
    <message>
        <source>The Duchess eats on %1 of the 6 doubles.</source>
        <translation>La Duchesse mange sur %1 des 6 doubles.</translation>
    </message>
    <message>
        <source>Counting what tokens can do, %1 of the next 36 throws catch it, against %2.</source>
        <translation>Jetons compris, tu l’attrapes sur %1 des 36 prochains lancers, contre %2.</translation>
    </message>
    <message>
        <source>A lost battle pays you %1, and every eater of 15 (30 for the Glutton) becomes a battle.</source>
        <translation>Un duel perdu te rapporte %1, et chaque gobeur de 15 (Glouton&#xa0;: 30) devient un duel.</translation>
    </message>
    <message>
        <source>Fire gives you points instead of taking them.</source>
        <translation>Le feu te donne des points au lieu d’en prendre.</translation>
    </message>
    <message>
        <source>Every eater of 10 (20 for the Glutton) becomes a battle.</source>
        <translation>Chaque gobeur de 10 (Glouton&#xa0;: 20) devient un duel.</translation>
    </message>
    <message>
        <source>The mushrooms grew only after you landed.</source>
        <translation>Les champignons n’ont poussé qu’après ton arrivée.</translation>
    </message>
    <message>
        <source>Mushrooms that have yet to grow</source>
        <translation>Des champignons pas encore poussés</translation>
    </message>
    <message>
        <source>%1, with Twin gems</source>
        <translation>%1, avec les Rubis jumeaux</translation>
    </message>
    <message>
        <source>Counting what tokens can do, %1 of the next %2 throws win, against %3.</source>
        <translation>Jetons compris, tu gagnes sur %1 des %2 prochains lancers, contre %3.</translation>
    </message>
    <message>
        <source>Points for each win: %1.</source>
        <translation>Points par victoire&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Points, from first place down: %1</source>
        <translation>Points, de la première place à la dernière&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, together with %2</source>
        <translation>%1, avec %2</translation>
    </message>
    <message>
        <source>Brought a find that the room loved</source>
        <translation>A rapporté une trouvaille qui a plu à tous</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>That deck has no cards. Try another.</source>
        <translation>Ce paquet est vide. Essaie un autre.</translation>
    </message>
    <message>
        <source>A game needs %1 cards.</source>
        <translation>Une partie demande %1 cartes.</translation>
    </message>
    <message>
        <source>%1 has too few cards, so they count as %2.</source>
        <translation>«&#xa0;%1&#xa0;» a trop peu de cartes&#xa0;: elles comptent comme «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>End the game?</source>
        <translation>Terminer la partie&#xa0;?</translation>
    </message>
    <message>
        <source>It is scored as it stands. This cannot be taken back.</source>
        <translation>Les points sont comptés en l’état. C’est définitif.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>port %1 is in use by another program</source>
        <translation>le port %1 est pris par un autre programme</translation>
    </message>
    <message>
        <source>%1 is not an address of this computer</source>
        <translation>%1 n’est pas une adresse de cet ordinateur</translation>
    </message>
    <message>
        <source>%1 is not an IPv4 address</source>
        <translation>%1 n’est pas une adresse IPv4</translation>
    </message>
</context>
<context>
    <name>parlour::ui::AboutSheet</name>
    <message>
        <source>Read the licences</source>
        <translation>Lire les licences</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Parlour is free, under the MIT licence. It is made with the work below. The sources of the LGPL libraries are offered beside each download.</source>
        <translation>Parlour est libre, sous licence MIT. Il s’appuie sur les œuvres ci-dessous. Les sources des bibliothèques LGPL sont proposées à côté de chaque téléchargement.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Bag</name>
    <message>
        <source>Lives: %1</source>
        <translation>Vies&#xa0;: %1</translation>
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
        <translation>Équilibré</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Make me one</source>
        <translation>En créer un</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>Pas encore jouable</translation>
    </message>
    <message numerus="yes">
        <source>A typical round takes %n turns.</source>
        <translation>
            <numerusform>Une partie type dure %n tour.</numerusform>
            <numerusform>Une partie type dure %n tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>A typical round takes over %1 turns.</source>
        <translation>Une partie type dure plus de %1 tours.</translation>
    </message>
    <message>
        <source>This is the nearest to %1 at this size.</source>
        <translation>C’est le plus proche de %1 à cette taille.</translation>
    </message>
    <message>
        <source>Making one…</source>
        <translation>Création…</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Choice</name>
    <message>
        <source>As in this game</source>
        <translation>Comme dans ce jeu</translation>
    </message>
    <message>
        <source>none</source>
        <translation>sans</translation>
    </message>
    <message numerus="yes">
        <source>%n tokens</source>
        <translation>
            <numerusform>%n jeton</numerusform>
            <numerusform>%n jetons</numerusform>
        </translation>
    </message>
    <message>
        <source>Tricks, for a token</source>
        <translation>Astuces, pour un jeton</translation>
    </message>
    <message>
        <source>nudge</source>
        <translation>poussée</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>bascule</translation>
    </message>
    <message>
        <source>match</source>
        <translation>copie</translation>
    </message>
    <message>
        <source>nudge and flip</source>
        <translation>poussée, bascule</translation>
    </message>
    <message>
        <source>nudge, flip and match</source>
        <translation>poussée, bascule, copie</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Vitesse des animations</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Instant: no motion</source>
        <translation>Immédiate&#xa0;: sans mouvement</translation>
    </message>
    <message>
        <source>The odds meter</source>
        <translation>Les chances</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>masquées</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>visibles</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Jetons</translation>
    </message>
</context>
<context>
    <name>parlour::ui::CodeSheet</name>
    <message>
        <source>That code is mistyped. Check its nine letters and digits.</source>
        <translation>Ce code est erroné. Vérifie ses neuf lettres et chiffres.</translation>
    </message>
    <message>
        <source>The same round on two laptops</source>
        <translation>La même partie sur deux ordis</translation>
    </message>
    <message>
        <source>Type a code from another laptop</source>
        <translation>Saisis le code d’un autre ordi</translation>
    </message>
    <message>
        <source>The code of this round</source>
        <translation>Le code de cette partie</translation>
    </message>
    <message>
        <source>This round has no code.</source>
        <translation>Cette partie n’a pas de code.</translation>
    </message>
    <message>
        <source>Play a code</source>
        <translation>Jouer un code</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message>
        <source>On the other laptop, type it under Options in ONE or Xob.</source>
        <translation>Sur l’autre ordinateur, il se tape dans les Options de ONE ou de Xob.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Control</name>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Ret. arr.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ControllerService</name>
    <message>
        <source>A game controller is here. Press one of its buttons to play with it.</source>
        <translation>Une manette est là. Appuie sur un de ses boutons pour jouer avec.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Qui es-tu ?</translation>
    </message>
    <message>
        <source>Somebody new</source>
        <translation>Quelqu’un d’autre</translation>
    </message>
    <message>
        <source>Guest %1</source>
        <translation>Invité %1</translation>
    </message>
    <message>
        <source>Which seat is yours?</source>
        <translation>Quelle est ta place&#xa0;?</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>Pas toi&#xa0;?</translation>
    </message>
</context>
<context>
    <name>parlour::ui::DiceFelt</name>
    <message>
        <source>Grab the dice and flick them.</source>
        <translation>Attrape les dés et jette-les.</translation>
    </message>
    <message>
        <source>Click to reroll it, or drag it onto the other to swap. Each costs a token.</source>
        <translation>Clique pour le relancer, ou glisse-le sur l’autre pour échanger. Coût&#xa0;: un jeton.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::DicePad</name>
    <message>
        <source>The %1 die has no %2. Type it again.</source>
        <translation>Le dé %1 n’a pas de %2. Réessaie.</translation>
    </message>
    <message>
        <source>Click or type what you threw</source>
        <translation>Clique ou saisis ton lancer</translation>
    </message>
</context>
<context>
    <name>parlour::ui::EditorScreen</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refaire</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1, variante</translation>
    </message>
    <message>
        <source>As CSV</source>
        <translation>En CSV</translation>
    </message>
    <message>
        <source>As JSON</source>
        <translation>En JSON</translation>
    </message>
    <message>
        <source>Delete “%1” for good? Saved games that use it stay as they are.</source>
        <translation>Effacer «&#xa0;%1&#xa0;» pour de bon&#xa0;? Les sauvegardes qui l’utilisent restent intactes.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>CSV opens in any spreadsheet. Parlour reads both kinds of file.</source>
        <translation>Le CSV s’ouvre dans tout tableur. Parlour lit les deux sortes de fichier.</translation>
    </message>
    <message>
        <source>CSV cannot hold pictures, so this deck is exported as JSON.</source>
        <translation>Un CSV ne peut pas contenir d’images&#xa0;: ce paquet est exporté en JSON.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ExpeditionScreen</name>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>%1 to win room %2</source>
        <translation>%1 de gagner la salle %2</translation>
    </message>
    <message>
        <source>Another expedition</source>
        <translation>Autre expédition</translation>
    </message>
    <message>
        <source>Share its code</source>
        <translation>Partager le code</translation>
    </message>
    <message>
        <source>%1 of your %2 choices were the best.</source>
        <translation>%1 de tes %2 choix étaient les meilleurs.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::FinaleScreen</name>
    <message>
        <source>Party night</source>
        <translation>Soirée jeux</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Garder une image</translation>
    </message>
    <message>
        <source>Certificates as a PDF</source>
        <translation>Diplômes en PDF</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Autre soirée</translation>
    </message>
    <message>
        <source>The finale</source>
        <translation>Le palmarès</translation>
    </message>
    <message>
        <source>Start a new evening?</source>
        <translation>Lancer une nouvelle soirée&#xa0;?</translation>
    </message>
    <message>
        <source>Tonight’s points and awards go. The guests and their records stay.</source>
        <translation>Les points et prix du soir s’effacent. Les invités et leurs records restent.</translation>
    </message>
    <message>
        <source>Show it all</source>
        <translation>Tout montrer</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>The awards</source>
        <translation>Les prix</translation>
    </message>
    <message>
        <source>One for each of you. The champion comes last.</source>
        <translation>Un pour chacun. Le champion vient en dernier.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::FullScreenButton</name>
    <message>
        <source>Leave full screen</source>
        <translation>Quitter le plein écran</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
</context>
<context>
    <name>parlour::ui::GuestPicker</name>
    <message>
        <source>Type a name</source>
        <translation>Écris un nom</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message>
        <source>The list is full: it holds 5,000 guests. Remove some under Guests.</source>
        <translation>La liste est pleine&#xa0;: 5&#xa0;000 invités. Retires-en sous Invités.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::GuestSheet</name>
    <message>
        <source>%1 changes places with…</source>
        <translation>%1 échange sa place avec…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>N’est plus là</translation>
    </message>
    <message>
        <source>Is back</source>
        <translation>Est de retour</translation>
    </message>
    <message>
        <source>Swap teams</source>
        <translation>Changer d’équipe</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message>
        <source>Another picture</source>
        <translation>Autre image</translation>
    </message>
    <message>
        <source>anybody</source>
        <translation>n’importe qui</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Pictures, please</source>
        <translation>Des images</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>Plays with</source>
        <translation>Joue avec</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Ce soir</translation>
    </message>
    <message>
        <source>yes: cannot read yet</source>
        <translation>oui&#xa0;: ne lit pas encore</translation>
    </message>
</context>
<context>
    <name>parlour::ui::GuestsSheet</name>
    <message>
        <source>Guests</source>
        <translation>Invités</translation>
    </message>
    <message>
        <source>Type a name, or several with commas</source>
        <translation>Écris un nom, ou plusieurs avec des virgules</translation>
    </message>
    <message>
        <source>Nobody has given a name yet. Names are never needed, but they put you on tonight’s board.</source>
        <translation>Personne n’a encore donné de nom. Rien d’obligatoire, mais un nom te fait entrer au classement du soir.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Another picture</source>
        <translation>Autre image</translation>
    </message>
    <message>
        <source>Is the same person as…</source>
        <translation>Même personne que…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>%1 is off the list, with all their results.</source>
        <translation>%1 quitte la liste, avec tous ses résultats.</translation>
    </message>
    <message>
        <source>%1 and %2 are now one guest.</source>
        <translation>%1 et %2 ne font plus qu’un.</translation>
    </message>
    <message>
        <source>Who is %1 really?</source>
        <translation>Qui est vraiment %1&#xa0;?</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Ce soir</translation>
    </message>
    <message>
        <source>Use phones</source>
        <translation>Avec mobiles</translation>
    </message>
</context>
<context>
    <name>parlour::ui::JoinCard</name>
    <message>
        <source>Code %1 at %2</source>
        <translation>Code %1 sur %2</translation>
    </message>
    <message>
        <source>Use phones</source>
        <translation>Avec mobiles</translation>
    </message>
    <message>
        <source>Nobody gets in?</source>
        <translation>Un souci&#xa0;?</translation>
    </message>
    <message>
        <source>None are needed</source>
        <translation>C’est facultatif</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Scanne pour entrer</translation>
    </message>
</context>
<context>
    <name>parlour::ui::JoinCorner</name>
    <message>
        <source>Code %1 at %2</source>
        <translation>Code %1 sur %2</translation>
    </message>
    <message>
        <source>Show the code large (F4)</source>
        <translation>Afficher le code en grand (F4)</translation>
    </message>
</context>
<context>
    <name>parlour::ui::KeysSheet</name>
    <message>
        <source>Keys in %1</source>
        <translation>Touches&#xa0;: %1</translation>
    </message>
    <message>
        <source>The usual keys</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message>
        <source>Pick a key to change it.</source>
        <translation>Choisis une touche à changer.</translation>
    </message>
    <message>
        <source>Press a letter, a digit or a sign. If it is in use, the two trade places.</source>
        <translation>Tape une lettre, un chiffre ou un signe. Si la touche est prise, les deux s’échangent.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::LevelSheet</name>
    <message>
        <source>Expedition: %1</source>
        <translation>Expédition&#xa0;: %1</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Ton record&#xa0;: %1</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Aucun record</translation>
    </message>
    <message>
        <source>Finish level %1 first</source>
        <translation>Finis d’abord le niveau %1</translation>
    </message>
    <message>
        <source>Start level %1</source>
        <translation>Jouer le niveau %1</translation>
    </message>
    <message>
        <source>Weekly</source>
        <translation>Hebdo</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>La même pour tous</translation>
    </message>
    <message>
        <source>Continue in room %1</source>
        <translation>Continuer en salle %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::LogSheet</name>
    <message>
        <source>Turn %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>The throws so far</source>
        <translation>Les lancers</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Graine %1</translation>
    </message>
    <message>
        <source>The seed is shown once the round is over.</source>
        <translation>La graine s’affiche en fin de partie.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour au jeu</translation>
    </message>
    <message>
        <source>Nothing has been thrown yet.</source>
        <translation>Aucun lancer pour l’instant.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Menu</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Invités</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Continue the party night</source>
        <translation>Continuer la soirée</translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Soirée jeux</translation>
    </message>
    <message>
        <source>Pick a game, or let Parlour host:</source>
        <translation>Choisis un jeu, ou laisse faire Parlour&#xa0;:</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Your own list</source>
        <translation>Ta liste</translation>
    </message>
    <message>
        <source>Paste a list of things to find, or drop a spreadsheet</source>
        <translation>Colle une liste de choses à trouver, ou dépose un tableau</translation>
    </message>
</context>
<context>
    <name>parlour::ui::MuteButton</name>
    <message>
        <source>Unmute</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Muet</translation>
    </message>
</context>
<context>
    <name>parlour::ui::NameField</name>
    <message>
        <source>Type a name, and press Enter</source>
        <translation>Tape un nom, puis Entrée</translation>
    </message>
    <message>
        <source>%1 is here already. A namesake needs another name.</source>
        <translation>%1 est déjà là. Un homonyme doit prendre un autre nom.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::OddsGraph</name>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>The odds, step by step</source>
        <translation>Les chances, pas à pas</translation>
    </message>
</context>
<context>
    <name>parlour::ui::OddsMeter</name>
    <message>
        <source>The exact odds from here, if every choice is the best one.</source>
        <translation>Les chances exactes à partir d’ici, si chaque choix est le meilleur.</translation>
    </message>
    <message>
        <source>to go, on average</source>
        <translation>encore, en moyenne</translation>
    </message>
    <message>
        <source>chance to win</source>
        <translation>de gagner</translation>
    </message>
    <message>
        <source>cannot be won</source>
        <translation>ingagnable</translation>
    </message>
    <message>
        <source>too large for odds</source>
        <translation>trop grand à calculer</translation>
    </message>
    <message>
        <source>working it out</source>
        <translation>calcul…</translation>
    </message>
</context>
<context>
    <name>parlour::ui::OddsSheet</name>
    <message>
        <source>Luck or skill?</source>
        <translation>Chance ou talent&#xa0;?</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Costliest choice</source>
        <translation>Le pire choix</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Réessayer d’ici</translation>
    </message>
    <message>
        <source>With new dice. It is marked as helped, and counts for nothing.</source>
        <translation>Avec d’autres dés. La partie, notée «&#xa0;avec aide&#xa0;», ne compte pas.</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>Dés truqués ou non&#xa0;?</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour au jeu</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Au départ</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>Tes choix</translation>
    </message>
    <message>
        <source>In the end</source>
        <translation>Au final</translation>
    </message>
    <message>
        <source>The dice were on your side.</source>
        <translation>Les dés étaient avec toi.</translation>
    </message>
    <message>
        <source>The dice were against you.</source>
        <translation>Les dés étaient contre toi.</translation>
    </message>
    <message>
        <source>Your choices mattered more than the dice.</source>
        <translation>Tes choix ont pesé plus que les dés.</translation>
    </message>
    <message>
        <source>Every choice you made was the best one.</source>
        <translation>Tous tes choix étaient les meilleurs.</translation>
    </message>
    <message>
        <source>Best choices: %1 of %2. The red ring marks the costliest.</source>
        <translation>Meilleurs choix&#xa0;: %1 sur %2. Le cercle rouge marque le pire.</translation>
    </message>
    <message>
        <source>You had help.</source>
        <translation>Tu as eu de l’aide.</translation>
    </message>
    <message>
        <source>Chance to win: %1.</source>
        <translation>Chances de gagner&#xa0;: %1.</translation>
    </message>
    <message>
        <source>On course for %1.</source>
        <translation>Prévision&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing has been thrown yet.</source>
        <translation>Aucun lancer pour l’instant.</translation>
    </message>
    <message>
        <source>You chose %1, the best choice.</source>
        <translation>Tu as choisi %1, le meilleur choix.</translation>
    </message>
    <message>
        <source>You chose %1. %2 was %3 better.</source>
        <translation>Tu as choisi %1. %2 valait %3 de plus.</translation>
    </message>
    <message>
        <source>This round was all luck: switch tokens on for choices of your own.</source>
        <translation>Cette partie n’était que chance&#xa0;: avec les jetons, il y a des choix à faire.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::OptionsSheet</name>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Autre partie</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>Autre partie</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>The round you are playing will wait under Saved games.</source>
        <translation>La partie en cours t’attendra dans Sauvegardes.</translation>
    </message>
    <message>
        <source>That cannot be played: %1.</source>
        <translation>Ce n’est pas jouable&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Start a new round</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour au jeu</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Pager</name>
    <message>
        <source>Earlier</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PartyScreen</name>
    <message>
        <source>Use phones</source>
        <translation>Avec mobiles</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Non enregistré</translation>
    </message>
    <message>
        <source>Turn phones on</source>
        <translation>Activer les mobiles</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>%1: how it goes</source>
        <translation>%1&#xa0;: comment ça se joue</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PhoneService</name>
    <message>
        <source>This game had phones. F4 turns them back on.</source>
        <translation>Cette partie se jouait avec mobiles. F4 les réactive.</translation>
    </message>
    <message>
        <source>The network has changed. Phones join with the new code.</source>
        <translation>Le réseau a changé. Les mobiles entrent avec le nouveau code.</translation>
    </message>
    <message>
        <source>Watching, with no seat in this game: %1.</source>
        <translation>Sans place dans cette partie, en spectateur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Phones cannot join: %1.</source>
        <translation>Les mobiles ne peuvent pas entrer&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PlanningScreen</name>
    <message>
        <source>Start the party</source>
        <translation>Lancer la soirée</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>Quelle durée&#xa0;?</translation>
    </message>
    <message>
        <source>Tonight’s points so far</source>
        <translation>Les points de ce soir</translation>
    </message>
    <message>
        <source>count too</source>
        <translation>comptent</translation>
    </message>
    <message>
        <source>start from zero</source>
        <translation>repartent à zéro</translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Soirée jeux</translation>
    </message>
    <message>
        <source>It takes two guests at least.</source>
        <translation>Il faut au moins deux invités.</translation>
    </message>
    <message>
        <source>You’re in. The party starts in a moment.</source>
        <translation>Tu y es. La soirée va commencer.</translation>
    </message>
    <message>
        <source>On with the party</source>
        <translation>La fête continue</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>up to %1 minutes</source>
        <translation>jusqu’à %1 minutes</translation>
    </message>
    <message>
        <source>Rooms and cupboards (optional)</source>
        <translation>Pièces et placards (facultatif)</translation>
    </message>
    <message>
        <source>none: nobody runs about</source>
        <translation>aucune&#xa0;: personne ne court</translation>
    </message>
    <message>
        <source>Things to find</source>
        <translation>Choses à trouver</translation>
    </message>
    <message>
        <source>Off limits</source>
        <translation>Interdit</translation>
    </message>
    <message>
        <source>Press an animal for its language, pictures or partner.</source>
        <translation>Clique sur un animal pour sa langue, ses images ou son partenaire.</translation>
    </message>
    <message>
        <source>The party goes on in a moment.</source>
        <translation>La soirée reprend dans un instant.</translation>
    </message>
    <message>
        <source>Who is here?</source>
        <translation>Qui est là&#xa0;?</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PrintSheet</name>
    <message>
        <source>Print and play</source>
        <translation>Imprime et joue</translation>
    </message>
    <message>
        <source>Make the PDF</source>
        <translation>Créer le PDF</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Encre</translation>
    </message>
    <message>
        <source>Full colour</source>
        <translation>En couleur</translation>
    </message>
    <message>
        <source>Save ink</source>
        <translation>Économique</translation>
    </message>
    <message>
        <source>The PDF has the pieces, and the rules on its last page. Print it at actual size.</source>
        <translation>Le PDF contient le matériel, et les règles en dernière page. Imprime-le en taille réelle.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PrintingSheet</name>
    <message>
        <source>Making the PDF</source>
        <translation>Création du PDF</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1 was not saved: %2.</source>
        <translation>%1 n’a pas été enregistré&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No program on this computer opens PDF files.</source>
        <translation>Aucun programme de cet ordinateur n’ouvre les PDF.</translation>
    </message>
    <message>
        <source>The PDF is ready</source>
        <translation>Le PDF est prêt</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Ouvrir</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ProgrammeScreen</name>
    <message>
        <source>The tournament goes to: %1!</source>
        <translation>Le tournoi va à&#xa0;: %1&#xa0;!</translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation>Passer ce jeu</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Soirée jeux</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Invités</translation>
    </message>
    <message>
        <source>Programme</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Finish the evening?</source>
        <translation>Terminer la soirée&#xa0;?</translation>
    </message>
    <message>
        <source>The games that are left are dropped, and the points stand as they are.</source>
        <translation>Les jeux restants sont annulés, et les points restent tels quels.</translation>
    </message>
    <message>
        <source>To the finale</source>
        <translation>Au palmarès</translation>
    </message>
    <message>
        <source>The final: %1 against %2</source>
        <translation>La finale&#xa0;: %1 contre %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>It takes two guests at least.</source>
        <translation>Il faut au moins deux invités.</translation>
    </message>
    <message>
        <source>That was the last game. Add another under Programme, or go on to the finale.</source>
        <translation>C’était le dernier jeu. Ajoutes-en un sous Programme, ou passe au palmarès.</translation>
    </message>
    <message>
        <source>Then: the finale.</source>
        <translation>Puis&#xa0;: le palmarès.</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Puis&#xa0;: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Suite&#xa0;: %1</translation>
    </message>
    <message>
        <source>the finale</source>
        <translation>le palmarès</translation>
    </message>
    <message>
        <source>Your team: %1</source>
        <translation>Ton équipe&#xa0;: %1</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Ce soir</translation>
    </message>
    <message>
        <source>place %1 of %2, points: %3</source>
        <translation>place %1 sur %2, points&#xa0;: %3</translation>
    </message>
    <message>
        <source>Game %1 of %2, for double points</source>
        <translation>Jeu %1 sur %2, points doublés</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>Jeu %1 sur %2</translation>
    </message>
    <message>
        <source>The finale</source>
        <translation>Le palmarès</translation>
    </message>
    <message>
        <source>Skip a game that has begun?</source>
        <translation>Passer un jeu déjà commencé&#xa0;?</translation>
    </message>
    <message>
        <source>It earns no points, unless it is put back under Programme.</source>
        <translation>Il ne rapporte aucun point, sauf si tu le remets dans Programme.</translation>
    </message>
    <message>
        <source>A team that sat out the first round scores twice for its first win.</source>
        <translation>Une équipe exemptée du premier tour marque double en gagnant.</translation>
    </message>
    <message>
        <source>Who has won the night?</source>
        <translation>Qui gagne la soirée&#xa0;?</translation>
    </message>
    <message>
        <source>Press an animal to swap teams or correct points.</source>
        <translation>Appuie sur un animal pour changer d’équipe ou de points.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ProgrammeSheet</name>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message>
        <source>The programme: about %1 minutes to go</source>
        <translation>Le programme&#xa0;: encore %1 minutes environ</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Joué</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Remettre</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ReviewSheet</name>
    <message>
        <source>Try again from here</source>
        <translation>Réessayer d’ici</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour au jeu</translation>
    </message>
    <message>
        <source>%1 mattered most</source>
        <translation>%1&#xa0;: le moment décisif</translation>
    </message>
    <message>
        <source>%1 was your best choice</source>
        <translation>%1&#xa0;: ton meilleur choix</translation>
    </message>
    <message>
        <source>The odds, turn by turn</source>
        <translation>Les chances, tour par tour</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Mieux&#xa0;: %1</translation>
    </message>
    <message>
        <source>You chose: %1</source>
        <translation>Ton choix&#xa0;: %1</translation>
    </message>
    <message>
        <source>Instead of: %1</source>
        <translation>Au lieu de&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::RoomScreen</name>
    <message>
        <source>There is room for %1 guests.</source>
        <translation>Il y a %1 places d’invités.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::RoomStage</name>
    <message>
        <source>Put it here</source>
        <translation>Poser ici</translation>
    </message>
</context>
<context>
    <name>parlour::ui::RulebookSheet</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Je l’ai</translation>
    </message>
    <message>
        <source>Watch it played</source>
        <translation>Voir une démonstration</translation>
    </message>
</context>
<context>
    <name>parlour::ui::SavesSheet</name>
    <message>
        <source>%1, try-out</source>
        <translation>%1, essai</translation>
    </message>
    <message>
        <source>Some time ago</source>
        <translation>Plus ancien</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Aujourd’hui, %1</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>Nothing is unfinished. Any game that you leave will wait here.</source>
        <translation>Rien en cours. Toute partie que tu quittes t’attendra ici.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Find a game or a guest</source>
        <translation>Chercher un jeu ou un invité</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Try-outs</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Over a week old</source>
        <translation>De plus d’une semaine</translation>
    </message>
    <message>
        <source>Over a month old</source>
        <translation>De plus d’un mois</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Copie de secours…</translation>
    </message>
    <message>
        <source>Delete these…</source>
        <translation>Les effacer…</translation>
    </message>
    <message numerus="yes">
        <source>Delete the %n games in this list? Undo brings them back until you close Saved games.</source>
        <translation>
            <numerusform>Effacer %n partie de cette liste&#xa0;? Tu peux annuler tant que Sauvegardes reste ouvert.</numerusform>
            <numerusform>Effacer les %n parties de cette liste&#xa0;? Tu peux annuler tant que Sauvegardes reste ouvert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>No saved game fits that.</source>
        <translation>Aucune sauvegarde ne correspond.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ScorePanel</name>
    <message>
        <source>Half of all wins come within this many turns, by luck alone.</source>
        <translation>Au seul hasard, la moitié des victoires arrivent en autant de tours ou moins.</translation>
    </message>
    <message>
        <source>The ghost runs tonight’s quickest win again, turn by turn.</source>
        <translation>Le fantôme rejoue la victoire la plus rapide du soir, tour par tour.</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation>Par&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::ScreenView</name>
    <message>
        <source>A game is in progress</source>
        <translation>Une partie est en cours</translation>
    </message>
</context>
<context>
    <name>parlour::ui::SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Felt table</source>
        <translation>Tapis vert</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Plus grand</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Muet</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message>
        <source>Keys in %1</source>
        <translation>Touches&#xa0;: %1</translation>
    </message>
    <message>
        <source>Demonstrations</source>
        <translation>Démonstrations</translation>
    </message>
    <message>
        <source>Once an evening</source>
        <translation>Une fois par soirée</translation>
    </message>
    <message>
        <source>Only from the rules</source>
        <translation>Depuis les règles</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Sheet</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>parlour::ui::SoloScreen</name>
    <message>
        <source>Working out the odds…</source>
        <translation>Calcul des chances…</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Best tonight</source>
        <translation>Record du soir</translation>
    </message>
    <message>
        <source>No dice can win this round any more.</source>
        <translation>Aucun dé ne peut plus gagner cette partie.</translation>
    </message>
    <message>
        <source>Click to take it. A right click only turns the dice.</source>
        <translation>Clique pour jouer. Le clic droit tourne juste les dés.</translation>
    </message>
    <message>
        <source>A reroll costs a token. Point at one to see what it may bring.</source>
        <translation>Relancer coûte un jeton. Pointe pour voir ce que ça peut donner.</translation>
    </message>
    <message>
        <source>The best choice. %1</source>
        <translation>Le meilleur choix. %1</translation>
    </message>
    <message>
        <source>The best choice is “%1”.</source>
        <translation>Le meilleur choix est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Point at a lit square, or use the arrows. A win for several tokens is not marked.</source>
        <translation>Pointe une case éclairée, ou prends les flèches. Un gain à plusieurs jetons n’est pas marqué.</translation>
    </message>
    <message>
        <source>Only if you press K to keep:</source>
        <translation>Seulement si tu gardes avec K&#xa0;:</translation>
    </message>
    <message>
        <source>Space wins for one token: %1.</source>
        <translation>Espace gagne pour un jeton&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::TallySheet</name>
    <message>
        <source>Are the dice fair?</source>
        <translation>Dés truqués ou non&#xa0;?</translation>
    </message>
    <message>
        <source>%1 die, this round</source>
        <translation>Dé %1, cette partie</translation>
    </message>
    <message>
        <source>%1 die, all finished rounds</source>
        <translation>Dé %1, toutes les parties finies</translation>
    </message>
    <message>
        <source>A round’s throws are fixed by its seed before it starts. The dice know nothing of the board, or of how you are doing.</source>
        <translation>Les lancers d’une partie sont fixés d’avance par sa graine. Les dés ne savent rien du plateau, ni de ton score.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Fair dice are this uneven, or more, %1 times in 100.</source>
        <translation>Des dés honnêtes sont au moins aussi inégaux %1 fois sur 100.</translation>
    </message>
    <message>
        <source>Too few throws to tell anything.</source>
        <translation>Trop peu de lancers pour juger.</translation>
    </message>
    <message numerus="yes">
        <source>%n throws</source>
        <translation>
            <numerusform>%n lancer</numerusform>
            <numerusform>%n lancers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::TokenSwitch</name>
    <message>
        <source>Switching goes back to the usual board and rules.</source>
        <translation>Changer ramène au plateau et aux règles habituels.</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Jetons</translation>
    </message>
</context>
<context>
    <name>parlour::ui::TonightSheet</name>
    <message>
        <source>Not played yet.</source>
        <translation>Jamais joué.</translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>Gagné&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1 in a row, at best %2</source>
        <translation>%1 de suite, record %2</translation>
    </message>
    <message>
        <source>%1% best choices</source>
        <translation>%1&#xa0;% de meilleurs choix</translation>
    </message>
    <message>
        <source>tour stars: %1</source>
        <translation>étoiles du voyage&#xa0;: %1</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Record&#xa0;: %1</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Ce soir</translation>
    </message>
    <message>
        <source>Finish any game to get on the board.</source>
        <translation>Finis une partie pour entrer au classement.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>Whose record?</source>
        <translation>Le bilan de qui&#xa0;?</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Invités</translation>
    </message>
    <message>
        <source>Claim the nameless round</source>
        <translation>Réclamer la partie sans nom</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Palmarès</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Au total</translation>
    </message>
    <message>
        <source>won %1 of %2</source>
        <translation>gagné&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Who played the last round of %1?</source>
        <translation>Qui a joué la dernière partie de %1&#xa0;?</translation>
    </message>
</context>
<context>
    <name>parlour::ui::UserFiles</name>
    <message>
        <source>%1 could not be used (%2). It is kept as %3.</source>
        <translation>%1 est inutilisable (%2). Il est conservé sous %3.</translation>
    </message>
    <message>
        <source>%1 could not be used (%2). It is left as it is, and nothing will be saved over it.</source>
        <translation>%1 est inutilisable (%2). Il reste tel quel, et rien ne l’écrasera.</translation>
    </message>
    <message>
        <source>Parlour cannot save in %1 (%2). You can play on, and it will keep trying.</source>
        <translation>Parlour ne peut pas enregistrer dans %1 (%2). Continue à jouer&#xa0;: il réessaiera.</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Quitter sans sauver</translation>
    </message>
    <message>
        <source>Parlour cannot save in %1. It tries again every few seconds.</source>
        <translation>Parlour ne peut pas enregistrer dans %1. Il réessaie régulièrement.</translation>
    </message>
    <message>
        <source>Not everything is saved</source>
        <translation>Tout n’est pas enregistré</translation>
    </message>
    <message>
        <source>%1 was not saved: %2.</source>
        <translation>%1 n’a pas été enregistré&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 was not opened: %2.</source>
        <translation>%1 n’a pas été ouvert&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is now in the workshop.</source>
        <translation>%1 est dans l’atelier.</translation>
    </message>
    <message>
        <source>%1 is open, but is not saved in the workshop yet.</source>
        <translation>%1 est ouvert, mais pas encore enregistré dans l’atelier.</translation>
    </message>
    <message>
        <source>%1 was not imported: %2.</source>
        <translation>%1 n’a pas été importé&#xa0;: %2.</translation>
    </message>
    <message>
        <source>To put a picture on a card, open a deck in the workshop and drop it there.</source>
        <translation>Pour mettre une image sur une carte, ouvre un paquet dans l’atelier et dépose-la dessus.</translation>
    </message>
    <message>
        <source>Parlour’s files (%1);;All files (*)</source>
        <translation>Fichiers Parlour (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Choisis une image</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>Import a board or a deck</source>
        <translation>Importer un plateau ou un paquet</translation>
    </message>
    <message>
        <source>That was a race. Each guest’s round is now in Saved games.</source>
        <translation>C’était une course. La manche de chaque invité est dans les sauvegardes.</translation>
    </message>
    <message>
        <source>That was a race, and none of its rounds is unfinished.</source>
        <translation>C’était une course, et aucune de ses manches n’est en cours.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Copie de secours…</translation>
    </message>
    <message>
        <source>A backup puts everything in one file, on a USB stick for example. Opening that file brings it all back.</source>
        <translation>Une copie de secours met tout dans un fichier, par exemple sur une clé USB. Ouvre-le pour tout retrouver.</translation>
    </message>
    <message>
        <source>%1 was not restored, and nothing has changed: %2.</source>
        <translation>%1 n’a pas été restauré, et rien n’a changé&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Everything in %1 was here already.</source>
        <translation>Tout le contenu de %1 était déjà là.</translation>
    </message>
    <message>
        <source>%1 is restored. New guests: %2. Results: %3. Saved games: %4. Boards and decks: %5.</source>
        <translation>%1 est restauré. Nouveaux invités&#xa0;: %2. Résultats&#xa0;: %3. Sauvegardes&#xa0;: %4. Plateaux et paquets&#xa0;: %5.</translation>
    </message>
    <message>
        <source>Open a saved game or a backup</source>
        <translation>Ouvrir une partie ou une copie de secours</translation>
    </message>
    <message>
        <source>That file is not Unicode, so look over its accents.</source>
        <translation>Ce fichier n’est pas en Unicode&#xa0;: vérifie ses accents.</translation>
    </message>
    <message>
        <source>That list was not imported: %1.</source>
        <translation>La liste n’a pas été importée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Play with your own list</source>
        <translation>Joue avec ta propre liste</translation>
    </message>
    <message>
        <source>Copy things to find from a note or a spreadsheet, one on each line, and paste them here. Or drop the file on this window.</source>
        <translation>Copie des choses à trouver depuis une note ou un tableur, une par ligne, et colle-les ici. Ou dépose le fichier sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Coller une liste</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Un fichier…</translation>
    </message>
</context>
<context>
    <name>parlour::ui::WorkshopScreen</name>
    <message>
        <source>Workshop</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Open anything to change it, play it or print it. A list or a spreadsheet that you drop here becomes a deck.</source>
        <translation>Ouvre ce que tu veux pour le changer, y jouer ou l’imprimer. Une liste ou un tableau déposé ici devient un paquet.</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Coller une liste</translation>
    </message>
</context>
<context>
    <name>parlour::ui::one::Board</name>
    <message>
        <source>Start elsewhere? Drag a piece, or</source>
        <translation>Autre départ&#xa0;? Glisse un pion, ou</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Not there: the cat does not fit in a mousehole.</source>
        <translation>Pas là&#xa0;: le chat n’entre pas dans un trou.</translation>
    </message>
    <message>
        <source>Not there: the cat and the mouse start on different squares.</source>
        <translation>Pas là&#xa0;: chat et souris partent de cases différentes.</translation>
    </message>
    <message>
        <source>Cat on square %1</source>
        <translation>Chat sur la case %1</translation>
    </message>
    <message>
        <source>Mouse on square %1</source>
        <translation>Souris sur la case %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::one::CheesePlates</name>
    <message>
        <source>%1 of %2 cheeses</source>
        <translation>Fromages&#xa0;: %1/%2</translation>
    </message>
</context>
<context>
    <name>parlour::ui::one::RingItem</name>
    <message>
        <source>This cheese has been eaten. Nothing happens here now.</source>
        <translation>Ce fromage a été mangé. Il ne se passe plus rien ici.</translation>
    </message>
    <message>
        <source>Cheese. The mouse scores one by landing here.</source>
        <translation>Fromage. La souris qui arrive ici marque un point.</translation>
    </message>
    <message>
        <source>Mousehole. The mouse is safe here; a cat that lands here backs off two squares.</source>
        <translation>Trou. La souris y est à l’abri&#xa0;; le chat qui arrive ici recule de deux cases.</translation>
    </message>
    <message>
        <source>Mousetrap. A mouse that lands here misses its next move.</source>
        <translation>Piège. La souris qui arrive ici passe son prochain tour.</translation>
    </message>
    <message>
        <source>A plain square. Nothing happens here.</source>
        <translation>Une case vide. Il ne se passe rien ici.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::phones::ListeningAddress</name>
    <message>
        <source>this computer is on no network. Join the Wi-Fi or a phone’s hotspot first</source>
        <translation>cet ordi n’est sur aucun réseau. Rejoins d’abord le Wi-Fi ou un partage de connexion</translation>
    </message>
</context>
<context>
    <name>parlour::ui::phones::LobbySheet</name>
    <message>
        <source>Scan to join</source>
        <translation>Scanne pour entrer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message>
        <source>Turn phones off</source>
        <translation>Couper les mobiles</translation>
    </message>
    <message>
        <source>Or, on the same Wi-Fi, open</source>
        <translation>Ou, sur le même Wi-Fi, ouvre</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>Wi-Fi</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Phones stay where they were: %1.</source>
        <translation>Les mobiles restent où ils étaient&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Code&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nobody getting in? The usual causes:

•  The phone is on another network, or on mobile data.
•  Guest Wi-Fi keeps devices apart. Try a phone’s hotspot.
•  A firewall on this computer blocks port %1.
•  A VPN is on, on the phone or here.</source>
        <translation>Personne n’entre&#xa0;? Les causes habituelles&#xa0;:

•  Le mobile est sur un autre réseau, ou en 4G/5G.
•  Le Wi-Fi invité isole les appareils. Essaie un partage de connexion.
•  Un pare-feu de cet ordi bloque le port %1.
•  Un VPN est actif, sur le mobile ou ici.</translation>
    </message>
    <message>
        <source>The keyboard still plays every seat.</source>
        <translation>Le clavier joue toujours toutes les places.</translation>
    </message>
    <message>
        <source>Nobody has joined yet</source>
        <translation>Personne pour l’instant</translation>
    </message>
    <message numerus="yes">
        <source>%n guests</source>
        <translation>
            <numerusform>%n invité</numerusform>
            <numerusform>%n invités</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · the room is locked</source>
        <translation>%1 · le salon est fermé</translation>
    </message>
    <message>
        <source>Unlock the room</source>
        <translation>Ouvrir le salon</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>Fermer le salon</translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <translation>%1 (absent)</translation>
    </message>
    <message>
        <source>No seat</source>
        <translation>Sans place</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Undo: a phone became %1</source>
        <translation>Annuler&#xa0;: un mobile est devenu %1</translation>
    </message>
    <message>
        <source>Undo: the name %1</source>
        <translation>Annuler&#xa0;: le nom %1</translation>
    </message>
    <message>
        <source>Undo: moving %1</source>
        <translation>Annuler&#xa0;: déplacer %1</translation>
    </message>
    <message>
        <source>Undo: removing %1</source>
        <translation>Annuler&#xa0;: retirer %1</translation>
    </message>
    <message>
        <source>Open the firewall’s settings</source>
        <translation>Ouvrir les réglages du pare-feu</translation>
    </message>
    <message>
        <source>The firewall must allow Parlour, on private and public networks. It asks only once, so if that was cancelled, allow Parlour in its settings.</source>
        <translation>Le pare-feu doit autoriser Parlour, sur les réseaux privés et publics. Il ne demande qu’une fois&#xa0;: si tu as annulé, autorise Parlour dans ses réglages.</translation>
    </message>
    <message>
        <source>Let it be %1</source>
        <translation>Accepter&#xa0;: %1</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
</context>
<context>
    <name>parlour::ui::phones::Room</name>
    <message>
        <source>That is not the code. Look at the laptop again.</source>
        <translation>Ce n’est pas le code. Regarde encore l’ordi.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Try again in a minute.</source>
        <translation>Trop de codes erronés. Réessaie dans une minute.</translation>
    </message>
    <message>
        <source>The room is locked. Ask the host to unlock it.</source>
        <translation>Le salon est fermé. Demande à l’hôte de l’ouvrir.</translation>
    </message>
    <message>
        <source>The room is full. Ask the host to remove somebody.</source>
        <translation>Le salon est plein. Demande à l’hôte de retirer quelqu’un.</translation>
    </message>
    <message>
        <source>The host has taken you off the list.</source>
        <translation>L’hôte a retiré ton nom de la liste.</translation>
    </message>
    <message>
        <source>That room has closed. Scan the code on the laptop to join again.</source>
        <translation>Ce salon a fermé. Scanne le code sur l’ordi pour revenir.</translation>
    </message>
    <message>
        <source>The host has turned phones off. Play goes on at the laptop.</source>
        <translation>L’hôte a coupé les mobiles. Le jeu continue sur l’ordi.</translation>
    </message>
    <message>
        <source>Guest %1</source>
        <translation>Invité %1</translation>
    </message>
    <message>
        <source>%1 is on a phone now. If that is a mistake, undo it under F4.</source>
        <translation>%1 est maintenant sur mobile. Si c’est une erreur, annule-la avec F4.</translation>
    </message>
    <message>
        <source>A guest has changed their name to %1. If that is a mistake, undo it under F4.</source>
        <translation>Un invité s’appelle maintenant %1. Si c’est une erreur, annule-la avec F4.</translation>
    </message>
    <message>
        <source>A second phone asks to be %1. Answer under F4.</source>
        <translation>Un autre mobile demande à être %1. Réponds avec F4.</translation>
    </message>
    <message>
        <source>%1 plays on a phone.</source>
        <translation>%1 joue sur mobile.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::Arena</name>
    <message numerus="yes">
        <source>of %n rounds</source>
        <translation>
            <numerusform>sur %n manche</numerusform>
            <numerusform>sur %n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Choisi</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::HabitsSheet</name>
    <message>
        <source>Favourite symbol: %1.</source>
        <translation>Symbole préféré&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No favourite symbol.</source>
        <translation>Aucun symbole préféré.</translation>
    </message>
    <message>
        <source>Changes most hands every round.</source>
        <translation>Change presque tout à chaque manche.</translation>
    </message>
    <message>
        <source>Repeats some hands, and changes others.</source>
        <translation>Répète certaines mains, en change d’autres.</translation>
    </message>
    <message>
        <source>Shows much the same every round.</source>
        <translation>Montre presque toujours la même chose.</translation>
    </message>
    <message>
        <source>Tends to keep its hands after a tie.</source>
        <translation>À égalité, garde plutôt ses mains.</translation>
    </message>
    <message>
        <source>Sometimes swaps after a tie.</source>
        <translation>À égalité, échange parfois.</translation>
    </message>
    <message>
        <source>Likes to swap after a tie.</source>
        <translation>À égalité, échange volontiers.</translation>
    </message>
    <message>
        <source>Your habits</source>
        <translation>Tes habitudes</translation>
    </message>
    <message>
        <source>Anybody looks predictable afterwards. Will they play the same way again?</source>
        <translation>Après coup, tout le monde semble prévisible. Rejoueront-ils pareil&#xa0;?</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Je l’ai</translation>
    </message>
    <message>
        <source>How often each hand showed each symbol, before any swap.</source>
        <translation>Combien de fois chaque main a montré chaque symbole, avant échange.</translation>
    </message>
    <message>
        <source>Counting swaps, the best answer to %1 was:</source>
        <translation>Avec les échanges, la meilleure réponse à %1 était&#xa0;:</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::Lane</name>
    <message>
        <source>Right and left are each team’s own, so these two hands are diagonally opposite.</source>
        <translation>Chaque équipe a sa droite et sa gauche&#xa0;: ces deux mains sont donc en diagonale.</translation>
    </message>
    <message>
        <source>%1: %2 wins</source>
        <translation>%1&#xa0;: %2 gagne</translation>
    </message>
    <message>
        <source>Tie: you may swap</source>
        <translation>Égalité&#xa0;: échange permis</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::MatchScreen</name>
    <message>
        <source>In each team, one stands in front and shows the upper hands. The other reaches round with the lower ones. Right and left are your own.</source>
        <translation>Dans chaque équipe, l’un est devant et fait les mains hautes. L’autre, derrière, fait les basses. Droite et gauche sont les vôtres.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Swap!</source>
        <translation>Échange&#xa0;!</translation>
    </message>
    <message>
        <source>Show!</source>
        <translation>Top&#xa0;!</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Watch the laptop!</source>
        <translation>Regarde l’ordi&#xa0;!</translation>
    </message>
    <message>
        <source>Be the referee</source>
        <translation>Faire l’arbitre</translation>
    </message>
    <message>
        <source>%1 show one hand each.</source>
        <translation>%1 montrent une main chacun.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::TeamPanel</name>
    <message>
        <source>%1 has chosen.</source>
        <translation>%1 a choisi.</translation>
    </message>
    <message>
        <source>%1 has nothing to swap</source>
        <translation>%1 n’a rien à échanger</translation>
    </message>
    <message>
        <source>%1, next round: %2?</source>
        <translation>%1, ensuite&#xa0;: %2&#xa0;?</translation>
    </message>
    <message>
        <source>%1: %2?</source>
        <translation>%1&#xa0;: %2&#xa0;?</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1 est prêt</translation>
    </message>
    <message>
        <source>%1 is choosing…</source>
        <translation>%1 choisit…</translation>
    </message>
    <message>
        <source>The referee has a phone</source>
        <translation>L’arbitre a un téléphone</translation>
    </message>
    <message>
        <source>%1: keep, or swap?</source>
        <translation>%1&#xa0;: garde ou échange&#xa0;?</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::WaysScreen</name>
    <message numerus="yes">
        <source>%n rounds</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>A match is won with</source>
        <translation>Match gagné en</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symboles</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Balanced: each beats just one</source>
        <translation>Équilibrés&#xa0;: chacun en bat un</translation>
    </message>
    <message>
        <source>Against each other</source>
        <translation>Entre vous</translation>
    </message>
    <message>
        <source>Against the computer, alone or as a pair</source>
        <translation>Contre l’ordi, en solo ou en duo</translation>
    </message>
    <message>
        <source>Upper hands</source>
        <translation>Mains hautes</translation>
    </message>
    <message>
        <source>Lower hands</source>
        <translation>Mains basses</translation>
    </message>
    <message>
        <source>Ready. Your hands will come here.</source>
        <translation>Prêt. Tes mains arriveront ici.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::AuditScene</name>
    <message>
        <source>These would do: %1</source>
        <translation>Par exemple&#xa0;: %1</translation>
    </message>
    <message>
        <source>These would do (model-written): %1</source>
        <translation>Exemples (écrits par un modèle)&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 has reached the end.</source>
        <translation>%1 a atteint l’arrivée.</translation>
    </message>
    <message>
        <source>%1 have reached the end.</source>
        <translation>%1 ont atteint l’arrivée.</translation>
    </message>
    <message>
        <source>There is nothing to judge.</source>
        <translation>Il n’y a rien à juger.</translation>
    </message>
    <message>
        <source>Bring everything to the table: now each object is judged.</source>
        <translation>Apportez tout à la table&#xa0;: on va juger chaque objet.</translation>
    </message>
    <message>
        <source>By lot, %1 goes first.</source>
        <translation>Au hasard, %1 commence.</translation>
    </message>
    <message>
        <source>By lot, %1 go first.</source>
        <translation>Au hasard, %1 commencent.</translation>
    </message>
    <message>
        <source>The search is over!</source>
        <translation>Recherche terminée&#xa0;!</translation>
    </message>
    <message>
        <source>The pawn ran ahead, so it goes back %1.</source>
        <translation>Le pion est allé trop loin&#xa0;: il recule de %1.</translation>
    </message>
    <message>
        <source>What would do?</source>
        <translation>Des exemples&#xa0;?</translation>
    </message>
    <message>
        <source>Deal this again after all</source>
        <translation>La remettre en jeu</translation>
    </message>
    <message>
        <source>Never deal this again</source>
        <translation>Exclure cette carte</translation>
    </message>
    <message>
        <source>Does one not fit? Click it.</source>
        <translation>Un objet ne va pas&#xa0;? Clique dessus.</translation>
    </message>
    <message>
        <source>Click the room’s favourite.</source>
        <translation>Clique sur la préférée de la salle.</translation>
    </message>
    <message>
        <source>Discards cost %1.</source>
        <translation>Les défausses coûtent %1.</translation>
    </message>
    <message>
        <source>Objection!</source>
        <translation>Objection&#xa0;!</translation>
    </message>
    <message>
        <source>Bring your finds, and your phone: the room is the jury.</source>
        <translation>Apportez vos objets et votre téléphone&#xa0;: le jury, c’est vous.</translation>
    </message>
    <message>
        <source>Click to let it stand after all.</source>
        <translation>Clique pour l’accepter quand même.</translation>
    </message>
    <message>
        <source>Click to vote for %1, and again to change it.</source>
        <translation>Clique pour voter au nom de %1, et encore pour changer.</translation>
    </message>
    <message>
        <source>Vote on your phone!</source>
        <translation>Vote sur ton téléphone&#xa0;!</translation>
    </message>
    <message>
        <source>Another find of %1</source>
        <translation>Une autre trouvaille de %1</translation>
    </message>
    <message>
        <source>Click for another of their finds.</source>
        <translation>Clique pour une autre trouvaille.</translation>
    </message>
    <message>
        <source>The find of the night!</source>
        <translation>La trouvaille de la soirée&#xa0;!</translation>
    </message>
    <message>
        <source>Does one not fit? Tap it on your phone, or click it.</source>
        <translation>L’un ne va pas&#xa0;? Touche-le sur ton téléphone, ou clique.</translation>
    </message>
    <message>
        <source>No phone? Click your animal: again means no.</source>
        <translation>Pas de téléphone&#xa0;? Clique ton animal&#xa0;: deux fois, c’est non.</translation>
    </message>
    <message>
        <source>No phone? Click your animal until it is on your favourite.</source>
        <translation>Pas de téléphone&#xa0;? Cliquez sur votre animal jusqu’à votre préférée.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::CardChoiceSheet</name>
    <message>
        <source>Picture cards</source>
        <translation>En images</translation>
    </message>
    <message>
        <source>Same cards</source>
        <translation>Mêmes cartes</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>Ses cartes</translation>
    </message>
    <message>
        <source>Cards for %1</source>
        <translation>Cartes pour %1</translation>
    </message>
    <message>
        <source>the same as the others</source>
        <translation>comme les autres</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>A guest keeps these from game to game. If not everybody reads the same cards, challenges use pictures.</source>
        <translation>L’invité les garde d’une partie à l’autre. Si tous ne lisent pas les mêmes cartes, les défis sont en images.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::CardsSheet</name>
    <message>
        <source>Pick a card to never deal it, or to bring it back</source>
        <translation>Choisis une carte pour l’exclure ou la remettre en jeu</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message>
        <source>Cards never dealt: %1</source>
        <translation>Cartes exclues&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::ChallengeScene</name>
    <message>
        <source>Challenge!</source>
        <translation>Défi&#xa0;!</translation>
    </message>
    <message>
        <source>Everyone back to the table!
One card for all, worth %1.</source>
        <translation>Tous à la table&#xa0;!
Une carte pour tous, qui vaut %1.</translation>
    </message>
    <message>
        <source>When all are here, %1:</source>
        <translation>Quand tous sont là, %1&#xa0;:</translation>
    </message>
    <message>
        <source>Run! First back with it, press your key.</source>
        <translation>Courez&#xa0;! Le premier revenu appuie sur sa touche.</translation>
    </message>
    <message>
        <source>(%1 is next.)</source>
        <translation>(Ensuite&#xa0;: %1.)</translation>
    </message>
    <message>
        <source>(%1 are next.)</source>
        <translation>(Ensuite&#xa0;: %1.)</translation>
    </message>
    <message>
        <source>Time’s up</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Nobody wins this one, and nobody pays.</source>
        <translation>Cette fois, personne ne gagne ni ne paie.</translation>
    </message>
    <message>
        <source>win the challenge, and move %1.</source>
        <translation>gagnent le défi et avancent de %1.</translation>
    </message>
    <message>
        <source>wins the challenge, and moves %1.</source>
        <translation>gagne le défi et avance de %1.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::DeckEditor</name>
    <message>
        <source>To fetch: round, blue, B…</source>
        <translation>À chercher&#xa0;: rond, bleu, B…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Add a card</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Remove this card</source>
        <translation>Retirer la carte</translation>
    </message>
    <message>
        <source>One letter means “starts with”. Enter starts the next card.</source>
        <translation>Une lettre seule veut dire «&#xa0;commence par&#xa0;». Entrée&#xa0;: carte suivante.</translation>
    </message>
    <message>
        <source>Card %1 in the list is unfinished.</source>
        <translation>La carte %1 de la liste est incomplète.</translation>
    </message>
    <message>
        <source>The deck has no cards yet.</source>
        <translation>Le paquet est encore vide.</translation>
    </message>
    <message>
        <source>A deck holds at most 10,000 cards.</source>
        <translation>Un paquet a 10&#xa0;000 cartes au plus.</translation>
    </message>
    <message>
        <source>%1 was not put on the card: %2.</source>
        <translation>%1 n’a pas été mis sur la carte&#xa0;: %2.</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>doublon</translation>
    </message>
    <message>
        <source>new card</source>
        <translation>nouvelle</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>incomplète</translation>
    </message>
    <message numerus="yes">
        <source>%n cards are duplicates.</source>
        <translation>
            <numerusform>%n carte en double.</numerusform>
            <numerusform>%n cartes en double.</numerusform>
        </translation>
    </message>
    <message>
        <source>optional, with commas</source>
        <translation>facultatifs, avec virgules</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>no font for it</source>
        <translation>police manquante</translation>
    </message>
    <message>
        <source>Add a card, and say what to fetch: a letter, a colour, or anything you like. Or paste a whole list.</source>
        <translation>Ajoute une carte et dis quoi rapporter&#xa0;: une lettre, une couleur ou ce que tu veux. Ou colle toute une liste.</translation>
    </message>
    <message>
        <source>…and also (optional)</source>
        <translation>…et aussi (facultatif)</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::FindCard</name>
    <message>
        <source>Rejected: %1</source>
        <translation>Refusé&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::GameScreen</name>
    <message>
        <source>End the search</source>
        <translation>Finir la recherche</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>End the search?</source>
        <translation>Finir la recherche&#xa0;?</translation>
    </message>
    <message>
        <source>What has been found so far is judged, and the game is scored. This cannot be taken back.</source>
        <translation>On juge ce qui a été trouvé jusqu’ici, et on compte les points. C’est définitif.</translation>
    </message>
    <message>
        <source>%1: that did not count, as the game is paused.</source>
        <translation>%1&#xa0;: ça ne compte pas, le jeu est en pause.</translation>
    </message>
    <message>
        <source>%1: that did not count, as the search has stopped. Press again when it resumes.</source>
        <translation>%1&#xa0;: ça ne compte pas, la recherche est arrêtée. Réappuie à la reprise.</translation>
    </message>
    <message>
        <source>%1: to claim, press %2.</source>
        <translation>%1&#xa0;: pour t’annoncer, tape %2.</translation>
    </message>
    <message>
        <source>Too late to put it back. Discard it?</source>
        <translation>Trop tard pour la reposer. La jeter&#xa0;?</translation>
    </message>
    <message>
        <source>This round has reached the limit of 100,000 actions. Start a new one under Options.</source>
        <translation>Cette partie a atteint la limite de 100&#xa0;000 actions. Lances-en une autre dans Options.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::ListSheet</name>
    <message>
        <source>What was left out or assumed</source>
        <translation>Ce qui a été écarté ou supposé</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Change them</source>
        <translation>Les modifier</translation>
    </message>
    <message>
        <source>Wrong letters? Read it as</source>
        <translation>Lettres fausses&#xa0;? Lire en</translation>
    </message>
    <message>
        <source>a new deck</source>
        <translation>un nouveau paquet</translation>
    </message>
    <message>
        <source>Put them in</source>
        <translation>Les mettre dans</translation>
    </message>
    <message>
        <source>thing to find</source>
        <translation>à trouver</translation>
    </message>
    <message>
        <source>its level</source>
        <translation>son niveau</translation>
    </message>
    <message>
        <source>…and also</source>
        <translation>…et aussi</translation>
    </message>
    <message>
        <source>an example</source>
        <translation>un exemple</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>écarté</translation>
    </message>
    <message>
        <source>Click to leave it out, or to bring it back.</source>
        <translation>Clique pour l’écarter ou la reprendre.</translation>
    </message>
    <message>
        <source>All %1 notes</source>
        <translation>Les %1 remarques</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Les ajouter</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>En ajouter</translation>
    </message>
    <message>
        <source>Play with these</source>
        <translation>Jouer avec</translation>
    </message>
    <message>
        <source>My list</source>
        <translation>Ma liste</translation>
    </message>
    <message>
        <source>A deck holds at most 10,000 cards.</source>
        <translation>Un paquet a 10&#xa0;000 cartes au plus.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PauseScene</name>
    <message>
        <source>Find your pawn</source>
        <translation>Trouvez votre pion</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Touches&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PictureSheet</name>
    <message>
        <source>Pick a picture, or drop in your own</source>
        <translation>Choisis une image, ou dépose la tienne</translation>
    </message>
    <message>
        <source>The word’s own</source>
        <translation>Celle du mot</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Un fichier…</translation>
    </message>
    <message>
        <source>A photo or a drawing, up to 100 MB</source>
        <translation>Une photo ou un dessin, jusqu’à 100&#xa0;Mo</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PlayersSheet</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Add a guest</source>
        <translation>Ajouter un invité</translation>
    </message>
    <message>
        <source>End the search</source>
        <translation>Finir la recherche</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message>
        <source>Guests join and leave when the search resumes.</source>
        <translation>Les invités entrent et sortent quand la recherche reprend.</translation>
    </message>
    <message>
        <source>Click a name to correct it.</source>
        <translation>Clique sur un nom pour le corriger.</translation>
    </message>
    <message>
        <source>All six pawns are taken, but a latecomer can join a team.</source>
        <translation>Les six pions sont pris, mais un retardataire peut rejoindre une équipe.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Équipier</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Partir</translation>
    </message>
    <message>
        <source>Who is joining?</source>
        <translation>Qui arrive&#xa0;?</translation>
    </message>
    <message>
        <source>%1 is already playing.</source>
        <translation>%1 joue déjà.</translation>
    </message>
    <message>
        <source>A team has at most four guests.</source>
        <translation>Une équipe a quatre invités au plus.</translation>
    </message>
    <message>
        <source>Who plays with this pawn?</source>
        <translation>Qui joue avec ce pion&#xa0;?</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PodiumScene</name>
    <message>
        <source>Left early</source>
        <translation>Hors jeu</translation>
    </message>
    <message>
        <source>Box %1</source>
        <translation>Case %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::RenameSheet</name>
    <message>
        <source>Correct the name</source>
        <translation>Corriger le nom</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Somebody else</source>
        <translation>Autre personne</translation>
    </message>
    <message>
        <source>Leaves the team</source>
        <translation>Quitte l’équipe</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message>
        <source>Another guest is called %1.</source>
        <translation>Un autre invité s’appelle %1.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::Scorepath</name>
    <message>
        <source>Pawns on %1</source>
        <translation>Pions sur %1</translation>
    </message>
    <message>
        <source>The first pawn here ends the search.</source>
        <translation>Le premier pion ici met fin à la recherche.</translation>
    </message>
    <message>
        <source>Box %1.</source>
        <translation>Case %1.</translation>
    </message>
    <message>
        <source>The first pawn over the QQ line starts a challenge.</source>
        <translation>Le premier pion à passer la ligne QQ lance un défi.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::SeatCard</name>
    <message>
        <source>Click for another pawn.</source>
        <translation>Clique pour changer de pion.</translation>
    </message>
    <message>
        <source>%1 pawn</source>
        <translation>Pion %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Équipier</translation>
    </message>
    <message>
        <source>Who has the %1 pawn?</source>
        <translation>Qui a le pion %1&#xa0;?</translation>
    </message>
    <message>
        <source>Picture cards for a child, or cards in another language.</source>
        <translation>Des cartes en images pour un enfant, ou dans une autre langue.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Team of two</source>
        <translation>En duo</translation>
    </message>
    <message>
        <source>One player</source>
        <translation>En solo</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::SeatPanel</name>
    <message>
        <source>Key %1</source>
        <translation>Touche %1</translation>
    </message>
    <message>
        <source>Their phone is away</source>
        <translation>Son mobile est absent</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::SetupScreen</name>
    <message>
        <source>Start</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Draw a card. Run and fetch something that fits it.</source>
        <translation>Pioche une carte. Cours chercher un objet qui convient.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>none</source>
        <translation>sans</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 secondes</translation>
    </message>
    <message>
        <source>Rooms and cupboards (optional)</source>
        <translation>Pièces et placards (facultatif)</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Relaxed: draw from any deck</source>
        <translation>Détente&#xa0;: tous les paquets</translation>
    </message>
    <message>
        <source>Gentle: no hard cards</source>
        <translation>Douce&#xa0;: sans cartes difficiles</translation>
    </message>
    <message>
        <source>Extreme: harder as you advance</source>
        <translation>Extrême&#xa0;: de plus en plus dur</translation>
    </message>
    <message>
        <source>Pawns</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>move by themselves</source>
        <translation>avancent seuls</translation>
    </message>
    <message>
        <source>are moved by hand, or forgotten</source>
        <translation>avancent à la main, si on y pense</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sablier</translation>
    </message>
    <message>
        <source>Off limits</source>
        <translation>Interdit</translation>
    </message>
    <message>
        <source>This is a try-out, so it does not count on Tonight.</source>
        <translation>C’est un essai&#xa0;: il ne compte pas pour Ce soir.</translation>
    </message>
    <message>
        <source>Too few cards: %1. Bring some back under Cards, or add some in the workshop.</source>
        <translation>Trop peu de cartes&#xa0;: %1. Remets-en sous Cartes, ou ajoutes-en dans l’atelier.</translation>
    </message>
    <message>
        <source>Ready. Your cards will come here.</source>
        <translation>Prêt. Tes cartes arriveront ici.</translation>
    </message>
    <message>
        <source>Everyone plays at once, with their own keys.</source>
        <translation>Tout le monde joue à la fois, chacun avec ses touches.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::xob::BattleCard</name>
    <message>
        <source>Battle for %1</source>
        <translation>Duel à %1</translation>
    </message>
    <message>
        <source>You: %1. The monster: %2.</source>
        <translation>Toi&#xa0;: %1. Le monstre&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Battle for %1 points!</source>
        <translation>Duel à %1 points&#xa0;!</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>You win the battle!</source>
        <translation>Tu gagnes le duel&#xa0;!</translation>
    </message>
    <message>
        <source>You lose the battle</source>
        <translation>Tu perds le duel</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstre</translation>
    </message>
    <message>
        <source>The higher die wins.</source>
        <translation>Le plus fort dé gagne.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::xob::Board</name>
    <message>
        <source>The %1s burn!</source>
        <translation>Les %1 brûlent&#xa0;!</translation>
    </message>
</context>
<context>
    <name>parlour::ui::xob::PurseItem</name>
    <message>
        <source>Your treasure. The pieces always add up to your score.</source>
        <translation>Ton trésor. Le total des pièces est toujours ton score.</translation>
    </message>
    <message>
        <source>Your purse is empty.</source>
        <translation>Ta bourse est vide.</translation>
    </message>
    <message>
        <source>%1 points in the purse</source>
        <translation>%1 points dans la bourse</translation>
    </message>
</context>
</TS>
