<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Cause</name>
    <message>
        <source>this UTF-16 text is cut short or damaged</source>
        <translation>este texto UTF-16 está cortado o dañado</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>%1 could not be moved out of the way</source>
        <translation>no se pudo apartar %1</translation>
    </message>
    <message>
        <source>%1 would be larger than the limit of 16 MB</source>
        <translation>%1 superaría el límite de 16 MB</translation>
    </message>
    <message>
        <source>that die has no such side</source>
        <translation>ese dado no tiene esa cara</translation>
    </message>
    <message>
        <source>a deck&apos;s pictures can have at most 4 MB</source>
        <translation>las imágenes de un mazo pueden ocupar hasta 4 MB</translation>
    </message>
    <message>
        <source>this picture is damaged</source>
        <translation>esta imagen está dañada</translation>
    </message>
    <message>
        <source>%1 characters</source>
        <translation>%1 caracteres</translation>
    </message>
    <message>
        <source>a board or a deck</source>
        <translation>un tablero o un mazo</translation>
    </message>
    <message>
        <source>this charm is already held, or on offer</source>
        <translation>este amuleto ya se tiene o se ofrece</translation>
    </message>
    <message>
        <source>three charms</source>
        <translation>tres amuletos</translation>
    </message>
    <message>
        <source>this round should be over, and is not</source>
        <translation>esta partida debería haber acabado, y sigue</translation>
    </message>
    <message>
        <source>this does not follow from the rounds and the picks</source>
        <translation>no cuadra con las partidas y las elecciones</translation>
    </message>
    <message>
        <source>the expedition was over before this round</source>
        <translation>la expedición terminó antes de esta partida</translation>
    </message>
    <message>
        <source>there is one pick for each win but the last</source>
        <translation>hay una elección por victoria, salvo la última</translation>
    </message>
    <message>
        <source>a race has no actions of its own: they are its racers&apos;</source>
        <translation>una carrera no tiene acciones propias: son de sus corredores</translation>
    </message>
    <message>
        <source>a race has 2 to 24 racers, and this one has %1</source>
        <translation>una carrera tiene de 2 a 24 corredores, y esta tiene %1</translation>
    </message>
    <message>
        <source>throw %1 differs from an earlier racer&apos;s</source>
        <translation>la tirada %1 difiere de la de un corredor anterior</translation>
    </message>
    <message>
        <source>this round does not have that trick; rules.tricks lists those that it has</source>
        <translation>esta partida no tiene ese truco; rules.tricks indica los que tiene</translation>
    </message>
    <message>
        <source>a nudge is by 1 or by -1</source>
        <translation>un toque es de 1 o de -1</translation>
    </message>
    <message>
        <source>a trick must change its die</source>
        <translation>un truco debe modificar su dado</translation>
    </message>
    <message>
        <source>a trick must leave a value that the die has</source>
        <translation>un truco debe dejar un valor que el dado tenga</translation>
    </message>
    <message>
        <source>a throw is waiting: keep it, reroll a die or swap</source>
        <translation>hay una tirada en espera: úsala, relanza un dado o cambia</translation>
    </message>
    <message>
        <source>no throw is waiting for a decision</source>
        <translation>ninguna tirada espera una decisión</translation>
    </message>
    <message>
        <source>there is no such die</source>
        <translation>ese dado no existe</translation>
    </message>
    <message>
        <source>equal dice cannot be swapped</source>
        <translation>dos dados iguales no se cambian</translation>
    </message>
    <message>
        <source>each value must fit the other die to be swapped</source>
        <translation>para cambiar, cada valor debe existir en el otro dado</translation>
    </message>
    <message>
        <source>a quote is opened here and never closed</source>
        <translation>aquí se abren comillas que no se cierran</translation>
    </message>
    <message>
        <source>this is marked as UTF-8, but is not</source>
        <translation>está marcado como UTF-8, pero no lo es</translation>
    </message>
    <message>
        <source>this is not text</source>
        <translation>no es texto</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objeto</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>se esperaba %1, pero hay %2</translation>
    </message>
    <message>
        <source>missing; expected %1</source>
        <translation>falta; se esperaba %1</translation>
    </message>
    <message>
        <source>unknown key; the known ones are %1</source>
        <translation>clave desconocida; se conocen %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>longer than the limit of %1 characters</source>
        <translation>supera el límite de %1 caracteres</translation>
    </message>
    <message>
        <source>the key %1 is given twice</source>
        <translation>la clave %1 aparece dos veces</translation>
    </message>
    <message>
        <source>not valid JSON: the file ends too soon</source>
        <translation>no es JSON válido: el archivo acaba muy pronto</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>no es JSON válido</translation>
    </message>
    <message>
        <source>expected a JSON object, which starts with {</source>
        <translation>se esperaba un objeto JSON, que empieza por {</translation>
    </message>
    <message>
        <source>more than the limit of 1,200,000 values in a file</source>
        <translation>supera el límite de 1 200 000 valores por archivo</translation>
    </message>
    <message>
        <source>more than the limit of 100,000 entries</source>
        <translation>supera el límite de 100 000 entradas</translation>
    </message>
    <message>
        <source>nested deeper than the limit of 32</source>
        <translation>supera el límite de 32 niveles anidados</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>the file is UTF-16; save it as UTF-8</source>
        <translation>el archivo es UTF-16; guárdalo en UTF-8</translation>
    </message>
    <message>
        <source>not valid JSON: it holds a NUL byte, so it is not UTF-8 text</source>
        <translation>no es JSON válido: tiene un byte NUL, así que no es texto UTF-8</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Parlour; this one reads format %2</source>
        <translation>%1 es de una versión más nueva de Parlour; esta lee el formato %2</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>la partida terminó</translation>
    </message>
    <message>
        <source>the game has reached the limit of 100,000 actions</source>
        <translation>la partida llegó al límite de 100 000 acciones</translation>
    </message>
    <message>
        <source>each cheese counts once and the mouse needs %1, but the ring has only %2</source>
        <translation>cada queso cuenta una vez y el ratón necesita %1, pero el anillo solo tiene %2</translation>
    </message>
    <message>
        <source>a ring has 8 to 60 squares, and this one has %1</source>
        <translation>un anillo tiene de 8 a 60 casillas, y este tiene %1</translation>
    </message>
    <message>
        <source>a ring needs at least one cheese</source>
        <translation>un anillo necesita al menos un queso</translation>
    </message>
    <message>
        <source>this mousehole is two squares after the one on square %1, so a cat could not back off</source>
        <translation>esta ratonera está dos casillas después de la de la casilla %1, y el gato no podría retroceder</translation>
    </message>
    <message>
        <source>the cat cannot start on a mousehole</source>
        <translation>el gato no puede empezar en una ratonera</translation>
    </message>
    <message>
        <source>the cat and the mouse cannot start on the same square</source>
        <translation>el gato y el ratón no pueden empezar en la misma casilla</translation>
    </message>
    <message>
        <source>hands are numbered 0 to 3</source>
        <translation>las manos van de 0 a 3</translation>
    </message>
    <message>
        <source>a hand cannot be swapped with itself</source>
        <translation>una mano no se cambia consigo misma</translation>
    </message>
    <message>
        <source>the pairs overlap</source>
        <translation>los pares se solapan</translation>
    </message>
    <message>
        <source>each pair must hold a hand that was tied at the reveal</source>
        <translation>cada par debe incluir una mano que empató al revelar</translation>
    </message>
    <message>
        <source>expected four symbols, found %1</source>
        <translation>se esperaban cuatro símbolos, y hay %1</translation>
    </message>
    <message>
        <source>a team exchanges at most two pairs</source>
        <translation>un equipo cambia dos pares como máximo</translation>
    </message>
    <message>
        <source>a pair holds two hands</source>
        <translation>un par son dos manos</translation>
    </message>
    <message>
        <source>hands are tied, so both teams must swap or pass first</source>
        <translation>hay manos empatadas: antes, ambos equipos deben cambiar o pasar</translation>
    </message>
    <message>
        <source>this team has already shown its hands</source>
        <translation>este equipo ya mostró sus manos</translation>
    </message>
    <message>
        <source>a swap needs a reveal with a tied hand</source>
        <translation>un cambio requiere una mano empatada</translation>
    </message>
    <message>
        <source>this team has already swapped or passed</source>
        <translation>este equipo ya cambió o pasó</translation>
    </message>
    <message>
        <source>this is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>a picture&apos;s name, or a data: URL of a PNG or JPEG</source>
        <translation>el nombre de una imagen, o una URL data: de un PNG o JPEG</translation>
    </message>
    <message>
        <source>more than the limit of 10,000 cards</source>
        <translation>supera el límite de 10 000 cartas</translation>
    </message>
    <message>
        <source>two columns are called %1</source>
        <translation>dos columnas se llaman %1</translation>
    </message>
    <message>
        <source>%1 is under no heading; a cell with a separator in it needs quotes</source>
        <translation>%1 no tiene encabezado; una celda con un separador va entre comillas</translation>
    </message>
    <message>
        <source>the column %1 is ignored</source>
        <translation>se ignora la columna %1</translation>
    </message>
    <message>
        <source>column %1 has no heading, and is ignored</source>
        <translation>la columna %1 no tiene encabezado y se ignora</translation>
    </message>
    <message>
        <source>this is not offered in the %1 phase</source>
        <translation>no es posible en la fase %1</translation>
    </message>
    <message>
        <source>this seat has left</source>
        <translation>este puesto dejó la partida</translation>
    </message>
    <message>
        <source>there is no such seat</source>
        <translation>ese puesto no existe</translation>
    </message>
    <message>
        <source>this seat already holds a card</source>
        <translation>este puesto ya tiene carta</translation>
    </message>
    <message>
        <source>this seat holds no card</source>
        <translation>este puesto no tiene carta</translation>
    </message>
    <message>
        <source>gentle mode has no red deck</source>
        <translation>el modo gentle no tiene mazo rojo</translation>
    </message>
    <message>
        <source>in extreme mode, this pawn&apos;s box does not allow that deck</source>
        <translation>en el modo extreme, la casilla de este peón no permite ese mazo</translation>
    </message>
    <message>
        <source>after taking back a draw, the next must be from another deck</source>
        <translation>tras devolver una carta, hay que robar de otro mazo</translation>
    </message>
    <message>
        <source>that card is not among those left in the deck</source>
        <translation>esa carta no está entre las que quedan en el mazo</translation>
    </message>
    <message>
        <source>this seat is not owed a move</source>
        <translation>a este puesto no le toca mover</translation>
    </message>
    <message>
        <source>a move is 1 to 3 boxes</source>
        <translation>se mueve de 1 a 3 casillas</translation>
    </message>
    <message>
        <source>this seat has nothing that it can take back</source>
        <translation>este puesto no tiene nada que deshacer</translation>
    </message>
    <message>
        <source>this seat has no such find</source>
        <translation>este puesto no tiene ese objeto</translation>
    </message>
    <message>
        <source>that find is already rejected</source>
        <translation>ese objeto ya está rechazado</translation>
    </message>
    <message>
        <source>there are six seats already, counting any that left</source>
        <translation>ya hay seis puestos, contando los que se fueron</translation>
    </message>
    <message>
        <source>the last seat cannot leave</source>
        <translation>el último puesto no puede irse</translation>
    </message>
    <message>
        <source>that find is not rejected</source>
        <translation>ese objeto no está rechazado</translation>
    </message>
    <message>
        <source>a game has 1 to 6 seats, and this one has %1</source>
        <translation>una partida tiene de 1 a 6 puestos, y esta tiene %1</translation>
    </message>
    <message>
        <source>expected one entry for each of the players</source>
        <translation>se esperaba una entrada por jugador</translation>
    </message>
    <message>
        <source>another seat has this colour</source>
        <translation>otro puesto tiene este color</translation>
    </message>
    <message>
        <source>10 to 600, or 0 for no hourglass</source>
        <translation>de 10 a 600, o 0 para jugar sin reloj</translation>
    </message>
    <message>
        <source>blank, with no number</source>
        <translation>blank, sin número</translation>
    </message>
    <message>
        <source>a curse on a number from 1 to %1</source>
        <translation>una maldición sobre un número de 1 a %1</translation>
    </message>
    <message>
        <source>%1 5, 10 or 15</source>
        <translation>%1 5, 10 o 15</translation>
    </message>
    <message>
        <source>a face has 6 or 12 squares, and this one has %1</source>
        <translation>una cara tiene 6 o 12 casillas, y esta tiene %1</translation>
    </message>
    <message>
        <source>a cube has 6 faces, and this one has %1</source>
        <translation>un cubo tiene 6 caras, y este tiene %1</translation>
    </message>
    <message>
        <source>every face needs %1 squares, like the first</source>
        <translation>cada cara necesita %1 casillas, como la primera</translation>
    </message>
    <message>
        <source>a face needs exactly one curse, and this one has %1</source>
        <translation>una cara lleva justo una maldición, y esta tiene %1</translation>
    </message>
    <message>
        <source>a cube needs at least one treasure</source>
        <translation>un cubo necesita al menos un tesoro</translation>
    </message>
    <message>
        <source>a multiple of 5</source>
        <translation>un múltiplo de 5</translation>
    </message>
    <message>
        <source>horn needs a turn_limit, or its tokens would never run out</source>
        <translation>horn requiere un turn_limit, o sus fichas nunca se acabarían</translation>
    </message>
    <message>
        <source>a list of at most %1</source>
        <translation>una lista de %1 como máximo</translation>
    </message>
    <message>
        <source>the game before it is not over</source>
        <translation>la partida anterior no terminó</translation>
    </message>
    <message>
        <source>hexadecimal digits</source>
        <translation>dígitos hexadecimales</translation>
    </message>
    <message>
        <source>no sides, or two at least</source>
        <translation>ningún bando, o al menos dos</translation>
    </message>
    <message>
        <source>a stage and its stars</source>
        <translation>una etapa y sus estrellas</translation>
    </message>
    <message>
        <source>this is a save of another game</source>
        <translation>es una partida de otro juego</translation>
    </message>
    <message>
        <source>a choice is due before the next throw</source>
        <translation>hay que elegir antes de la siguiente tirada</translation>
    </message>
    <message>
        <source>the three dice must all differ</source>
        <translation>los tres dados deben ser distintos</translation>
    </message>
    <message>
        <source>that seat cannot do this now</source>
        <translation>ese puesto no puede hacer esto ahora</translation>
    </message>
    <message>
        <source>the mouse has not picked</source>
        <translation>el ratón no ha elegido</translation>
    </message>
    <message>
        <source>the game has 2 to 24 players</source>
        <translation>el juego es para 2 a 24 jugadores</translation>
    </message>
    <message>
        <source>this game has no races</source>
        <translation>este juego no tiene carreras</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB</source>
        <translation>supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>Parlour keeps no such file</source>
        <translation>Parlour no guarda ningún archivo así</translation>
    </message>
    <message>
        <source>this is not a backup of Parlour</source>
        <translation>no es una copia de seguridad de Parlour</translation>
    </message>
    <message>
        <source>it has been changed or damaged since it was made</source>
        <translation>se ha cambiado o dañado desde que se hizo</translation>
    </message>
    <message>
        <source>a plain square with nothing on it</source>
        <translation>una casilla vacía, sin nada encima</translation>
    </message>
    <message>
        <source>%1 needs a turn_limit</source>
        <translation>%1 necesita un turn_limit</translation>
    </message>
    <message>
        <source>a part of Parlour is missing: %1</source>
        <translation>falta una parte de Parlour: %1</translation>
    </message>
    <message>
        <source>this is not a JPEG, PNG, HEIC, WebP, GIF or BMP picture</source>
        <translation>no es una imagen JPEG, PNG, HEIC, WebP, GIF ni BMP</translation>
    </message>
    <message>
        <source>a picture can have at most 100 MB</source>
        <translation>una imagen puede tener 100 MB como máximo</translation>
    </message>
    <message>
        <source>a picture can have at most 200 million pixels</source>
        <translation>una imagen puede tener 200 millones de píxeles como máximo</translation>
    </message>
    <message>
        <source>more than the limit of 20,000 columns or 2 million cells</source>
        <translation>supera el límite de 20&#xa0;000 columnas o 2 millones de celdas</translation>
    </message>
    <message>
        <source>this workbook is damaged, or has a password</source>
        <translation>este libro está dañado o tiene contraseña</translation>
    </message>
    <message>
        <source>unpacked, this is larger than the limit of 64 MB</source>
        <translation>descomprimido, supera el límite de 64 MB</translation>
    </message>
    <message>
        <source>Parlour cannot read this kind of file; save it as .xlsx, .ods or CSV, with no password</source>
        <translation>Parlour no lee este tipo de archivo; guárdalo como .xlsx, .ods o CSV, sin contraseña</translation>
    </message>
    <message>
        <source>the sheet %1 is left out, as only the first is read</source>
        <translation>la hoja %1 queda fuera, porque solo se lee la primera</translation>
    </message>
    <message>
        <source>line %1 is left out, as it is above the headings</source>
        <translation>la línea %1 queda fuera, porque está sobre los encabezados</translation>
    </message>
    <message>
        <source>%1 is taken for a heading</source>
        <translation>%1 se toma como encabezado</translation>
    </message>
    <message>
        <source>column %1 is ignored, as an earlier one has the levels</source>
        <translation>la columna %1 se ignora, porque otra anterior tiene los niveles</translation>
    </message>
    <message>
        <source>column %1 is taken for the things to find</source>
        <translation>la columna %1 se toma como las cosas que buscar</translation>
    </message>
    <message>
        <source>column %1 is taken for their levels</source>
        <translation>la columna %1 se toma como sus niveles</translation>
    </message>
    <message>
        <source>there is nothing in it</source>
        <translation>no contiene nada</translation>
    </message>
    <message>
        <source>a card has one or two features, and this one has %1</source>
        <translation>una carta tiene una o dos características, y esta tiene %1</translation>
    </message>
    <message>
        <source>that deck has no cards</source>
        <translation>ese mazo no tiene cartas</translation>
    </message>
    <message>
        <source>that set needs at least 7 cards in each deck that it has</source>
        <translation>ese juego necesita al menos 7 cartas en cada uno de sus mazos</translation>
    </message>
    <message>
        <source>a game needs at least 7 cards, and this one has %1</source>
        <translation>una partida necesita al menos 7 cartas, y esta tiene %1</translation>
    </message>
    <message>
        <source>a gentle game needs at least 7 cards that are not red</source>
        <translation>una partida suave necesita al menos 7 cartas que no sean rojas</translation>
    </message>
    <message>
        <source>line %1 is taken for easy, as %2 is no level</source>
        <translation>la línea %1 se toma como fácil, porque %2 no es un nivel</translation>
    </message>
    <message>
        <source>line %1 is left out: %2</source>
        <translation>la línea %1 queda fuera: %2</translation>
    </message>
    <message>
        <source>%1 has more than 200 characters</source>
        <translation>%1 tiene más de 200 caracteres</translation>
    </message>
    <message>
        <source>an example on line %1 is left out: %2</source>
        <translation>un ejemplo de la línea %1 queda fuera: %2</translation>
    </message>
    <message>
        <source>the free square on line %1 is left out</source>
        <translation>la casilla libre de la línea %1 queda fuera</translation>
    </message>
    <message>
        <source>it names nothing to find</source>
        <translation>no nombra nada que buscar</translation>
    </message>
</context>
<context>
    <name>DataFolder</name>
    <message>
        <source>the folder is read-only, or its disk is full</source>
        <translation>la carpeta es de solo lectura, o el disco está lleno</translation>
    </message>
    <message>
        <source>another Parlour window has it open</source>
        <translation>otra ventana de Parlour la tiene abierta</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Type here: %1</source>
        <translation>Escribe aquí: %1</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Offline. Looking for the laptop…</source>
        <translation>Sin conexión. Buscando el portátil…</translation>
    </message>
    <message>
        <source>Room code, as on the laptop</source>
        <translation>Código de la sala, como en el portátil</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Your name, if you like</source>
        <translation>Tu nombre, si quieres</translation>
    </message>
    <message>
        <source>The game had moved on, so that tap did not count.</source>
        <translation>El juego ya había avanzado: ese toque no cuenta.</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Never dealt</source>
        <translation>Excluida</translation>
    </message>
    <message>
        <source>%1, %2 min</source>
        <translation>%1, %2 min</translation>
    </message>
    <message>
        <source>Champion of the night</source>
        <translation>Campeón de la noche</translation>
    </message>
    <message numerus="yes">
        <source>%n points, and nobody has more</source>
        <translation>
            <numerusform>%n punto, y nadie tiene más</numerusform>
            <numerusform>%n puntos, y nadie tiene más</numerusform>
        </translation>
    </message>
    <message>
        <source>Fastest find</source>
        <translation>Hallazgo más veloz</translation>
    </message>
    <message>
        <source>Quick finder</source>
        <translation>Ojo de lince</translation>
    </message>
    <message numerus="yes">
        <source>A find in %n seconds</source>
        <translation>
            <numerusform>Hallado en %n segundo</numerusform>
            <numerusform>Hallado en %n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Best comeback</source>
        <translation>Mejor remontada</translation>
    </message>
    <message>
        <source>Never say die</source>
        <translation>Nunca se rinde</translation>
    </message>
    <message numerus="yes">
        <source>Won from %n rounds behind</source>
        <translation>
            <numerusform>Remontó %n ronda</numerusform>
            <numerusform>Remontó %n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Strongest finish</source>
        <translation>Mejor final</translation>
    </message>
    <message>
        <source>Late charger</source>
        <translation>Esprint final</translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places in a race</source>
        <translation>
            <numerusform>Subió %n puesto en carrera</numerusform>
            <numerusform>Subió %n puestos en carrera</numerusform>
        </translation>
    </message>
    <message>
        <source>Best decision</source>
        <translation>Mejor decisión</translation>
    </message>
    <message>
        <source>Cool head</source>
        <translation>Sangre fría</translation>
    </message>
    <message>
        <source>Luckiest dice</source>
        <translation>Dados con más suerte</translation>
    </message>
    <message>
        <source>Friend of the dice</source>
        <translation>Imán de suerte</translation>
    </message>
    <message>
        <source>Fullest arms</source>
        <translation>Brazos más llenos</translation>
    </message>
    <message>
        <source>Keen hunter</source>
        <translation>Buen olfato</translation>
    </message>
    <message numerus="yes">
        <source>%n finds in one hunt</source>
        <translation>
            <numerusform>%n objeto en una búsqueda</numerusform>
            <numerusform>%n objetos en una búsqueda</numerusform>
        </translation>
    </message>
    <message>
        <source>Quickest win</source>
        <translation>Victoria más rápida</translation>
    </message>
    <message>
        <source>Quick off the mark</source>
        <translation>Como un rayo</translation>
    </message>
    <message numerus="yes">
        <source>Won at dice in %n turns</source>
        <translation>
            <numerusform>Ganó a los dados en %n turno</numerusform>
            <numerusform>Ganó a los dados en %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Buena compañía</translation>
    </message>
    <message>
        <source>Came to the party</source>
        <translation>Vino a la fiesta</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date, in Qt’s notation</comment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Noche de juegos</translation>
    </message>
    <message>
        <source>Place %1 of %2. Points: %3</source>
        <translation>Puesto %1 de %2. Puntos: %3</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>¡Zas!</translation>
    </message>
    <message>
        <source>Got you!</source>
        <translation>¡Te tengo!</translation>
    </message>
    <message>
        <source>Bonk!</source>
        <translation>¡Pum!</translation>
    </message>
    <message>
        <source>Catch the mouse before it eats %1.</source>
        <translation>Atrapa al ratón antes de que coma %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n cheeses</source>
        <comment>to be eaten</comment>
        <translation>
            <numerusform>%n queso</numerusform>
            <numerusform>%n quesos</numerusform>
        </translation>
    </message>
    <message>
        <source>Tokens: %1.</source>
        <translation>Fichas: %1.</translation>
    </message>
    <message>
        <source>The house</source>
        <translation>La casa</translation>
    </message>
    <message>
        <source>Chase the mice through eight rooms, with three lives. Each win earns you a charm.</source>
        <translation>Persigue ratones por ocho salas, con tres vidas. Cada victoria te da un amuleto.</translation>
    </message>
    <message>
        <source>Porch</source>
        <translation>Porche</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>Cuartito</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>Baño</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Desván</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Mirada fiera</translation>
    </message>
    <message>
        <source>Grudge</source>
        <translation>Rencor</translation>
    </message>
    <message>
        <source>Big belly</source>
        <translation>Barrigón</translation>
    </message>
    <message>
        <source>The mouse needs one more cheese to win.</source>
        <translation>El ratón necesita un queso más para ganar.</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Cascabel</translation>
    </message>
    <message>
        <source>One more token in every room.</source>
        <translation>Una ficha más en cada sala.</translation>
    </message>
    <message>
        <source>Catnip</source>
        <translation>Hierba gatera</translation>
    </message>
    <message>
        <source>Nap</source>
        <translation>Siesta</translation>
    </message>
    <message>
        <source>The mouse needs two more cheeses, but you have one token fewer.</source>
        <translation>El ratón necesita dos quesos más, pero tienes una ficha menos.</translation>
    </message>
    <message>
        <source>Long paws</source>
        <translation>Patas largas</translation>
    </message>
    <message>
        <source>You also catch a mouse on the square ahead of you.</source>
        <translation>También atrapas al ratón en la casilla siguiente.</translation>
    </message>
    <message>
        <source>Snake eyes</source>
        <translation>Hipnosis</translation>
    </message>
    <message>
        <source>Doubles as first thrown freeze the mouse.</source>
        <translation>Un doble a la primera paraliza al ratón.</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>A trap holds the mouse for two moves.</source>
        <translation>Una trampa retiene al ratón dos turnos.</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>You catch a trapped mouse just by passing it.</source>
        <translation>Si el ratón está en una trampa, lo atrapas al pasar.</translation>
    </message>
    <message>
        <source>Slim</source>
        <translation>Flaco</translation>
    </message>
    <message>
        <source>You fit in mouseholes, and catch a mouse in one just by passing it.</source>
        <translation>Cabes en las ratoneras, y ahí atrapas al ratón con solo pasar.</translation>
    </message>
    <message>
        <source>Ball of yarn</source>
        <translation>Ovillo</translation>
    </message>
    <message>
        <source>Mousetrap</source>
        <translation>Trampa</translation>
    </message>
    <message>
        <source>Cheese cover</source>
        <translation>Quesera</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Twitch</source>
        <translation>Chispa</translation>
    </message>
    <message>
        <source>You must land on Twitch. Twitch landing on you is no catch.</source>
        <translation>Debes caer tú sobre Chispa. Si cae sobre ti, no vale.</translation>
    </message>
    <message>
        <source>Granny Crumb</source>
        <translation>Abuela Miga</translation>
    </message>
    <message>
        <source>Granny Crumb keeps a cheese in every mousehole.</source>
        <translation>La Abuela Miga guarda un queso en cada ratonera.</translation>
    </message>
    <message>
        <source>The Duchess</source>
        <translation>La Duquesa</translation>
    </message>
    <message>
        <source>The Mouse King</source>
        <translation>El Rey Ratón</translation>
    </message>
    <message>
        <source>Be the cat. Catch the mouse.</source>
        <translation>Eres el gato. Atrapa al ratón.</translation>
    </message>
    <message>
        <source>Alone, or a crowd</source>
        <translation>Solo o en grupo</translation>
    </message>
    <message>
        <source>1 min</source>
        <translation>1 min</translation>
    </message>
    <message>
        <source>Throws that catch the mouse here: %1 in 36.</source>
        <translation>Tiradas que atrapan al ratón aquí: %1 de 36.</translation>
    </message>
    <message>
        <source>Throws that give it its last cheese here: %1 in 36.</source>
        <translation>Tiradas que le dan aquí su último queso: %1 de 36.</translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation>El salto</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Queso</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Ratonera</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Trampa</translation>
    </message>
    <message>
        <source>Pick a kind, then click or drag on the ring, or use the arrows and Enter.</source>
        <translation>Elige un tipo y haz clic o arrastra en el anillo, o usa las flechas y Enter.</translation>
    </message>
    <message>
        <source>%1 squares</source>
        <translation>%1 casillas</translation>
    </message>
    <message>
        <source>The cat wins %1</source>
        <translation>El gato gana: %1</translation>
    </message>
    <message>
        <source>Square %1: %2</source>
        <translation>Casilla %1: %2</translation>
    </message>
    <message>
        <source>Cut out the pieces. You also need a dark die for the cat and a light one for the mouse.</source>
        <translation>Recorta las piezas. Necesitas un dado oscuro para el gato y uno claro para el ratón.</translation>
    </message>
    <message>
        <source>New ring</source>
        <translation>Nuevo anillo</translation>
    </message>
    <message>
        <source>My ring</source>
        <translation>Mi anillo</translation>
    </message>
    <message>
        <source>The classic ring</source>
        <translation>El anillo clásico</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>You are the cat. Land on the mouse, or let it run into you, before it eats %1.</source>
        <translation>Eres el gato. Cae sobre el ratón, o deja que choque contigo, antes de que coma %1.</translation>
    </message>
    <message>
        <source>You are the cat. Land on the mouse before it eats %1.</source>
        <translation>Eres el gato. Cae sobre el ratón antes de que coma %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n throws in 36 catch it.</source>
        <translation>
            <numerusform>%n tirada de 36 lo atrapa.</numerusform>
            <numerusform>%n tiradas de 36 lo atrapan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One more cheese, and you lose: %n throws in 36 feed it.</source>
        <translation>
            <numerusform>Un queso más y pierdes: %n tirada de 36 se lo da.</numerusform>
            <numerusform>Un queso más y pierdes: %n tiradas de 36 se lo dan.</numerusform>
        </translation>
    </message>
    <message>
        <source>No throw can catch it yet.</source>
        <translation>Ninguna tirada lo atrapa aún.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>more cheese, and you lose</source>
        <translation>queso más y pierdes</translation>
    </message>
    <message>
        <source>more cheeses, and you lose</source>
        <translation>quesos más y pierdes</translation>
    </message>
    <message>
        <source>cheese to spare</source>
        <translation>queso de margen</translation>
    </message>
    <message>
        <source>cheeses to spare</source>
        <translation>quesos de margen</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>¡Cazado!</translation>
    </message>
    <message>
        <source>It got away</source>
        <translation>Se escapó</translation>
    </message>
    <message>
        <source>You back off a hole.</source>
        <translation>Ratonera: retrocedes.</translation>
    </message>
    <message>
        <source>The mouse is stuck in the glue.</source>
        <translation>El ratón está pegado a la goma.</translation>
    </message>
    <message>
        <source>The mouse spent its move getting out of the trap.</source>
        <translation>El ratón gastó su turno en salir de la trampa.</translation>
    </message>
    <message>
        <source>The mouse ran %1, into a mousehole.</source>
        <translation>El ratón corre %1, hasta una ratonera.</translation>
    </message>
    <message>
        <source>The mouse ran %1.</source>
        <translation>El ratón corre %1.</translation>
    </message>
    <message>
        <source>Doubles: the mouse froze.</source>
        <translation>Doble: el ratón se queda helado.</translation>
    </message>
    <message>
        <source>The mouse ran %1, and dared not eat under your glare.</source>
        <translation>El ratón corre %1, y bajo tu mirada no se atreve a comer.</translation>
    </message>
    <message>
        <source>The mouse ran %1, into a trap! It misses two moves.</source>
        <translation>El ratón corre %1, ¡a una trampa! Pierde dos turnos.</translation>
    </message>
    <message>
        <source>The mouse ran %1, into a trap! It misses a move.</source>
        <translation>El ratón corre %1, ¡a una trampa! Pierde un turno.</translation>
    </message>
    <message>
        <source>The mouse ran %1 and ate its last cheese before the cat could move.</source>
        <translation>El ratón corre %1 y come su último queso antes de que el gato se mueva.</translation>
    </message>
    <message>
        <source>The mouse ran %1 and found a cheese.</source>
        <translation>El ratón corre %1 y encuentra un queso.</translation>
    </message>
    <message>
        <source>Its long paws reached one further.</source>
        <translation>Sus patas largas llegan una casilla más allá.</translation>
    </message>
    <message>
        <source>The cat went %1.</source>
        <translation>El gato avanza %1.</translation>
    </message>
    <message>
        <source>The cat went %1, met a mousehole and backed off two.</source>
        <translation>El gato avanza %1, topa con una ratonera y retrocede dos.</translation>
    </message>
    <message>
        <source>The mouse ran %1, straight into the cat!</source>
        <translation>El ratón corre %1, ¡directo al gato!</translation>
    </message>
    <message>
        <source>Right onto the mouse!</source>
        <translation>¡Justo sobre el ratón!</translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <comment>in a sentence</comment>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>You lose: the mouse ate its fill in %1.</source>
        <translation>Pierdes: el ratón se llenó en %1.</translation>
    </message>
    <message>
        <source>It ran right into you. You win in %1.</source>
        <translation>Chocó contigo. Ganas en %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n cheeses</source>
        <comment>to spare</comment>
        <translation>
            <numerusform>%n queso</numerusform>
            <numerusform>%n quesos</numerusform>
        </translation>
    </message>
    <message>
        <source>You win in %1, with %2 to spare.</source>
        <translation>Ganas en %1, con %2 de margen.</translation>
    </message>
    <message numerus="yes">
        <source>%n cheeses</source>
        <translation>
            <numerusform>%n queso</numerusform>
            <numerusform>%n quesos</numerusform>
        </translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Jugar en</translation>
    </message>
    <message>
        <source>the classic ring</source>
        <translation>el anillo clásico</translation>
    </message>
    <message>
        <source>The mouse wins with</source>
        <translation>El ratón gana con</translation>
    </message>
    <message>
        <source>A mouse that lands on the cat</source>
        <translation>Un ratón que cae sobre el gato</translation>
    </message>
    <message>
        <source>is caught</source>
        <translation>es cazado</translation>
    </message>
    <message>
        <source>is safe</source>
        <translation>se salva</translation>
    </message>
    <message>
        <source>A cheese square feeds the mouse</source>
        <translation>Un queso alimenta al ratón</translation>
    </message>
    <message>
        <source>every time</source>
        <translation>cada vez</translation>
    </message>
    <message>
        <source>only once</source>
        <translation>solo una vez</translation>
    </message>
    <message>
        <source>How to play ONE</source>
        <translation>Cómo jugar a ONE</translation>
    </message>
    <message>
        <source>You are the cat. You and the mouse chase each other clockwise round a ring that has no end.</source>
        <translation>Eres el gato. El ratón y tú se persiguen en sentido horario por un anillo sin fin.</translation>
    </message>
    <message>
        <source>Throw both dice</source>
        <translation>Tira los dos dados</translation>
    </message>
    <message>
        <source>Press Space, or flick them. The black die moves the cat, and the white die moves the mouse.</source>
        <translation>Pulsa Espacio, o lánzalos tú. El dado negro mueve al gato, y el blanco al ratón.</translation>
    </message>
    <message>
        <source>The dark die moves the cat, and the light die moves the mouse.</source>
        <translation>El dado oscuro mueve al gato, y el claro al ratón.</translation>
    </message>
    <message>
        <source>Catch the mouse</source>
        <translation>Atrapa al ratón</translation>
    </message>
    <message>
        <source>You win if you land on the mouse, and also if it lands on you.</source>
        <translation>Ganas si caes sobre el ratón, y también si él cae sobre ti.</translation>
    </message>
    <message>
        <source>The mouse scores one each time it lands here. At six cheeses, you lose.</source>
        <translation>El ratón suma uno cada vez que cae aquí. Con seis quesos, pierdes.</translation>
    </message>
    <message>
        <source>Mousehole</source>
        <translation>Ratonera</translation>
    </message>
    <message>
        <source>Only the mouse fits. If you land here, you go back two squares.</source>
        <translation>Solo cabe el ratón. Si caes aquí, retrocedes dos casillas.</translation>
    </message>
    <message>
        <source>A mouse that lands here misses its next move. Now is your chance.</source>
        <translation>El ratón que cae aquí pierde un turno. Es tu oportunidad.</translation>
    </message>
    <message>
        <source>Start where you like</source>
        <translation>Sal de donde quieras</translation>
    </message>
    <message>
        <source>Before the first throw, drag either piece, or move them with the arrow keys.</source>
        <translation>Antes de la primera tirada, arrastra las piezas o muévelas con las flechas.</translation>
    </message>
    <message>
        <source>Put the pieces opposite each other, or anywhere else.</source>
        <translation>Pon las piezas una frente a otra, o donde quieras.</translation>
    </message>
    <message>
        <source>Parlour’s rulings</source>
        <translation>Aclaraciones de Parlour</translation>
    </message>
    <message>
        <source>The first page is the game’s own rules. These are the details that Parlour had to settle.</source>
        <translation>La primera página trae las reglas del juego. Estos son los detalles que Parlour tuvo que decidir.</translation>
    </message>
    <message>
        <source>The mouse moves first</source>
        <translation>El ratón mueve primero</translation>
    </message>
    <message>
        <source>If it lands on you, it is caught before it can eat. Its last cheese ends the round before you move.</source>
        <translation>Si cae sobre ti, lo atrapas antes de que coma. Su último queso acaba la partida antes de que muevas.</translation>
    </message>
    <message>
        <source>The cat always moves</source>
        <translation>El gato siempre mueve</translation>
    </message>
    <message>
        <source>You move even while the mouse is trapped, and backing off a mousehole can land you on it.</source>
        <translation>Mueves aunque el ratón esté en una trampa, y al retroceder de una ratonera puedes caerle encima.</translation>
    </message>
    <message>
        <source>Only landing counts</source>
        <translation>Solo cuenta dónde caes</translation>
    </message>
    <message>
        <source>Passing a square or a piece does nothing. Cheese never runs out, and cheese and traps ignore you.</source>
        <translation>Pasar una casilla o una pieza no hace nada. El queso nunca se acaba, y ni quesos ni trampas te afectan.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>En la salida</translation>
    </message>
    <message>
        <source>The pieces start apart, and the cat not on a mousehole. A starting square has no effect.</source>
        <translation>Las piezas salen separadas, y el gato fuera de las ratoneras. La casilla de salida no tiene efecto.</translation>
    </message>
    <message>
        <source>won by %1</source>
        <translation>ganada por %1</translation>
    </message>
    <message>
        <source>Quadropus tournament</source>
        <translation>Torneo de Quadropus</translation>
    </message>
    <message>
        <source>1–4 players</source>
        <translation>1–4 jugadores</translation>
    </message>
    <message>
        <source>5 min</source>
        <translation>5 min</translation>
    </message>
    <message>
        <source>In Quadropus, phones hold secret hands.</source>
        <translation>En Quadropus, los teléfonos ocultan las manos.</translation>
    </message>
    <message>
        <source>Let me pick instead</source>
        <translation>Mejor elijo yo</translation>
    </message>
    <message>
        <source>Swap these</source>
        <translation>Cambiar estas</translation>
    </message>
    <message>
        <source>%1, upper hands</source>
        <translation>%1, manos altas</translation>
    </message>
    <message>
        <source>%1, lower hands</source>
        <translation>%1, manos bajas</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>Esperando al %1.</translation>
    </message>
    <message>
        <source>Waiting for your partner.</source>
        <translation>Esperando a tu pareja.</translation>
    </message>
    <message>
        <source>Your partner is ready. Pick a symbol for each hand.</source>
        <translation>Tu pareja ya eligió. Elige un símbolo para cada mano.</translation>
    </message>
    <message>
        <source>Pick a symbol for each hand.</source>
        <translation>Elige un símbolo para cada mano.</translation>
    </message>
    <message>
        <source>A card for each team.</source>
        <translation>Una tarjeta por equipo.</translation>
    </message>
    <message>
        <source>Each of your hands meets the same hand of the other team. On a tie, you may swap that hand’s symbol with another of yours.</source>
        <translation>Cada mano tuya se enfrenta a la misma del otro equipo. Si empatan, puedes cambiar su símbolo por otro de los tuyos.</translation>
    </message>
    <message>
        <source>A card of the gestures for each team, and the rules on one page.</source>
        <translation>Una tarjeta de gestos por equipo, y las reglas en una página.</translation>
    </message>
    <message>
        <source>Swap %1 with which hand?</source>
        <translation>¿Cambiar %1 por cuál?</translation>
    </message>
    <message>
        <source>Swap %1 with which tied hand?</source>
        <translation>¿Cambiar %1 por qué mano empatada?</translation>
    </message>
    <message>
        <source>%1 win the match, %2–%3!</source>
        <translation>¡%1 ganan la partida, %2–%3!</translation>
    </message>
    <message>
        <source>%1 wins the match, %2–%3!</source>
        <translation>¡%1 gana la partida, %2–%3!</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Not yet! %1 has picked half a swap.</source>
        <translation>¡Aún no! El %1 tiene un cambio a medias.</translation>
    </message>
    <message>
        <source>Both teams are in.</source>
        <translation>Ambos equipos listos.</translation>
    </message>
    <message>
        <source>A tie! A team that picks nothing keeps its hands.</source>
        <translation>¡Empate! Quien no elige nada deja sus manos igual.</translation>
    </message>
    <message>
        <source>A tie! Each team may swap a tied hand with another.</source>
        <translation>¡Empate! Cada equipo puede cambiar una mano empatada por otra.</translation>
    </message>
    <message>
        <source>Keep and reveal</source>
        <translation>Dejar y revelar</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>team</comment>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>team</comment>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Magia</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Espada</translation>
    </message>
    <message>
        <source>Talisman</source>
        <translation>Talismán</translation>
    </message>
    <message>
        <source>Real arms</source>
        <translation>Con brazos</translation>
    </message>
    <message>
        <source>One keyboard</source>
        <translation>Un teclado</translation>
    </message>
    <message>
        <source>The Beginner</source>
        <translation>El Novato</translation>
    </message>
    <message>
        <source>The Reader</source>
        <translation>El Zorro</translation>
    </message>
    <message>
        <source>The Oracle</source>
        <translation>El Oráculo</translation>
    </message>
    <message>
        <source>Four people stand up. The laptop is the referee.</source>
        <translation>Cuatro personas de pie. El portátil es el árbitro.</translation>
    </message>
    <message>
        <source>Two to four people choose in secret.</source>
        <translation>De dos a cuatro personas eligen en secreto.</translation>
    </message>
    <message>
        <source>Has habits. Find them, and punish them.</source>
        <translation>Tiene manías. Descúbrelas y aprovéchalas.</translation>
    </message>
    <message>
        <source>Learns your habits, and remembers them in a rematch.</source>
        <translation>Aprende tus manías y las recuerda en la revancha.</translation>
    </message>
    <message>
        <source>Plays perfectly. Only luck can beat it.</source>
        <translation>Juega perfecto. Solo la suerte le gana.</translation>
    </message>
    <message>
        <source>Upper right</source>
        <translation>Derecha alta</translation>
    </message>
    <message>
        <source>Upper left</source>
        <translation>Izq. alta</translation>
    </message>
    <message>
        <source>Lower right</source>
        <translation>Derecha baja</translation>
    </message>
    <message>
        <source>Lower left</source>
        <translation>Izq. baja</translation>
    </message>
    <message>
        <source>beats %1</source>
        <translation>gana a %1</translation>
    </message>
    <message>
        <source>beats %1 and %2</source>
        <translation>gana a %1 y %2</translation>
    </message>
    <message>
        <source>%1 beats %2</source>
        <translation>%1 gana a %2</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Neither wins</source>
        <translation>Nadie gana</translation>
    </message>
    <message>
        <source>%1: a tie</source>
        <translation>%1: empate</translation>
    </message>
    <message>
        <source>%1 meets %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 con %2</translation>
    </message>
    <message>
        <source>Keep all four</source>
        <translation>Dejar todas</translation>
    </message>
    <message>
        <source>Swap %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>%1 takes the round, %2.</source>
        <translation>El %1 gana la ronda, %2.</translation>
    </message>
    <message>
        <source>A drawn round, %1.</source>
        <translation>Ronda empatada, %1.</translation>
    </message>
    <message>
        <source>Both teams swapped.</source>
        <translation>Ambos equipos cambiaron.</translation>
    </message>
    <message>
        <source>%1 swapped.</source>
        <translation>El %1 cambió.</translation>
    </message>
    <message>
        <source>%1: keep, or swap?</source>
        <translation>%1: ¿dejas o cambias?</translation>
    </message>
    <message>
        <source>To start again, press Keep.</source>
        <translation>Para empezar de nuevo, pulsa Dejar todas.</translation>
    </message>
    <message>
        <source>%1: half a swap</source>
        <translation>%1: cambio a medias</translation>
    </message>
    <message>
        <source>A swap takes two hands, one of them tied.</source>
        <translation>Se cambian dos manos, una empatada.</translation>
    </message>
    <message>
        <source>%1 has chosen.</source>
        <translation>El %1 ya eligió.</translation>
    </message>
    <message>
        <source>This tie allows two pairs.</source>
        <translation>Este empate permite dos pares.</translation>
    </message>
    <message>
        <source>To swap in secret, press the keys of two hands, one of them tied.</source>
        <translation>Para cambiar en secreto, pulsa las teclas de dos manos, una empatada.</translation>
    </message>
    <message>
        <source>To bluff, press one key twice.</source>
        <translation>Para despistar, repite una tecla.</translation>
    </message>
    <message>
        <source>Pick it again to put it back.</source>
        <translation>Elígela otra vez para dejarla igual.</translation>
    </message>
    <message>
        <source>To swap, pick two hands above. One of them must be tied.</source>
        <translation>Para cambiar, elige dos manos arriba. Una debe estar empatada.</translation>
    </message>
    <message>
        <source>You may swap the other two as well.</source>
        <translation>También puedes cambiar las otras dos.</translation>
    </message>
    <message>
        <source>A tie, but you have nothing to swap.</source>
        <translation>Empate, pero no tienes qué cambiar.</translation>
    </message>
    <message>
        <source>Your team has chosen.</source>
        <translation>Tu equipo ya eligió.</translation>
    </message>
    <message>
        <source>Your partner is picking the swap.</source>
        <translation>Tu pareja está eligiendo el cambio.</translation>
    </message>
    <message>
        <source>A tie! Tap two hands to swap, one of them tied.</source>
        <translation>¡Empate! Toca dos manos para cambiar, una empatada.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Otra ronda</translation>
    </message>
    <message>
        <source>A tie! Whisper your swap, and make it on the count.</source>
        <translation>¡Empate! Acuerden el cambio y háganlo a la señal.</translation>
    </message>
    <message>
        <source>Agree on your four symbols.</source>
        <translation>Acuerden sus cuatro símbolos.</translation>
    </message>
    <message>
        <source>Count down</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>Enter any swap that was made.</source>
        <translation>Anota los cambios que hubo.</translation>
    </message>
    <message>
        <source>Hold still! Enter what the eight hands show.</source>
        <translation>¡Quietos! Anota qué muestran las ocho manos.</translation>
    </message>
    <message>
        <source>Score it</source>
        <translation>Puntuar</translation>
    </message>
    <message>
        <source>Choose in secret: a key for each hand, or a phone.</source>
        <translation>Elijan en secreto: una tecla por mano, o un teléfono.</translation>
    </message>
    <message>
        <source>Pick a symbol for each of your four hands.</source>
        <translation>Elige un símbolo para cada una de tus manos.</translation>
    </message>
    <message>
        <source>%1 It %2.</source>
        <translation>%1 Este símbolo %2.</translation>
    </message>
    <message>
        <source>How to play Quadropus</source>
        <translation>Cómo jugar a Quadropus</translation>
    </message>
    <message>
        <source>Become a Quadropus</source>
        <translation>Formen un Quadropus</translation>
    </message>
    <message>
        <source>Stand one behind the other. The rear player reaches round to show the two lower hands.</source>
        <translation>Pónganse uno tras otro. El de atrás estira los brazos y muestra las dos manos bajas.</translation>
    </message>
    <message>
        <source>Like meets like</source>
        <translation>Mano contra mano</translation>
    </message>
    <message>
        <source>Your own upper right meets their own upper right, and so on. On a tie, each team may swap that hand’s symbol with another of its own.</source>
        <translation>Tu derecha alta se enfrenta a su derecha alta, y así todas. Si empatan, cada equipo puede cambiar ese símbolo por otro de los suyos.</translation>
    </message>
    <message>
        <source>A flat palm, facing forward.</source>
        <translation>La palma abierta, al frente.</translation>
    </message>
    <message>
        <source>A fist.</source>
        <translation>Un puño.</translation>
    </message>
    <message>
        <source>A flat hand, edge on, as for a chop.</source>
        <translation>La mano plana, de canto.</translation>
    </message>
    <message>
        <source>Crossed fingers.</source>
        <translation>Dedos cruzados.</translation>
    </message>
    <message>
        <source>One swap step, in secret</source>
        <translation>Un solo cambio, en secreto</translation>
    </message>
    <message>
        <source>Both teams choose, then reveal together. Keep your hands, or swap one or two separate pairs, each with a tied hand in it.</source>
        <translation>Ambos equipos eligen y revelan a la vez. Deja tus manos igual, o cambia uno o dos pares distintos, cada uno con una mano empatada.</translation>
    </message>
    <message>
        <source>Ties that remain</source>
        <translation>Empates que quedan</translation>
    </message>
    <message>
        <source>Hands that tie after the swap score for nobody. If both teams win as many hands, the round is drawn.</source>
        <translation>Las manos que empatan tras el cambio no cuentan. Si los equipos ganan las mismas, la ronda se empata.</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>La partida</translation>
    </message>
    <message>
        <source>The first team to take three rounds wins, unless you choose another length.</source>
        <translation>Gana el primero en llevarse tres rondas, salvo que elijas otra duración.</translation>
    </message>
    <message>
        <source>Balanced symbols</source>
        <translation>Símbolos parejos</translation>
    </message>
    <message>
        <source>Perfect play never needs Sword. With this house rule, each symbol beats just one other.</source>
        <translation>El juego perfecto nunca usa la Espada. Con esta variante, cada símbolo gana solo a otro.</translation>
    </message>
    <message>
        <source>At the keyboard</source>
        <translation>En el teclado</translation>
    </message>
    <message>
        <source>Four keys fill your four hands, from the top. After a tie, they pick the hands to swap. Hide your fingers.</source>
        <translation>Cuatro teclas llenan tus cuatro manos, desde arriba. Tras un empate, eligen cuáles cambiar. Tapa tus dedos.</translation>
    </message>
    <message>
        <source>The computer never peeks</source>
        <translation>La máquina no espía</translation>
    </message>
    <message>
        <source>It knows only what has been revealed, just as you do.</source>
        <translation>Solo sabe lo que se ha revelado, igual que tú.</translation>
    </message>
    <message>
        <source>starts with %1</source>
        <translation>empieza por %1</translation>
    </message>
    <message>
        <source>letters, properties and colours</source>
        <translation>letras, cualidades y colores</translation>
    </message>
    <message>
        <source>pictures only, for young children</source>
        <translation>solo dibujos, para los pequeños</translation>
    </message>
    <message>
        <source>for a garden or park</source>
        <translation>para un jardín o un parque</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Relajada</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Extrema</translation>
    </message>
    <message>
        <source>Draw a card, run and fetch something that fits it, and draw again. Everyone plays at once, and every object is judged at the end.</source>
        <translation>Roba una carta, corre por algo que encaje y roba otra. Todos juegan a la vez, y al final se juzga cada objeto.</translation>
    </message>
    <message>
        <source>Run and find it, all over the house.</source>
        <translation>Corre a buscarlo por toda la casa.</translation>
    </message>
    <message>
        <source>1–12 players</source>
        <translation>1–12 jugadores</translation>
    </message>
    <message>
        <source>20 min</source>
        <translation>20 min</translation>
    </message>
    <message>
        <source>In Soqquadro, phones hold cards.</source>
        <translation>En Soqquadro, los teléfonos llevan las cartas.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>Found it!</source>
        <translation>¡Lo tengo!</translation>
    </message>
    <message>
        <source>Another number</source>
        <translation>Otro número</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Uy</translation>
    </message>
    <message>
        <source>Run! First back with it wins.</source>
        <translation>¡Corre! Gana quien vuelva primero.</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Lo tengo</translation>
    </message>
    <message>
        <source>The search has stopped.</source>
        <translation>La búsqueda se detuvo.</translation>
    </message>
    <message>
        <source>Challenge!
Back to the table!</source>
        <translation>¡Reto!
¡Todos a la mesa!</translation>
    </message>
    <message>
        <source>%1 wins the challenge.</source>
        <translation>%1 gana el reto.</translation>
    </message>
    <message>
        <source>%1 win the challenge.</source>
        <translation>%1 ganan el reto.</translation>
    </message>
    <message>
        <source>Time’s up</source>
        <translation>¡Tiempo!</translation>
    </message>
    <message>
        <source>The search is over. Bring your finds to the laptop.</source>
        <translation>La búsqueda terminó. Lleva tus objetos al portátil.</translation>
    </message>
    <message>
        <source>The game is over. You finish on box %1.</source>
        <translation>Fin de la partida. Terminas en la casilla %1.</translation>
    </message>
    <message>
        <source>You have left this game.</source>
        <translation>Dejaste esta partida.</translation>
    </message>
    <message>
        <source>You are in the next game.</source>
        <translation>Juegas en la próxima partida.</translation>
    </message>
    <message>
        <source>You join when the search resumes.</source>
        <translation>Entras cuando siga la búsqueda.</translation>
    </message>
    <message>
        <source>Ready. Your cards will come here.</source>
        <translation>Listo. Tus cartas llegarán aquí.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>start</source>
        <translation>salida</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>casilla %1</translation>
    </message>
    <message>
        <source>Oops, wrong key</source>
        <translation>Uy, otra tecla</translation>
    </message>
    <message>
        <source>Seat %1 of 6</source>
        <translation>Puesto %1 de 6</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Hallado</translation>
    </message>
    <message>
        <source>Print on both sides, flipping on the long edge, and cut along the marks.</source>
        <translation>Imprime a doble cara, girando por el borde largo, y corta por las marcas.</translation>
    </message>
    <message>
        <source>The coloured side, for the Extreme game.</source>
        <translation>El lado de color, para la partida Extrema.</translation>
    </message>
    <message>
        <source>The white side. Cut out the pawns, or use any six small things.</source>
        <translation>El lado blanco. Recorta los peones, o usa seis cosas pequeñas.</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Nuevo mazo</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>Mi mazo</translation>
    </message>
    <message>
        <source>The house set</source>
        <translation>Cartas de casa</translation>
    </message>
    <message>
        <source>The picture set</source>
        <translation>Cartas ilustradas</translation>
    </message>
    <message>
        <source>The garden set</source>
        <translation>Cartas de jardín</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Equipo %1</translation>
    </message>
    <message>
        <source>%1 is back. Does it fit?</source>
        <translation>%1 volvió. ¿Vale?</translation>
    </message>
    <message>
        <source>%1 are back. Does it fit?</source>
        <translation>%1 volvieron. ¿Vale?</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>%1 win!</source>
        <translation>¡Ganan %1!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>¡%1 ganan juntos!</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Entrando</translation>
    </message>
    <message>
        <source>Left early</source>
        <translation>Se fue</translation>
    </message>
    <message>
        <source>Leaving</source>
        <translation>Saliendo</translation>
    </message>
    <message numerus="yes">
        <source>%n boxes</source>
        <translation>
            <numerusform>%n casilla</numerusform>
            <numerusform>%n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Box %1 is green: draw from any deck.</source>
        <translation>La casilla %1 es verde: roba de cualquier mazo.</translation>
    </message>
    <message>
        <source>Box %1 is yellow: draw yellow or red.</source>
        <translation>La casilla %1 es amarilla: roba amarilla o roja.</translation>
    </message>
    <message>
        <source>Box %1 is red: draw only red.</source>
        <translation>La casilla %1 es roja: roba solo roja.</translation>
    </message>
    <message>
        <source>Find or discard this card first.</source>
        <translation>Antes resuelve o descarta esta carta.</translation>
    </message>
    <message>
        <source>You have no card. Draw one first.</source>
        <translation>No tienes carta. Roba una.</translation>
    </message>
    <message>
        <source>A Gentle game has no red deck.</source>
        <translation>La partida Suave no tiene mazo rojo.</translation>
    </message>
    <message>
        <source>You put that one back. Try another deck.</source>
        <translation>Esa la devolviste. Prueba otro mazo.</translation>
    </message>
    <message>
        <source>There is nothing to take back.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>Run! One thing that is both.</source>
        <translation>¡Corre! Algo que cumpla las dos.</translation>
    </message>
    <message>
        <source>Run! Fetch one thing that fits.</source>
        <translation>¡Corre! Trae algo que encaje.</translation>
    </message>
    <message>
        <source>Move your pawn before you draw.</source>
        <translation>Mueve tu peón antes de robar.</translation>
    </message>
    <message>
        <source>Draw a card.</source>
        <translation>Roba una carta.</translation>
    </message>
    <message>
        <source>How to play Soqquadro</source>
        <translation>Cómo jugar a Soqquadro</translation>
    </message>
    <message>
        <source>By Simone Luciani, Daniele Tascini and Lorenzo Tucci Sorrentino (Cranio Creations, 2014). Parlour is an unofficial companion, with its own cards, pictures and words.</source>
        <translation>De Simone Luciani, Daniele Tascini y Lorenzo Tucci Sorrentino (Cranio Creations, 2014). Parlour es un complemento no oficial, con cartas, dibujos y textos propios.</translation>
    </message>
    <message>
        <source>Agree where you may go</source>
        <translation>Acuerden dónde buscar</translation>
    </message>
    <message>
        <source>Ask the host which rooms and cupboards are off limits. There are no turns: everyone searches at once.</source>
        <translation>Pregunta al anfitrión qué cuartos y armarios están prohibidos. No hay turnos: todos buscan a la vez.</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Roba una carta</translation>
    </message>
    <message>
        <source>Green asks one thing and is worth 1. Yellow (2) and red (3) ask two things of the same object.</source>
        <translation>La verde pide una cosa y vale 1. La amarilla (2) y la roja (3) piden dos cosas del mismo objeto.</translation>
    </message>
    <message>
        <source>Fetch something that fits</source>
        <translation>Trae algo que encaje</translation>
    </message>
    <message>
        <source>Keep it by the laptop, press Found, and your pawn moves. A letter starts its name; a colour is most of it.</source>
        <translation>Déjalo junto al portátil y pulsa Hallado: tu peón avanza. La letra es su inicial; el color, el que predomina.</translation>
    </message>
    <message>
        <source>Keep it for the audit, and move your pawn by the card’s value. A letter starts its name; a colour is most of it.</source>
        <translation>Guárdalo para la revisión y avanza lo que valga la carta. La letra es su inicial; el color, el que predomina.</translation>
    </message>
    <message>
        <source>Stuck? Discard</source>
        <translation>¿Nada? Descarta</translation>
    </message>
    <message>
        <source>You can give up any card. Each discard costs one box at the end.</source>
        <translation>Puedes renunciar a cualquier carta. Cada descarte cuesta una casilla al final.</translation>
    </message>
    <message>
        <source>Challenge!</source>
        <translation>¡Reto!</translation>
    </message>
    <message>
        <source>The first pawn over each QQ line calls everyone back to race for one card, against the hourglass.</source>
        <translation>El primer peón que cruza cada línea QQ llama a todos a competir por una carta, contra el reloj.</translation>
    </message>
    <message>
        <source>The audit</source>
        <translation>La revisión</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Two can share a pawn: one stays to press keys and argue, and the other runs.</source>
        <translation>Dos pueden compartir peón: uno se queda a pulsar teclas y discutir, y el otro corre.</translation>
    </message>
    <message>
        <source>Two can share a pawn: one stays to draw and argue, and the other runs.</source>
        <translation>Dos pueden compartir peón: uno se queda a robar y discutir, y el otro corre.</translation>
    </message>
    <message>
        <source>Relaxed, Gentle, Extreme</source>
        <translation>Relajada, Suave, Extrema</translation>
    </message>
    <message>
        <source>Relaxed allows any deck, and Gentle leaves out red. In Extreme, your box’s colour is the easiest you may draw.</source>
        <translation>La Relajada admite todo mazo, y la Suave quita el rojo. En la Extrema, el color de tu casilla es lo más fácil que puedes robar.</translation>
    </message>
    <message>
        <source>One card at a time</source>
        <translation>Una carta a la vez</translation>
    </message>
    <message>
        <source>You keep it through a challenge, and it costs nothing at the end. An empty deck is reshuffled.</source>
        <translation>La conservas durante un reto, y al final no cuesta nada. Un mazo agotado se baraja de nuevo.</translation>
    </message>
    <message>
        <source>Forty seconds</source>
        <translation>Cuarenta segundos</translation>
    </message>
    <message>
        <source>A challenge is worth its card’s value, and is audited like any find. If the sand runs out, nobody pays.</source>
        <translation>Un reto vale lo que su carta, y se revisa como los demás. Si se acaba la arena, nadie paga.</translation>
    </message>
    <message>
        <source>Pawns move by themselves</source>
        <translation>Los peones van solos</translation>
    </message>
    <message>
        <source>With manual pawns, as at a real table, move 1 to 3 before you draw again. The audit pulls cheats back.</source>
        <translation>Con peones manuales, como en una mesa real, mueve de 1 a 3 antes de robar. La revisión hace retroceder al tramposo.</translation>
    </message>
    <message>
        <source>Takes back your own last press. A card drawn by mistake must go back at once, and then you pick another deck.</source>
        <translation>Deshace tu última tecla. Una carta robada por error se devuelve enseguida, y luego eliges otro mazo.</translation>
    </message>
    <message>
        <source>The coloured side</source>
        <translation>El lado de color</translation>
    </message>
    <message>
        <source>Boxes 0 to 5 are green, 6 to 10 yellow, and 11 to 15 red.</source>
        <translation>Las casillas 0 a 5 son verdes; 6 a 10, amarillas; 11 a 15, rojas.</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Los puntos</translation>
    </message>
    <message>
        <source>Boxes past 16 count, a pawn can end below 0, and a tie shares the win.</source>
        <translation>Cuentan las casillas tras la 16, se puede acabar bajo 0, y si hay empate se comparte la victoria.</translation>
    </message>
    <message>
        <source>Hunt for treasure all over a cube.</source>
        <translation>Busca tesoros por todo un cubo.</translation>
    </message>
    <message>
        <source>fire on</source>
        <translation>fuego al</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Cara</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Cara %1</translation>
    </message>
    <message>
        <source>Reach %1 points by turn %2.</source>
        <translation>Llega a %1 puntos en %2 turnos.</translation>
    </message>
    <message>
        <source>The mine</source>
        <translation>La mina</translation>
    </message>
    <message>
        <source>Dig down through eight caves, with three lives. Each win earns you a charm.</source>
        <translation>Baja por ocho cuevas, con tres vidas. Cada victoria te da un amuleto.</translation>
    </message>
    <message>
        <source>Pithead</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Rieles</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Hongos</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Lago</translation>
    </message>
    <message>
        <source>Crystals</source>
        <translation>Cristales</translation>
    </message>
    <message>
        <source>Fat purse</source>
        <translation>Bolsa llena</translation>
    </message>
    <message>
        <source>Dynamite</source>
        <translation>Dinamita</translation>
    </message>
    <message>
        <source>Loan</source>
        <translation>Préstamo</translation>
    </message>
    <message>
        <source>Twin gems</source>
        <translation>Gemas gemelas</translation>
    </message>
    <message>
        <source>Pickaxe</source>
        <translation>Pico</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Farol</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Herradura</translation>
    </message>
    <message>
        <source>War horn</source>
        <translation>Cuerno</translation>
    </message>
    <message>
        <source>Each battle that you win earns a token.</source>
        <translation>Cada duelo que ganas te da una ficha.</translation>
    </message>
    <message>
        <source>Salamander</source>
        <translation>Salamandra</translation>
    </message>
    <message>
        <source>Muzzle</source>
        <translation>Bozal</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Varita</translation>
    </message>
    <message>
        <source>Treasure map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Cebo</translation>
    </message>
    <message>
        <source>The Glutton</source>
        <translation>El Glotón</translation>
    </message>
    <message>
        <source>The Troll</source>
        <translation>El Trol</translation>
    </message>
    <message>
        <source>The Troll makes you pay twice for a lost battle.</source>
        <translation>El Trol te cobra el doble por un duelo perdido.</translation>
    </message>
    <message>
        <source>The Witch</source>
        <translation>La Bruja</translation>
    </message>
    <message>
        <source>The Witch’s fire costs twice as much.</source>
        <translation>El fuego de la Bruja cuesta el doble.</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>El Dragón</translation>
    </message>
    <message>
        <source>The big cube</source>
        <translation>El cubo grande</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Tesoro</translation>
    </message>
    <message>
        <source>Eater</source>
        <translation>Tragón</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>Curse</source>
        <translation>Maldición</translation>
    </message>
    <message>
        <source>Pick a kind, then click a square. Click it again to change its number.</source>
        <translation>Elige un tipo y haz clic en una casilla. Otro clic cambia su número.</translation>
    </message>
    <message>
        <source>%1 a face</source>
        <translation>%1 por cara</translation>
    </message>
    <message>
        <source>%1 to win within %2 turns</source>
        <translation>%1 de ganar en %2 turnos</translation>
    </message>
    <message>
        <source>glue</source>
        <translation>pegar</translation>
    </message>
    <message>
        <source>Cut round the outside, fold every edge with the pictures outwards, and glue the tabs inside.</source>
        <translation>Recorta el contorno, dobla cada arista con los dibujos hacia fuera y pega las pestañas por dentro.</translation>
    </message>
    <message>
        <source>Cut out the pieces. You also need a six-sided die for the face, and a die with %1 sides for the square.</source>
        <translation>Recorta las piezas. Necesitas un dado de seis lados para la cara y uno de %1 para la casilla.</translation>
    </message>
    <message>
        <source>New cube</source>
        <translation>Nuevo cubo</translation>
    </message>
    <message>
        <source>My cube</source>
        <translation>Mi cubo</translation>
    </message>
    <message>
        <source>The classic cube</source>
        <translation>El cubo clásico</translation>
    </message>
    <message>
        <source>A point eater, but it takes nothing.</source>
        <translation>Un tragón, pero no quita nada.</translation>
    </message>
    <message>
        <source>A point eater, but your purse is empty.</source>
        <translation>Un tragón, pero tu bolsa está vacía.</translation>
    </message>
    <message>
        <source>A point eater swallows your last %1.</source>
        <translation>Un tragón se come tus últimos %1.</translation>
    </message>
    <message>
        <source>A point eater swallows %1.</source>
        <translation>Un tragón se come %1.</translation>
    </message>
    <message>
        <source>An empty square.</source>
        <translation>Una casilla vacía.</translation>
    </message>
    <message>
        <source>Treasure! You gain %1.</source>
        <translation>¡Tesoro! Ganas %1.</translation>
    </message>
    <message>
        <source>A monster! Throw again to fight it for %1.</source>
        <translation>¡Un monstruo! Tira otra vez y lucha por %1.</translation>
    </message>
    <message>
        <source>A curse! Every square %1 burns for three throws.</source>
        <translation>¡Maldición! Cada casilla %1 arde tres tiradas.</translation>
    </message>
    <message>
        <source>Doubles pay %1 more!</source>
        <translation>¡El doble da %1 más!</translation>
    </message>
    <message>
        <source>Equal dice: the battle is a draw.</source>
        <translation>Dados iguales: duelo empatado.</translation>
    </message>
    <message>
        <source>You beat the monster and gain %1.</source>
        <translation>Vences al monstruo y ganas %1.</translation>
    </message>
    <message>
        <source>The monster’s die is higher, but your shield pays you %1.</source>
        <translation>El dado del monstruo es mayor, pero tu escudo te da %1.</translation>
    </message>
    <message>
        <source>The monster’s die is higher, but you had nothing to lose.</source>
        <translation>El dado del monstruo es mayor, pero no tenías nada que perder.</translation>
    </message>
    <message>
        <source>The monster’s die is higher: you pay it %1.</source>
        <translation>El dado del monstruo es mayor: le pagas %1.</translation>
    </message>
    <message>
        <source>The burning %1 finds your purse empty.</source>
        <translation>El %1 en llamas halla tu bolsa vacía.</translation>
    </message>
    <message>
        <source>The burning %1 costs you %2.</source>
        <translation>El %1 en llamas te cuesta %2.</translation>
    </message>
    <message>
        <source>The burning %1 pays you %2.</source>
        <translation>El %1 en llamas te da %2.</translation>
    </message>
    <message>
        <source>Empty. Nothing happens here.</source>
        <translation>Vacía. Aquí no pasa nada.</translation>
    </message>
    <message>
        <source>Treasure. Gain %1 points.</source>
        <translation>Tesoro. Ganas %1 puntos.</translation>
    </message>
    <message>
        <source>Point eater. Lose %1 points.</source>
        <translation>Tragón. Pierdes %1 puntos.</translation>
    </message>
    <message>
        <source>Battle. Throw again: your Face die against a monster’s Square die, for %1 points.</source>
        <translation>Duelo. Tira otra vez: tu dado Cara contra el dado Casilla de un monstruo, por %1 puntos.</translation>
    </message>
    <message>
        <source>Curse. The %1s burn: for three throws, that number on the Square die costs 5 points.</source>
        <translation>Maldición. Arde el %1: por tres tiradas, ese número en el dado Casilla cuesta 5 puntos.</translation>
    </message>
    <message>
        <source>Face %1, square %2</source>
        <translation>Cara %1, casilla %2</translation>
    </message>
    <message>
        <source>Collect %1 points by turn %2.</source>
        <translation>Reúne %1 puntos en %2 turnos.</translation>
    </message>
    <message>
        <source>Collect %1 points of treasure.</source>
        <translation>Reúne %1 puntos de tesoro.</translation>
    </message>
    <message>
        <source>The dice pick a face and a square, and your piece jumps there.</source>
        <translation>Los dados eligen cara y casilla, y tu pieza salta allí.</translation>
    </message>
    <message numerus="yes">
        <source>%n throws in %1 win!</source>
        <translation>
            <numerusform>¡%n tirada de %1 gana!</numerusform>
            <numerusform>¡%n tiradas de %1 ganan!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 points to go.</source>
        <translation>Faltan %1 puntos.</translation>
    </message>
    <message>
        <source>on this throw</source>
        <translation>en esta tirada</translation>
    </message>
    <message>
        <source>for %1 more throws</source>
        <translation>por %1 tiradas más</translation>
    </message>
    <message>
        <source>Fire: a Square %1 pays %2 extra, %3.</source>
        <translation>Fuego: Casilla %1 da %2 más, %3.</translation>
    </message>
    <message>
        <source>Fire: a Square %1 costs %2 extra, %3.</source>
        <translation>Fuego: Casilla %1 cuesta %2 más, %3.</translation>
    </message>
    <message>
        <source>or</source>
        <translation>o</translation>
    </message>
    <message>
        <source>Fight!</source>
        <translation>¡Lucha!</translation>
    </message>
    <message numerus="yes">
        <source>%n turns left</source>
        <translation>
            <numerusform>Queda %n turno</numerusform>
            <numerusform>Quedan %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>of %1 points</source>
        <translation>de %1 puntos</translation>
    </message>
    <message>
        <source>%1. You win!</source>
        <translation>%1. ¡Ganas!</translation>
    </message>
    <message>
        <source>%1. You lose.</source>
        <translation>%1. Pierdes.</translation>
    </message>
    <message>
        <source>Face %1, square %2.</source>
        <translation>Cara %1, casilla %2.</translation>
    </message>
    <message>
        <source>Out of turns</source>
        <translation>Sin turnos</translation>
    </message>
    <message>
        <source>You lose, with %1 of %2 points after %3.</source>
        <translation>Pierdes, con %1 de %2 puntos tras %3.</translation>
    </message>
    <message>
        <source>You’re rich!</source>
        <translation>¡Qué botín!</translation>
    </message>
    <message>
        <source>You win, with %1 points in %2.</source>
        <translation>Ganas, con %1 puntos en %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>as many turns as it takes</source>
        <translation>los turnos que hagan falta</translation>
    </message>
    <message>
        <source>the classic cube</source>
        <translation>el cubo clásico</translation>
    </message>
    <message>
        <source>the big cube, 12 squares a face</source>
        <translation>el cubo grande, 12 casillas por cara</translation>
    </message>
    <message>
        <source>You win with</source>
        <translation>Ganas con</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>You have</source>
        <translation>Tienes</translation>
    </message>
    <message>
        <source>Curses bite</source>
        <translation>La maldición daña</translation>
    </message>
    <message>
        <source>on every throw</source>
        <translation>en cada tirada</translation>
    </message>
    <message>
        <source>on moves, but not in battles</source>
        <translation>al mover, pero no en duelos</translation>
    </message>
    <message>
        <source>How to play Xob</source>
        <translation>Cómo jugar a Xob</translation>
    </message>
    <message>
        <source>Hunt for treasure all over a cube, and reach 50 points to win. Drag the cube, or use the arrow keys, to look round it.</source>
        <translation>Busca tesoros por todo un cubo: ganas con 50 puntos. Arrastra el cubo, o usa las flechas, para verlo entero.</translation>
    </message>
    <message>
        <source>Press Space, or flick them. The blue die picks a face, the numbered die picks a square on it, and you jump there.</source>
        <translation>Pulsa Espacio, o lánzalos tú. El dado azul elige una cara, el de números una casilla, y tú saltas allí.</translation>
    </message>
    <message>
        <source>One die picks a face, the other picks a square on it, and you jump there.</source>
        <translation>Un dado elige una cara, el otro una casilla, y saltas allí.</translation>
    </message>
    <message>
        <source>Gain the points shown: 5, 10 or 15.</source>
        <translation>Ganas los puntos indicados: 5, 10 o 15.</translation>
    </message>
    <message>
        <source>Point eater</source>
        <translation>Tragón</translation>
    </message>
    <message>
        <source>Lose the points shown.</source>
        <translation>Pierdes esos puntos.</translation>
    </message>
    <message>
        <source>Throw again: the Face die is yours, and the Square die a monster’s. The higher takes the points.</source>
        <translation>Tira otra vez: el dado Cara es tuyo, y el dado Casilla, del monstruo. El mayor se lleva los puntos.</translation>
    </message>
    <message>
        <source>It sets a number on fire. For your next three throws, that number on the Square die costs 5.</source>
        <translation>Prende fuego a un número. Por tres tiradas, ese número en el dado Casilla cuesta 5.</translation>
    </message>
    <message>
        <source>Your purse</source>
        <translation>Tu bolsa</translation>
    </message>
    <message>
        <source>Your score is kept in treasure: yellow is 5, blue 10 and green 15.</source>
        <translation>Tus puntos son tesoros: el amarillo vale 5, el azul 10 y el verde 15.</translation>
    </message>
    <message>
        <source>Curses come first</source>
        <translation>Antes, la maldición</translation>
    </message>
    <message>
        <source>A curse bites before the square pays, in battles too. Several can run at once, and landing on one again renews it.</source>
        <translation>Daña antes de que la casilla pague, también en duelos. Puede haber varias, y caer otra vez en una la renueva.</translation>
    </message>
    <message>
        <source>A battle is part of its turn</source>
        <translation>El duelo es parte del turno</translation>
    </message>
    <message>
        <source>The piece stays put, and equal dice change nothing. With a turn limit, a last battle is still fought.</source>
        <translation>La pieza no se mueve, y con dados iguales no pasa nada. Con límite de turnos, el último duelo se juega igual.</translation>
    </message>
    <message>
        <source>You cannot owe</source>
        <translation>Sin deudas</translation>
    </message>
    <message>
        <source>You start off the cube with nothing, and never drop below 0. The same square counts again each time.</source>
        <translation>Empiezas fuera del cubo sin nada, y nunca bajas de 0. La misma casilla cuenta cada vez.</translation>
    </message>
    <message>
        <source>Twelve squares a face and a twelve-sided Square die, which makes battles far riskier. It is under Options.</source>
        <translation>Doce casillas por cara y un dado Casilla de doce lados, con duelos mucho más arriesgados. Está en Opciones.</translation>
    </message>
    <message>
        <source>With twelve squares a face, use a twelve-sided Square die.</source>
        <translation>Con doce casillas por cara, usa un dado Casilla de doce lados.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of this language</comment>
        <translation>Español</translation>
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
    <message>
        <source>Are you…</source>
        <translation>¿Eres…?</translation>
    </message>
    <message>
        <source>Which seat is yours?</source>
        <translation>¿Cuál es tu puesto?</translation>
    </message>
    <message>
        <source>There is room for you.</source>
        <translation>Hay lugar para ti.</translation>
    </message>
    <message>
        <source>This game has no seat for you. Watch the laptop until the next one.</source>
        <translation>En esta partida no hay puesto para ti. Mira el portátil hasta la próxima.</translation>
    </message>
    <message>
        <source>Add a seat for me</source>
        <translation>Añadir un puesto para mí</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Entrar a jugar</translation>
    </message>
    <message>
        <source>Room %1 of %2</source>
        <translation>Sala %1 de %2</translation>
    </message>
    <message>
        <source>Go in</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>%1: the path forks</source>
        <translation>%1: hay dos caminos</translation>
    </message>
    <message>
        <source>The rich way</source>
        <translation>La vía rica</translation>
    </message>
    <message>
        <source>The safe way</source>
        <translation>La vía segura</translation>
    </message>
    <message>
        <source>Pick a rare charm</source>
        <translation>Elige un amuleto raro</translation>
    </message>
    <message>
        <source>Pick a charm</source>
        <translation>Elige un amuleto</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>Tomarlo</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Toque</translation>
    </message>
    <message>
        <source>A token turns a die one up or one down.</source>
        <translation>Una ficha sube o baja un dado en uno.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Vuelta</translation>
    </message>
    <message>
        <source>A token turns a die over: a 1 becomes a 6.</source>
        <translation>Una ficha voltea un dado: el 1 pasa a 6.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>A token makes a die show the same as the other.</source>
        <translation>Una ficha iguala un dado al otro.</translation>
    </message>
    <message>
        <source>Weekly expedition</source>
        <translation>Expedición semanal</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>See how it went</source>
        <translation>Ver cómo te fue</translation>
    </message>
    <message>
        <source>Try this room again</source>
        <translation>Repetir esta sala</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Trucos</translation>
    </message>
    <message>
        <source>Expeditions</source>
        <translation>Expediciones</translation>
    </message>
    <message>
        <source>Three lives</source>
        <translation>Tres vidas</translation>
    </message>
    <message>
        <source>A lost round costs a life, and you try that room again with new dice.</source>
        <translation>Perder cuesta una vida, y repites la sala con dados nuevos.</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Charms</source>
        <translation>Amuletos</translation>
    </message>
    <message>
        <source>After each win, pick one of three. It stays with you to the end.</source>
        <translation>Tras cada victoria, elige uno de tres. Es tuyo hasta el final.</translation>
    </message>
    <message>
        <source>Safe or rich</source>
        <translation>Segura o rica</translation>
    </message>
    <message>
        <source>Five levels</source>
        <translation>Cinco niveles</translation>
    </message>
    <message>
        <source>Win all eight rooms to open the next level. Each life that is left is worth %1 points.</source>
        <translation>Gana las ocho salas para abrir otro nivel. Cada vida que quede vale %1 puntos.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>H shows the best choice, for charms too. An expedition with hints sets no record.</source>
        <translation>H muestra la mejor opción, también en amuletos. Con pistas no hay récord.</translation>
    </message>
    <message>
        <source>Your charms</source>
        <translation>Tus amuletos</translation>
    </message>
    <message>
        <source>Lives left: %1. So far: %2.</source>
        <translation>Vidas: %1. Hasta ahora: %2.</translation>
    </message>
    <message>
        <source>Waiting in room %1: %2</source>
        <translation>Te espera en la sala %1: %2</translation>
    </message>
    <message>
        <source>Take a hint?</source>
        <translation>¿Una pista?</translation>
    </message>
    <message>
        <source>An expedition with hints sets no record. It can still open the next level.</source>
        <translation>Una expedición con pistas no marca récord. Aun así puede abrir el nivel siguiente.</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>Show hints</source>
        <translation>Ver pistas</translation>
    </message>
    <message>
        <source>helped, so no record</source>
        <translation>con ayuda: sin récord</translation>
    </message>
    <message>
        <source>from a code, so no record</source>
        <translation>de un código: sin récord</translation>
    </message>
    <message>
        <source>your best</source>
        <translation>tu récord</translation>
    </message>
    <message>
        <source>Out of lives in room %1</source>
        <translation>Sin vidas en la sala %1</translation>
    </message>
    <message>
        <source>You made it! Level %1 is open</source>
        <translation>¡Lo lograste! Se abre el nivel %1</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>¡Lo lograste!</translation>
    </message>
    <message>
        <source>endless</source>
        <translation>sin fin</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1 turnos</translation>
    </message>
    <message>
        <source>Nudge %1 up</source>
        <translation>Subir %1</translation>
    </message>
    <message>
        <source>Nudge %1 down</source>
        <translation>Bajar %1</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>Voltear %1</translation>
    </message>
    <message>
        <source>Match %1</source>
        <translation>Igualar %1</translation>
    </message>
    <message>
        <source>Reroll %1</source>
        <translation>Relanzar %1</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Perfectly played! Only the dice beat you.</source>
        <translation>¡Juego perfecto! Solo te ganaron los dados.</translation>
    </message>
    <message>
        <source>Well played! Your choices cost only %1.</source>
        <translation>¡Bien jugado! Tus decisiones solo costaron %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n days running</source>
        <translation>
            <numerusform>%n día seguido</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>This game is too large for exact odds, so it is played without them.</source>
        <translation>Esta partida es muy grande para dar probabilidades exactas: se juega sin ellas.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>On with the party</source>
        <translation>Que siga la fiesta</translation>
    </message>
    <message>
        <source>You have played today’s round.</source>
        <translation>Ya jugaste la partida de hoy.</translation>
    </message>
    <message>
        <source>Today’s board and dice are the same for everyone.</source>
        <translation>El tablero y los dados de hoy son iguales para todos.</translation>
    </message>
    <message>
        <source>Go on exploring</source>
        <translation>Seguir explorando</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Expedición</translation>
    </message>
    <message>
        <source>Eight rooms, and a charm for each win.</source>
        <translation>Ocho salas, y un amuleto por victoria.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diaria</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nueva</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Gira</translation>
    </message>
    <message>
        <source>The whole room plays at once, on phones or at the keyboard.</source>
        <translation>Todos juegan a la vez, con teléfonos o en el teclado.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %n turns</source>
        <translation>
            <numerusform>Ganada en %n turno</numerusform>
            <numerusform>Ganada en %n turnos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost in %n turns</source>
        <translation>
            <numerusform>Perdida en %n turno</numerusform>
            <numerusform>Perdida en %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to start</source>
        <translation>Todo listo</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>Expedition, level %1</source>
        <translation>Expedición, nivel %1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Táctica</translation>
    </message>
    <message>
        <source>Daily round</source>
        <translation>Diaria</translation>
    </message>
    <message>
        <source>Contest</source>
        <translation>Concurso</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>Your own dice</source>
        <translation>Tus dados</translation>
    </message>
    <message>
        <source>Prefer real dice? Press D, then click or type what you threw. U takes back a slip.</source>
        <translation>¿Prefieres dados reales? Pulsa D y marca o escribe tu tirada. U deshace un error.</translation>
    </message>
    <message>
        <source>Want a say?</source>
        <translation>¿Quieres decidir?</translation>
    </message>
    <message>
        <source>While you have tokens, each throw waits for your decision.</source>
        <translation>Mientras tengas fichas, cada tirada espera tu decisión.</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Relanzar</translation>
    </message>
    <message>
        <source>Hint and take back</source>
        <translation>Pista y deshacer</translation>
    </message>
    <message>
        <source>Daily round, %1</source>
        <translation>Partida diaria, %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, in Qt’s notation</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Try-out</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>helped, does not count</source>
        <translation>con ayuda, no cuenta</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>Play these dice</source>
        <translation>Jugar estos dados</translation>
    </message>
    <message>
        <source>Keep, and lose</source>
        <translation>Usar y perder</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Otra</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>you made it</source>
        <translation>logrado</translation>
    </message>
    <message>
        <source>%1 under</source>
        <translation>%1 menos</translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>new best!</source>
        <translation>¡nuevo récord!</translation>
    </message>
    <message>
        <source>in a row</source>
        <translation>seguidas</translation>
    </message>
    <message>
        <source>Next: a win without help.</source>
        <translation>Ahora: gana sin ayuda.</translation>
    </message>
    <message>
        <source>Next: make par, with a win in %1.</source>
        <translation>Ahora: logra el par, ganando en %1.</translation>
    </message>
    <message>
        <source>Next: beat your best, with a win in %1.</source>
        <translation>Ahora: bate tu récord, ganando en %1.</translation>
    </message>
    <message>
        <source>Next: beat tonight’s best, with a win in %1.</source>
        <translation>Ahora: bate el récord de hoy, ganando en %1.</translation>
    </message>
    <message>
        <source>Next: make it %1 wins in a row.</source>
        <translation>Ahora: llega a %1 victorias seguidas.</translation>
    </message>
    <message>
        <source>Next: start a streak.</source>
        <translation>Ahora: inicia una racha.</translation>
    </message>
    <message>
        <source>Lives left: %1</source>
        <translation>Vidas: %1</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Grade %1: %2 of %3 choices were the best.</source>
        <translation>Nota %1: %2 de %3 decisiones óptimas.</translation>
    </message>
    <message>
        <source>You had help.</source>
        <translation>Tuviste ayuda.</translation>
    </message>
    <message>
        <source>Parlour’s daily %1, %2</source>
        <translation>Parlour, %1 del día, %2</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Copiado. Pégalo en un mensaje.</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>A new round comes tomorrow.</source>
        <translation>Mañana hay otra partida.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Doubles as first thrown pay twice, and their eaters become chests.</source>
        <translation>Un doble a la primera paga dos veces, y sus tragones se vuelven cofres.</translation>
    </message>
    <message>
        <source>%1, expedition</source>
        <translation>%1, expedición</translation>
    </message>
    <message>
        <source>Throw your own dice, then click or type both values.</source>
        <translation>Tira tus dados, y marca o escribe los dos valores.</translation>
    </message>
    <message>
        <source>The last round counts for %1.</source>
        <translation>La última partida cuenta para %1.</translation>
    </message>
    <message>
        <source>No, %1 played it</source>
        <translation>No, la jugó %1</translation>
    </message>
    <message>
        <source>%1 plays next</source>
        <translation>Ahora juega %1</translation>
    </message>
    <message>
        <source>Again? Hands off first</source>
        <translation>¿Otra? Suelta las teclas</translation>
    </message>
    <message>
        <source>Use the dice on screen</source>
        <translation>Usar dados en pantalla</translation>
    </message>
    <message>
        <source>Use my own dice</source>
        <translation>Usar mis dados</translation>
    </message>
    <message>
        <source>Do not reroll</source>
        <translation>No relanzar</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>¿Suerte o talento?</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Acabar ya</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Pass to %1</source>
        <translation>Pasar a %1</translation>
    </message>
    <message>
        <source>This round has reached the limit of 100,000 actions. Start a new one under Options.</source>
        <translation>Esta partida llegó al límite de 100 000 acciones. Empieza otra en Opciones.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Whose round was that?</source>
        <translation>¿De quién fue esa partida?</translation>
    </message>
    <message>
        <source>The mouse needs at least one cheese.</source>
        <translation>El ratón necesita al menos un queso.</translation>
    </message>
    <message>
        <source>Mouseholes cannot be two squares apart: a cat backs off two, and fits in neither.</source>
        <translation>Dos ratoneras no pueden estar a dos casillas: el gato retrocede dos y no cabe en ninguna.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Your habits</source>
        <translation>Tus manías</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>Turn the hourglass</source>
        <translation>Gira el reloj</translation>
    </message>
    <message>
        <source>Show the card</source>
        <translation>Muestra la carta</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Back to the search</source>
        <translation>Volver a buscar</translation>
    </message>
    <message>
        <source>It fits</source>
        <translation>Vale</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>Al podio</translation>
    </message>
    <message>
        <source>Start the audit</source>
        <translation>Iniciar revisión</translation>
    </message>
    <message>
        <source>We give up</source>
        <translation>Nos rendimos</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>No vale</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Change the set-up</source>
        <translation>Cambiar ajustes</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>The cube needs at least one treasure.</source>
        <translation>El cubo necesita al menos un tesoro.</translation>
    </message>
    <message>
        <source>The marked face needs exactly one curse.</source>
        <translation>La cara marcada necesita justo una maldición.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Juntos</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Throw %1 of %2</source>
        <translation>Tirada %1 de %2</translation>
    </message>
    <message>
        <source>Where will %1 run?</source>
        <translation>¿Adónde correrá %1?</translation>
    </message>
    <message numerus="yes">
        <source>%1 is caught by %n cats!</source>
        <translation>
            <numerusform>¡Un gato atrapa a %1!</numerusform>
            <numerusform>¡%n gatos atrapan a %1!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gets away!</source>
        <translation>¡%1 se escapa!</translation>
    </message>
    <message>
        <source>You’re the mouse! Run where no cat will be.</source>
        <translation>¡Eres el ratón! Corre adonde no haya gatos.</translation>
    </message>
    <message>
        <source>Got away!</source>
        <translation>¡Se escapó!</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>¡Lo tienes!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Esta vez no.</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>La caza</translation>
    </message>
    <message>
        <source>Everybody is the mouse equally often, and the highest score wins.</source>
        <translation>Todos son el ratón las mismas veces, y gana quien más puntúa.</translation>
    </message>
    <message>
        <source>Three squares light up</source>
        <translation>Se iluminan tres casillas</translation>
    </message>
    <message>
        <source>The mouse secretly picks one to run to, and each cat one to pounce on.</source>
        <translation>El ratón elige en secreto a cuál correr, y cada gato a cuál saltar.</translation>
    </message>
    <message>
        <source>The stake</source>
        <translation>La apuesta</translation>
    </message>
    <message>
        <source>The mouse’s square sets it: a hole 1, the floor 2, cheese 3, a trap 4.</source>
        <translation>La fija la casilla del ratón: ratonera 1, suelo 2, queso 3, trampa 4.</translation>
    </message>
    <message>
        <source>Cats</source>
        <translation>Los gatos</translation>
    </message>
    <message>
        <source>Each cat on the mouse’s square scores twice the stake.</source>
        <translation>Cada gato en la casilla del ratón gana el doble de la apuesta.</translation>
    </message>
    <message>
        <source>The mouse</source>
        <translation>El ratón</translation>
    </message>
    <message>
        <source>It scores the stake for each cat that is elsewhere.</source>
        <translation>Gana la apuesta por cada gato que está en otra casilla.</translation>
    </message>
    <message>
        <source>A mouse that has not picked runs by lot, and such a cat stays out of it.</source>
        <translation>Si el ratón no ha elegido, corre al azar. Un gato que no elige se queda fuera.</translation>
    </message>
    <message>
        <source>One of you is the mouse, and the cats guess where it will run.</source>
        <translation>Alguien es el ratón, y los gatos adivinan adónde correrá.</translation>
    </message>
    <message>
        <source>Best bluff</source>
        <translation>Mejor farol</translation>
    </message>
    <message>
        <source>Sly mouse</source>
        <translation>Ratón astuto</translation>
    </message>
    <message numerus="yes">
        <source>Fooled %n cats at once</source>
        <translation>
            <numerusform>Engañó a un gato</numerusform>
            <numerusform>Engañó a %n gatos a la vez</numerusform>
        </translation>
    </message>
    <message>
        <source>Best nose</source>
        <translation>Mejor olfato</translation>
    </message>
    <message>
        <source>Good hunter</source>
        <translation>Buena zarpa</translation>
    </message>
    <message numerus="yes">
        <source>Caught %n mice in one hunt</source>
        <translation>
            <numerusform>Atrapó un ratón en una caza</numerusform>
            <numerusform>Atrapó %n ratones en una caza</numerusform>
        </translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>Home with %1</source>
        <translation>A casa con %1</translation>
    </message>
    <message>
        <source>Last trip: all counts double</source>
        <translation>Último viaje: todo doble</translation>
    </message>
    <message>
        <source>Trip %1 of %2</source>
        <translation>Viaje %1 de %2</translation>
    </message>
    <message>
        <source>Stay or go home? %1 of the 36 squares would lose it all.</source>
        <translation>¿Te quedas o vuelves? %1 de las 36 casillas lo pierden todo.</translation>
    </message>
    <message>
        <source>An eater gulps down all %1!</source>
        <translation>¡Un tragón se zampa los %1!</translation>
    </message>
    <message>
        <source>A curse burns up all %1!</source>
        <translation>¡Una maldición quema los %1!</translation>
    </message>
    <message>
        <source>A battle for %1!</source>
        <translation>¡Un duelo por %1!</translation>
    </message>
    <message>
        <source>Everybody stays!</source>
        <translation>¡Todos se quedan!</translation>
    </message>
    <message>
        <source>%1 goes on alone, and all counts double!</source>
        <translation>¡%1 sigue a solas, y todo vale el doble!</translation>
    </message>
    <message>
        <source>%1 goes home with %2.</source>
        <translation>%1 vuelve a casa con %2.</translation>
    </message>
    <message>
        <source>%1 go home with %2 each.</source>
        <translation>%1 vuelven a casa con %2 cada uno.</translation>
    </message>
    <message>
        <source>The cart is empty, so there is nothing to lose.</source>
        <translation>La vagoneta está vacía: no hay nada que perder.</translation>
    </message>
    <message>
        <source>Safe at home!</source>
        <translation>¡A salvo en casa!</translation>
    </message>
    <message>
        <source>The raid</source>
        <translation>El asalto</translation>
    </message>
    <message>
        <source>Six trips, and whoever brings home the most wins.</source>
        <translation>Seis viajes, y gana quien más lleva a casa.</translation>
    </message>
    <message>
        <source>The haul</source>
        <translation>El botín</translation>
    </message>
    <message>
        <source>Treasures add to it. A battle adds its stake if the Face die is higher, and takes it if it is lower.</source>
        <translation>Los tesoros suman. Un duelo suma su apuesta si el dado Cara es mayor, y la resta si es menor.</translation>
    </message>
    <message>
        <source>Stay or go home</source>
        <translation>Quedarse o volver</translation>
    </message>
    <message>
        <source>After each throw, choose in secret. Each who goes home scores the whole haul.</source>
        <translation>Tras cada tirada, elige en secreto. Quien vuelve a casa se lleva todo el botín.</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Peligro</translation>
    </message>
    <message>
        <source>An eater or a burning number ends the trip, and those aboard get nothing. A curse burns for three throws.</source>
        <translation>Un tragón o un número en llamas acaba el viaje, y los de a bordo no ganan nada. Una maldición arde tres tiradas.</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doble</translation>
    </message>
    <message>
        <source>Treasures and battles count double for a guest alone aboard, and double again on the last trip.</source>
        <translation>Tesoros y duelos valen el doble para quien va a solas, y otra vez el doble en el último viaje.</translation>
    </message>
    <message>
        <source>Whoever has not chosen goes home.</source>
        <translation>Quien no ha elegido vuelve a casa.</translation>
    </message>
    <message>
        <source>Stay for more treasure, or take it home before an eater gets it all.</source>
        <translation>Quédate por más tesoros, o llévalos a casa antes de que un tragón se los coma.</translation>
    </message>
    <message>
        <source>Boldest raid</source>
        <translation>Asalto más audaz</translation>
    </message>
    <message>
        <source>Bold raider</source>
        <translation>Sangre fría</translation>
    </message>
    <message>
        <source>Brought home %1 in one trip</source>
        <translation>Trajo %1 en un viaje</translation>
    </message>
    <message>
        <source>Onward!</source>
        <translation>¡Adelante!</translation>
    </message>
    <message>
        <source>No phone?</source>
        <translation>¿Sin móvil?</translation>
    </message>
    <message>
        <source>Press the keys under your name. If you have none, show fingers on the count, and the host clicks you.</source>
        <translation>Pulsa las teclas bajo tu nombre. Si no tienes, enseña dedos a la cuenta, y el anfitrión hace clic en ti.</translation>
    </message>
    <message>
        <source>Robot %1</source>
        <translation>Robot %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Show!</source>
        <translation>¡Ya!</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>More, with no name</source>
        <translation>Otros, sin nombre</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>Robots</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Phones are welcome, but not needed: eight guests get keys, and the rest show fingers.</source>
        <translation>No hacen falta móviles: ocho invitados tienen teclas, y el resto enseña dedos.</translation>
    </message>
    <message>
        <source>It takes two players, and one of them a person.</source>
        <translation>Hacen falta dos, y uno debe ser una persona.</translation>
    </message>
    <message>
        <source>You’re in.</source>
        <translation>Estás dentro.</translation>
    </message>
    <message>
        <source>Latecomer</source>
        <translation>Uno más</translation>
    </message>
    <message>
        <source>Who joins the game?</source>
        <translation>¿Quién se une?</translation>
    </message>
    <message>
        <source>End it and score</source>
        <translation>Acabar y contar</translation>
    </message>
    <message>
        <source>Click whoever leaves, or comes back.</source>
        <translation>Haz clic en quien se va, o vuelve.</translation>
    </message>
    <message>
        <source>No countdown</source>
        <translation>Sin plazo</translation>
    </message>
    <message>
        <source>%1 s to choose</source>
        <translation>%1 s de plazo</translation>
    </message>
    <message>
        <source>%1 wins with %2!</source>
        <translation>¡%1 gana con %2!</translation>
    </message>
    <message>
        <source>%1 share the win with %2!</source>
        <translation>¡%1 comparten la victoria con %2!</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation>Tirar los dados</translation>
    </message>
    <message>
        <source>It takes two. Under Players, add somebody or end the game.</source>
        <translation>Hacen falta dos. En Jugadores, añade a alguien o termina la partida.</translation>
    </message>
    <message>
        <source>Everybody look away: %1 picks first.</source>
        <translation>Que nadie mire: %1 elige primero.</translation>
    </message>
    <message>
        <source>Show your fingers! Click each guest until their number is right.</source>
        <translation>¡Dedos fuera! Haz clic en cada uno hasta dar con su número.</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Esperando a %1</translation>
    </message>
    <message>
        <source>%1 still to choose</source>
        <translation>Faltan %1 por elegir</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Volver a jugar</translation>
    </message>
    <message>
        <source>You join in a moment.</source>
        <translation>Entras en un momento.</translation>
    </message>
    <message>
        <source>Cheer</source>
        <translation>¡Bravo!</translation>
    </message>
    <message>
        <source>Jeer</source>
        <translation>¡Buu!</translation>
    </message>
    <message>
        <source>Shows %1</source>
        <translation>Enseña %1</translation>
    </message>
    <message numerus="yes">
        <source>But %n were fooled.</source>
        <translation>
            <numerusform>Pero uno cayó en el engaño.</numerusform>
            <numerusform>Pero %n cayeron en el engaño.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 picks first.</source>
        <translation>%1 elige primero.</translation>
    </message>
    <message>
        <source>Your first tap stands.</source>
        <translation>Tu primer toque es definitivo.</translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <translation>%1 (ausente)</translation>
    </message>
    <message>
        <source>Waiting a moment for the phone of %1</source>
        <translation>Esperando un momento al teléfono de %1</translation>
    </message>
    <message>
        <source>Every phone is away. The game waits, or goes on at the laptop.</source>
        <translation>No hay ningún teléfono. La partida espera, o sigue en el portátil.</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Puesto %1 de %2</translation>
    </message>
    <message>
        <source>Change seat</source>
        <translation>Otro puesto</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>¿No eres tú?</translation>
    </message>
    <message>
        <source>The host has been asked to let you be %1.</source>
        <translation>Se ha pedido al anfitrión que te deje ser %1.</translation>
    </message>
    <message>
        <source>%1 is already here, on another phone.</source>
        <translation>%1 ya está aquí, en otro teléfono.</translation>
    </message>
    <message>
        <source>That is me. Ask the host</source>
        <translation>Soy yo. Pedirlo al anfitrión</translation>
    </message>
    <message>
        <source>Use another name</source>
        <translation>Usar otro nombre</translation>
    </message>
    <message>
        <source>%1 is on another phone now.</source>
        <translation>%1 está ahora en otro teléfono.</translation>
    </message>
    <message>
        <source>You’re in. Watch the laptop: the host is picking a game.</source>
        <translation>Ya estás dentro. Mira el portátil: el anfitrión está eligiendo un juego.</translation>
    </message>
    <message>
        <source>You’re in. Watch the laptop: this game is played there.</source>
        <translation>Ya estás dentro. Mira el portátil: este juego se juega allí.</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, con %2</translation>
    </message>
    <message>
        <source>Tap your name, or type it.</source>
        <translation>Toca tu nombre o escríbelo.</translation>
    </message>
    <message>
        <source>Nobody has scored.</source>
        <translation>Nadie ha puntuado.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Double points, and a rare charm</source>
        <translation>Puntos dobles y un amuleto raro</translation>
    </message>
    <message>
        <source>A charm</source>
        <translation>Un amuleto</translation>
    </message>
    <message>
        <source>A life back, and a charm</source>
        <translation>Recuperas una vida, y un amuleto</translation>
    </message>
    <message>
        <source>The room as it is.</source>
        <translation>La sala tal cual.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The frame has moved to the best square.</source>
        <translation>El marco está ahora en la mejor casilla.</translation>
    </message>
    <message>
        <source>Click any square, or use the arrows.</source>
        <translation>Haz clic en una casilla o usa las flechas.</translation>
    </message>
    <message>
        <source>Spare token</source>
        <translation>Ficha extra</translation>
    </message>
    <message>
        <source>Goes well with what you have: %1</source>
        <translation>Va bien con lo que tienes: %1</translation>
    </message>
    <message>
        <source>Goes well with: %1</source>
        <translation>Va bien con: %1</translation>
    </message>
    <message>
        <source>A trick changes one die, for one token. The squares that tricks reach are lit, with their cost.</source>
        <translation>Un truco cambia un dado, por una ficha. Las casillas a su alcance se iluminan, con su coste.</translation>
    </message>
    <message>
        <source>Each room gives you fresh tokens, and you can earn more. One turns a die up or down, swaps the dice or rerolls one.</source>
        <translation>Cada sala te da fichas nuevas, y puedes ganar más. Una sube o baja un dado, los cambia o relanza uno.</translation>
    </message>
    <message>
        <source>Where the path forks, the safe way gives back a lost life. The rich way is harder, pays double and offers rare charms.</source>
        <translation>En un cruce, la vía segura devuelve una vida. La rica es más difícil, paga el doble y ofrece amuletos raros.</translation>
    </message>
    <message>
        <source>Your best so far!</source>
        <translation>¡Tu mejor marca!</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Tu récord: %1</translation>
    </message>
    <message>
        <source>Tokens left: %1</source>
        <translation>Fichas de sobra: %1</translation>
    </message>
    <message>
        <source>Opponent beaten</source>
        <translation>Rival vencido</translation>
    </message>
    <message>
        <source>A life back</source>
        <translation>Una vida de vuelta</translation>
    </message>
    <message>
        <source>Won thanks to: %1</source>
        <translation>Ganaste gracias a: %1</translation>
    </message>
    <message>
        <source>Rooms won: %1</source>
        <translation>Salas ganadas: %1</translation>
    </message>
    <message>
        <source>The board shows what each face would bring.</source>
        <translation>El tablero muestra qué traería cada cara.</translation>
    </message>
    <message>
        <source>%1 in %2 to win.</source>
        <translation>%1 de %2 para ganar.</translation>
    </message>
    <message>
        <source>%1 in %2 to lose.</source>
        <translation>%1 de %2 para perder.</translation>
    </message>
    <message>
        <source>Keep, and spend no token</source>
        <translation>Usar, sin gastar fichas</translation>
    </message>
    <message numerus="yes">
        <source>%n tokens</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is just as good.</source>
        <translation>«%1» es igual de bueno.</translation>
    </message>
    <message>
        <source>It wins the round at once.</source>
        <translation>Gana la ronda al instante.</translation>
    </message>
    <message>
        <source>“%1” loses the round at once.</source>
        <translation>«%1» pierde la ronda al instante.</translation>
    </message>
    <message>
        <source>%1 of the die’s %2 faces let you win at once.</source>
        <translation>Con %1 de las %2 caras del dado ganas al instante.</translation>
    </message>
    <message>
        <source>%1 of the die’s %2 faces do better than “%3”.</source>
        <translation>Con %1 de las %2 caras del dado quedas mejor que con «%3».</translation>
    </message>
    <message>
        <source>“%1” costs a token, and %2 of the die’s %3 faces leave you worse off.</source>
        <translation>«%1» cuesta una ficha, y con %2 de las %3 caras quedas peor.</translation>
    </message>
    <message>
        <source>It leaves you better placed for the throws that follow than “%1” does.</source>
        <translation>Te deja mejor que «%1» para las próximas tiradas.</translation>
    </message>
    <message numerus="yes">
        <source>You earn %n tokens.</source>
        <translation>
            <numerusform>Ganas %n ficha.</numerusform>
            <numerusform>Ganas %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board shows where the throw leads. K plays it so, for free.</source>
        <translation>El tablero muestra adónde lleva la tirada. K la juega así, gratis.</translation>
    </message>
    <message>
        <source>Lit squares</source>
        <translation>Casillas iluminadas</translation>
    </message>
    <message>
        <source>Tokens swap the dice, or do tricks, to reach them. Point at one or use the arrows, then click or press Space.</source>
        <translation>Las fichas llegan a ellas con cambios o trucos. Señala una o usa las flechas, y haz clic o pulsa Espacio.</translation>
    </message>
    <message>
        <source>One token throws a die again. Point at the die to see what it may bring, and click it.</source>
        <translation>Una ficha relanza un dado. Señálalo para ver qué puede traer, y haz clic.</translation>
    </message>
    <message>
        <source>H shows the best choice, and says why. U undoes a step. Both mark the round as helped.</source>
        <translation>H muestra la mejor opción y dice por qué. U deshace un paso. Ambas cuentan como ayuda.</translation>
    </message>
    <message>
        <source>Win for %1</source>
        <translation>Gana por %1</translation>
    </message>
    <message>
        <source>Spend %1</source>
        <translation>Gasta %1</translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation>Casilla %1</translation>
    </message>
    <message>
        <source>Land on the milk to earn two tokens. Each cheese that the mouse eats earns you one.</source>
        <translation>Cae en la leche y ganas dos fichas. Cada queso que come el ratón te da una.</translation>
    </message>
    <message>
        <source>Land on a red rug, and you slide off its far end.</source>
        <translation>Si caes en una alfombra roja, resbalas hasta salir de ella.</translation>
    </message>
    <message>
        <source>The mouse cannot run past the blocks: it stops on them.</source>
        <translation>El ratón no puede pasar los bloques: se para en ellos.</translation>
    </message>
    <message>
        <source>A mouse that lands on one secret door comes out of the other.</source>
        <translation>Si el ratón cae en una puerta secreta, sale por la otra.</translation>
    </message>
    <message>
        <source>Whoever lands on soap slides two squares further.</source>
        <translation>Quien cae en el jabón resbala dos casillas más.</translation>
    </message>
    <message>
        <source>The mouse cannot be caught on a dark square.</source>
        <translation>No se puede atrapar al ratón en una casilla oscura.</translation>
    </message>
    <message>
        <source>After a throw, tokens can take you or the mouse to a lit square. Point at one to see.</source>
        <translation>Tras tirar, las fichas te llevan a ti o al ratón a una casilla iluminada. Señala una.</translation>
    </message>
    <message>
        <source>Steer the mouse onto a trap: it misses a move, while you close in.</source>
        <translation>Lleva al ratón a una trampa: pierde un turno mientras te acercas.</translation>
    </message>
    <message>
        <source>A mouse that lands on you is caught too, so let it come up behind you.</source>
        <translation>Si el ratón cae sobre ti, también lo atrapas: deja que llegue por detrás.</translation>
    </message>
    <message>
        <source>You do not fit in a mousehole: you back off two squares, which may be just what you need.</source>
        <translation>No cabes en una ratonera: retrocedes dos casillas, y eso puede venirte bien.</translation>
    </message>
    <message>
        <source>Dodging a cheese costs a token, and allowing one earns a token. Only the last cheese loses.</source>
        <translation>Esquivar un queso cuesta una ficha, y permitirlo da una. Solo pierdes con el último.</translation>
    </message>
    <message>
        <source>Point at a lit square: the small marks show the catches and cheeses of the next throw.</source>
        <translation>Señala una casilla iluminada: las marcas muestran capturas y quesos de la próxima tirada.</translation>
    </message>
    <message>
        <source>When no lit square will do, a reroll may. Point at its button to see what it can bring.</source>
        <translation>Si no sirve ninguna casilla iluminada, prueba a relanzar. Señala su botón para verlo.</translation>
    </message>
    <message>
        <source>A win that takes two or three tokens is not marked. Look for it before you keep.</source>
        <translation>Una victoria de dos o tres fichas no se marca. Búscala antes de usar la tirada.</translation>
    </message>
    <message>
        <source>The mouse dares not eat within %1 squares of where you stand.</source>
        <translation>El ratón no osa comer a %1 casillas o menos de ti.</translation>
    </message>
    <message>
        <source>Each cheese that the mouse eats earns you an extra token.</source>
        <translation>Cada queso que come el ratón te da una ficha extra.</translation>
    </message>
    <message>
        <source>Two more tokens in every room, but there is no milk.</source>
        <translation>Dos fichas más en cada sala, pero no hay leche.</translation>
    </message>
    <message>
        <source>On a 6, you catch the mouse just by passing it, unless it is in a hole.</source>
        <translation>Con un 6 atrapas al ratón al pasar, salvo en una ratonera.</translation>
    </message>
    <message>
        <source>In every room, set a trap on any square.</source>
        <translation>En cada sala, pon una trampa en cualquier casilla.</translation>
    </message>
    <message>
        <source>In every room, cover the cheese on any three squares in a row.</source>
        <translation>En cada sala, tapa el queso de tres casillas seguidas.</translation>
    </message>
    <message>
        <source>Every mousehole is boarded up, and becomes a trap.</source>
        <translation>Cada ratonera se tapia y se vuelve una trampa.</translation>
    </message>
    <message>
        <source>When she moves on two equal dice, the Duchess eats on any square but a trap.</source>
        <translation>Si mueve con dos dados iguales, la Duquesa come en toda casilla salvo en una trampa.</translation>
    </message>
    <message>
        <source>When he runs a 6, the Mouse King eats on any square but a trap.</source>
        <translation>Si corre un 6, el Rey Ratón come en toda casilla salvo en una trampa.</translation>
    </message>
    <message>
        <source>The milk is gone.</source>
        <translation>Ya no queda leche.</translation>
    </message>
    <message>
        <source>Milk. Land here, and you earn %1 tokens.</source>
        <translation>Leche. Si caes aquí, ganas %1 fichas.</translation>
    </message>
    <message>
        <source>Blocks. The mouse cannot run past them.</source>
        <translation>Bloques. El ratón no puede pasarlos.</translation>
    </message>
    <message>
        <source>Secret door. A mouse that lands here comes out of the other one.</source>
        <translation>Puerta secreta. Si el ratón cae aquí, sale por la otra.</translation>
    </message>
    <message>
        <source>Soap. Whoever lands here slides two squares further.</source>
        <translation>Jabón. Quien cae aquí resbala dos casillas más.</translation>
    </message>
    <message>
        <source>Rug. If you land here, you slide off its far end.</source>
        <translation>Alfombra. Si caes aquí, resbalas hasta salir de ella.</translation>
    </message>
    <message>
        <source>Dark. The mouse cannot be caught here.</source>
        <translation>Oscuridad. Aquí no se puede atrapar al ratón.</translation>
    </message>
    <message>
        <source>Mousehole. You are slim enough to follow the mouse in.</source>
        <translation>Ratonera. Cabes en ella y puedes seguir al ratón.</translation>
    </message>
    <message>
        <source>Mousetrap. A mouse that lands here misses two moves.</source>
        <translation>Trampa. Si el ratón cae aquí, pierde dos turnos.</translation>
    </message>
    <message>
        <source>You slide along the rug.</source>
        <translation>Resbalas por la alfombra.</translation>
    </message>
    <message>
        <source>You slip on the soap.</source>
        <translation>Resbalas con el jabón.</translation>
    </message>
    <message>
        <source>The mouse slips on the soap.</source>
        <translation>El ratón resbala con el jabón.</translation>
    </message>
    <message>
        <source>The blocks stop the mouse.</source>
        <translation>Los bloques paran al ratón.</translation>
    </message>
    <message>
        <source>The mouse takes the secret door.</source>
        <translation>El ratón usa la puerta secreta.</translation>
    </message>
    <message numerus="yes">
        <source>After %n throws in 36, only a reroll could save you.</source>
        <translation>
            <numerusform>Tras %n tirada de 36, solo te salvaría relanzar.</numerusform>
            <numerusform>Tras %n tiradas de 36, solo te salvaría relanzar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The mouse runs into you. You win!</source>
        <translation>El ratón choca contigo. ¡Ganas!</translation>
    </message>
    <message>
        <source>You catch the mouse!</source>
        <translation>¡Atrapas al ratón!</translation>
    </message>
    <message>
        <source>The mouse eats its last cheese, and you lose.</source>
        <translation>El ratón se come su último queso, y pierdes.</translation>
    </message>
    <message>
        <source>The mouse stays where it is.</source>
        <translation>El ratón se queda donde está.</translation>
    </message>
    <message>
        <source>The mouse eats nothing.</source>
        <translation>El ratón no come nada.</translation>
    </message>
    <message>
        <source>The mouse eats a cheese.</source>
        <translation>El ratón se come un queso.</translation>
    </message>
    <message>
        <source>The mouse runs into a trap.</source>
        <translation>El ratón cae en una trampa.</translation>
    </message>
    <message numerus="yes">
        <source>Next turn, %n throws in 36 catch it.</source>
        <translation>
            <numerusform>Después, %n tirada de 36 lo atrapa.</numerusform>
            <numerusform>Después, %n tiradas de 36 lo atrapan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next turn, no throw can catch it.</source>
        <translation>Después, ninguna tirada lo atrapa.</translation>
    </message>
    <message>
        <source>It cannot move or eat.</source>
        <translation>No puede moverse ni comer.</translation>
    </message>
    <message>
        <source>It can reach no cheese.</source>
        <translation>No alcanza ningún queso.</translation>
    </message>
    <message>
        <source>It keeps the mouse from a cheese.</source>
        <translation>Así el ratón se queda sin un queso.</translation>
    </message>
    <message>
        <source>From there the mouse has cheese on %1 of its six squares, against %2.</source>
        <translation>Desde ahí el ratón tiene queso en %1 de sus seis casillas, frente a %2.</translation>
    </message>
    <message>
        <source>From there the mouse eats on %1 of the next 36 throws, against %2.</source>
        <translation>Desde ahí el ratón come con %1 de las 36 tiradas posibles, frente a %2.</translation>
    </message>
    <message>
        <source>The treasure is heaped in the middle. Each throw that you keep as it fell earns a token.</source>
        <translation>El tesoro se apila en el centro. Cada tirada que usas tal cual te da una ficha.</translation>
    </message>
    <message>
        <source>Treasure waits at the top of the ladder, and eaters at its foot.</source>
        <translation>Arriba de la escala hay tesoros, y al pie, tragones.</translation>
    </message>
    <message>
        <source>Two rails of treasure cross the cave from corner to corner.</source>
        <translation>Dos raíles de tesoros cruzan la cueva de esquina a esquina.</translation>
    </message>
    <message>
        <source>The mushrooms grow: they are worth 5 more with each turn, up to 15.</source>
        <translation>Las setas crecen: valen 5 más cada turno, hasta 15.</translation>
    </message>
    <message>
        <source>The water rises a row with each turn, until the three richest rows are gone.</source>
        <translation>El agua sube una fila por turno, hasta cubrir las tres más ricas.</translation>
    </message>
    <message>
        <source>Every chest holds 15, but has an eater or a monster beside it.</source>
        <translation>Cada cofre tiene 15, pero con un tragón o un monstruo al lado.</translation>
    </message>
    <message>
        <source>After a throw, tokens can take you to a lit square. Point at one to see what it pays.</source>
        <translation>Tras tirar, las fichas te llevan a una casilla iluminada. Señala una para ver qué da.</translation>
    </message>
    <message>
        <source>Crossed swords start a battle. The higher die wins, and tokens can turn either die.</source>
        <translation>Las espadas cruzadas son un duelo. Gana el dado más alto, y las fichas giran cualquiera.</translation>
    </message>
    <message>
        <source>A curse sets a number on fire: for three throws, that row costs 5.</source>
        <translation>Una maldición incendia un número: durante tres tiradas, esa fila cuesta 5.</translation>
    </message>
    <message>
        <source>One token swaps the dice, which can take you right across the board.</source>
        <translation>Una ficha cambia los dados, y eso puede llevarte al otro lado del tablero.</translation>
    </message>
    <message>
        <source>Keep your early throws and save up tokens, for when they buy the most.</source>
        <translation>Usa tal cual las primeras tiradas y ahorra fichas para cuando más rindan.</translation>
    </message>
    <message>
        <source>Here it pays to spend early, while the best chests are dry.</source>
        <translation>Aquí conviene gastar pronto, mientras los mejores cofres siguen secos.</translation>
    </message>
    <message>
        <source>Every chest of 5 is worth 10.</source>
        <translation>Cada cofre de 5 vale 10.</translation>
    </message>
    <message>
        <source>The Glutton sits on every eater’s square, and takes twice as much.</source>
        <translation>El Glotón ocupa cada casilla de tragón y quita el doble.</translation>
    </message>
    <message>
        <source>One turn fewer.</source>
        <translation>Un turno menos.</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>Una casilla vacía</translation>
    </message>
    <message>
        <source>An eater</source>
        <translation>Un tragón</translation>
    </message>
    <message>
        <source>A battle for %1</source>
        <translation>Un duelo por %1</translation>
    </message>
    <message>
        <source>A curse that burns the %1s</source>
        <translation>Una maldición que quema los %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You beat the monster</source>
        <translation>Vences al monstruo</translation>
    </message>
    <message>
        <source>The monster beats you</source>
        <translation>El monstruo te vence</translation>
    </message>
    <message>
        <source>Under water. Nothing happens here.</source>
        <translation>Bajo el agua. Aquí no pasa nada.</translation>
    </message>
    <message>
        <source>Mushrooms. They will be worth 5 next turn.</source>
        <translation>Setas. Valdrán 5 el próximo turno.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstruo</translation>
    </message>
    <message>
        <source>your die</source>
        <translation>tu dado</translation>
    </message>
    <message>
        <source>%1, in fire</source>
        <translation>%1, en llamas</translation>
    </message>
    <message>
        <source>Then you throw against the monster.</source>
        <translation>Luego tiras contra el monstruo.</translation>
    </message>
    <message numerus="yes">
        <source>Next, %n throws in %1 win.</source>
        <translation>
            <numerusform>Después, gana %n tirada de %1.</numerusform>
            <numerusform>Después, ganan %n tiradas de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves you %1 points richer.</source>
        <translation>Te deja con %1 puntos más.</translation>
    </message>
    <message>
        <source>From there you lose points on %1 of the next %2 throws, against %3.</source>
        <translation>Desde ahí pierdes puntos con %1 de las %2 tiradas posibles, frente a %3.</translation>
    </message>
    <message>
        <source>%1 (has left)</source>
        <translation>%1 (se ha ido)</translation>
    </message>
    <message>
        <source>Pictures, please</source>
        <translation>Con dibujos</translation>
    </message>
    <message>
        <source>%1, %2 min, counts double</source>
        <translation>%1, %2 min, vale doble</translation>
    </message>
    <message>
        <source>Plays with…</source>
        <translation>Juega con…</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Con %1</translation>
    </message>
    <message>
        <source>anybody</source>
        <translation>cualquiera</translation>
    </message>
    <message>
        <source>Which language is yours?</source>
        <translation>¿Cuál es tu idioma?</translation>
    </message>
    <message>
        <source>Who is to be in your team?</source>
        <translation>¿A quién quieres en tu equipo?</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Between rounds, T switches on tokens, which change a throw. The goal gets harder to match.</source>
        <translation>Entre partidas, T activa las fichas, que cambian una tirada. A cambio, la meta es más difícil.</translation>
    </message>
    <message>
        <source>Options has other rules, the log, codes and the animation speed. Your round is always saved.</source>
        <translation>En Opciones hay otras reglas, el registro, los códigos y la velocidad. Tu partida siempre se guarda.</translation>
    </message>
    <message>
        <source>Tokens, and more ways to play</source>
        <translation>Fichas y más formas de jugar</translation>
    </message>
    <message>
        <source>On the menu: eight rooms, three lives, and a charm for each win.</source>
        <translation>En el menú: ocho salas, tres vidas y un amuleto por victoria.</translation>
    </message>
    <message>
        <source>Also on the menu: everyone gets the same board and dice, and a grade for their choices.</source>
        <translation>También en el menú: el mismo tablero y los mismos dados para todos, y una nota por tus decisiones.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Tiradas</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>¿Son justos los dados?</translation>
    </message>
    <message>
        <source>Tokens: on</source>
        <translation>Fichas: sí</translation>
    </message>
    <message>
        <source>Tokens: off</source>
        <translation>Fichas: no</translation>
    </message>
    <message>
        <source>Want a say in the dice? Press T for tokens.</source>
        <translation>¿Quieres influir en los dados? Pulsa T para tener fichas.</translation>
    </message>
    <message>
        <source>A win: %1. Playing alone scores 1, once in each game.</source>
        <translation>Una victoria: %1. Jugar a solas da 1, una vez por juego.</translation>
    </message>
    <message>
        <source>Turned the odds with a single choice</source>
        <translation>Cambió su suerte con una decisión</translation>
    </message>
    <message>
        <source>Had the dice on their side</source>
        <translation>Tuvo los dados de su parte</translation>
    </message>
    <message>
        <source>All %1 of them</source>
        <translation>Los %1</translation>
    </message>
    <message>
        <source>Still in the tournament: %1</source>
        <translation>Siguen en el torneo: %1</translation>
    </message>
    <message>
        <source>Watch the laptop!</source>
        <translation>¡Mira el portátil!</translation>
    </message>
    <message>
        <source>My certificate</source>
        <translation>Mi diploma</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Cohete</translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places in the standings</source>
        <translation>
            <numerusform>Subió un puesto en la tabla</numerusform>
            <numerusform>Subió %n puestos en la tabla</numerusform>
        </translation>
    </message>
    <message>
        <source>Giant killer</source>
        <translation>Matagigantes</translation>
    </message>
    <message numerus="yes">
        <source>Beat the champion in %n games</source>
        <translation>
            <numerusform>Superó al campeón en un juego</numerusform>
            <numerusform>Superó al campeón en %n juegos</numerusform>
        </translation>
    </message>
    <message>
        <source>Flying start</source>
        <translation>Salida fulgurante</translation>
    </message>
    <message>
        <source>Led the whole party after the first game</source>
        <translation>Iba en cabeza tras el primer juego</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>Por un pelo</translation>
    </message>
    <message numerus="yes">
        <source>Was right behind the winners %n times</source>
        <translation>
            <numerusform>Quedó justo tras los ganadores</numerusform>
            <numerusform>Quedó %n veces justo tras los ganadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect manners</source>
        <translation>Modales perfectos</translation>
    </message>
    <message numerus="yes">
        <source>Let everybody else go first, %n times</source>
        <translation>
            <numerusform>Dejó pasar a todos los demás</numerusform>
            <numerusform>Dejó pasar a todos los demás %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>Champions of the night</source>
        <translation>Campeones de la noche</translation>
    </message>
    <message>
        <source>Next you play %1 or %2.</source>
        <translation>Luego juegas contra %1 o %2.</translation>
    </message>
    <message>
        <source>Your team is out.</source>
        <translation>Tu equipo está eliminado.</translation>
    </message>
    <message>
        <source>Next you play %1.</source>
        <translation>Luego juegas contra %1.</translation>
    </message>
    <message>
        <source>Back the winners, for a point</source>
        <translation>Acierta quién gana: un punto</translation>
    </message>
    <message>
        <source>You backed the winners: a point for you!</source>
        <translation>¡Has acertado: un punto para ti!</translation>
    </message>
    <message>
        <source>You back %1.</source>
        <translation>Apuestas por %1.</translation>
    </message>
    <message>
        <source>One of you is the mouse. The others are cats.</source>
        <translation>Uno de ustedes es el ratón. Los demás son gatos.</translation>
    </message>
    <message>
        <source>The dice light three squares.</source>
        <translation>Los dados iluminan tres casillas.</translation>
    </message>
    <message>
        <source>The mouse secretly picks one. Each cat guesses.</source>
        <translation>El ratón elige una en secreto. Cada gato adivina.</translation>
    </message>
    <message>
        <source>A cat that is right scores twice the square’s coins.</source>
        <translation>El gato que acierta gana el doble de las monedas de la casilla.</translation>
    </message>
    <message>
        <source>The mouse scores them for each cat that is wrong.</source>
        <translation>El ratón las gana por cada gato que falla.</translation>
    </message>
    <message>
        <source>Take turns as the mouse. Most points wins.</source>
        <translation>Serán el ratón por turnos. Gana quien más suma.</translation>
    </message>
    <message>
        <source>Cat magnet</source>
        <translation>Imán de gatos</translation>
    </message>
    <message numerus="yes">
        <source>Was caught by %n cats at once</source>
        <translation>
            <numerusform>Cayó ante un gato</numerusform>
            <numerusform>Cayó ante %n gatos a la vez</numerusform>
        </translation>
    </message>
    <message>
        <source>Sixth sense</source>
        <translation>Sexto sentido</translation>
    </message>
    <message numerus="yes">
        <source>Was the only cat to guess right, %n times</source>
        <translation>
            <numerusform>Fue el único gato que acertó</numerusform>
            <numerusform>Fue el único gato que acertó, %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>Ghost hunter</source>
        <translation>Cazafantasmas</translation>
    </message>
    <message numerus="yes">
        <source>Pounced on thin air %n times</source>
        <translation>
            <numerusform>Saltó sobre la nada</numerusform>
            <numerusform>Saltó %n veces sobre la nada</numerusform>
        </translation>
    </message>
    <message>
        <source>Trap inspector</source>
        <translation>Pruebatrampas</translation>
    </message>
    <message numerus="yes">
        <source>Ran straight into %n traps</source>
        <translation>
            <numerusform>Fue de cabeza a una trampa</numerusform>
            <numerusform>Fue de cabeza a %n trampas</numerusform>
        </translation>
    </message>
    <message>
        <source>Cheese lover</source>
        <translation>Fan del queso</translation>
    </message>
    <message numerus="yes">
        <source>Went for the cheese %n times</source>
        <translation>
            <numerusform>No pudo resistirse al queso</numerusform>
            <numerusform>Fue %n veces por el queso</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide and squeak</source>
        <translation>Al escondite</translation>
    </message>
    <message numerus="yes">
        <source>Dived into a mousehole %n times</source>
        <translation>
            <numerusform>Se metió en un agujero</numerusform>
            <numerusform>Se metió %n veces en un agujero</numerusform>
        </translation>
    </message>
    <message>
        <source>With tokens you can change throws, but the mouse needs only %1 cheeses, not %2.</source>
        <translation>Con fichas cambias tiradas, pero al ratón le bastan %1 quesos, no %2.</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <translation>Pleno</translation>
    </message>
    <message numerus="yes">
        <source>Won with all four hands at once, %n times</source>
        <translation>
            <numerusform>Ganó con las cuatro manos a la vez</numerusform>
            <numerusform>Ganó %n veces con las cuatro manos</numerusform>
        </translation>
    </message>
    <message>
        <source>All thumbs</source>
        <translation>Manazas</translation>
    </message>
    <message numerus="yes">
        <source>Lost with all four hands at once, %n times</source>
        <translation>
            <numerusform>Perdió con las cuatro manos a la vez</numerusform>
            <numerusform>Perdió %n veces con las cuatro manos</numerusform>
        </translation>
    </message>
    <message>
        <source>Sleight of hand</source>
        <translation>Juego de manos</translation>
    </message>
    <message numerus="yes">
        <source>Stole %n rounds with a swap</source>
        <translation>
            <numerusform>Robó una ronda con un cambio</numerusform>
            <numerusform>Robó %n rondas con un cambio</numerusform>
        </translation>
    </message>
    <message>
        <source>Too clever by half</source>
        <translation>Demasiada astucia</translation>
    </message>
    <message numerus="yes">
        <source>Swapped %n rounds away</source>
        <translation>
            <numerusform>Regaló una ronda con un cambio</numerusform>
            <numerusform>Regaló %n rondas con un cambio</numerusform>
        </translation>
    </message>
    <message>
        <source>By a tentacle</source>
        <translation>Por un tentáculo</translation>
    </message>
    <message>
        <source>Lost a match by a single round</source>
        <translation>Perdió una partida por una sola ronda</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Telepatía</translation>
    </message>
    <message numerus="yes">
        <source>Showed the same as the hand opposite %n times</source>
        <translation>
            <numerusform>Sacó lo mismo que la mano de enfrente</numerusform>
            <numerusform>Sacó %n veces lo mismo que la mano de enfrente</numerusform>
        </translation>
    </message>
    <message>
        <source>Walking fortress</source>
        <translation>Fortaleza andante</translation>
    </message>
    <message numerus="yes">
        <source>Raised %n shields in one match</source>
        <translation>
            <numerusform>Alzó un escudo en una partida</numerusform>
            <numerusform>Alzó %n escudos en una partida</numerusform>
        </translation>
    </message>
    <message>
        <source>Hocus-pocus</source>
        <translation>Abracadabra</translation>
    </message>
    <message numerus="yes">
        <source>Cast %n spells in one match</source>
        <translation>
            <numerusform>Hizo magia una vez en una partida</numerusform>
            <numerusform>Hizo magia %n veces en una partida</numerusform>
        </translation>
    </message>
    <message>
        <source>Swashbuckler</source>
        <translation>Capa y espada</translation>
    </message>
    <message numerus="yes">
        <source>Drew %n swords in one match</source>
        <translation>
            <numerusform>Sacó una espada en una partida</numerusform>
            <numerusform>Sacó %n espadas en una partida</numerusform>
        </translation>
    </message>
    <message>
        <source>Fingers crossed</source>
        <translation>Dedos cruzados</translation>
    </message>
    <message numerus="yes">
        <source>Trusted to %n talismans in one match</source>
        <translation>
            <numerusform>Confió en un talismán en una partida</numerusform>
            <numerusform>Confió en %n talismanes en una partida</numerusform>
        </translation>
    </message>
    <message>
        <source>Each team secretly picks four symbols.</source>
        <translation>Cada equipo elige cuatro símbolos en secreto.</translation>
    </message>
    <message>
        <source>Win more hands, and you take the round.</source>
        <translation>Quien gana más manos se lleva la ronda.</translation>
    </message>
    <message>
        <source>A tie? You may swap that hand with another of yours.</source>
        <translation>¿Empate? Pueden cambiar esa mano por otra de las suyas.</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>El ordenador</translation>
    </message>
    <message>
        <source>Against the computer, alone or as a pair</source>
        <translation>Contra la máquina, a solas o en pareja</translation>
    </message>
    <message>
        <source>A duel of hand signs in pairs, with four hands a side. The winners go on.</source>
        <translation>Un duelo de gestos en parejas, a cuatro manos. Quien gana, avanza.</translation>
    </message>
    <message>
        <source>A duel of hand signs, with four hands a side.</source>
        <translation>Un duelo de gestos a cuatro manos.</translation>
    </message>
    <message>
        <source>Play with your arms.</source>
        <translation>Jugad con los brazos.</translation>
    </message>
    <message>
        <source>Stop refereeing</source>
        <translation>Dejar de arbitrar</translation>
    </message>
    <message>
        <source>A duel of hand signs for two teams with four hands each. All eight hands are shown at once, and the team that wins more of them takes the round.</source>
        <translation>Un duelo de gestos para dos equipos de cuatro manos. Las ocho se muestran a la vez, y el equipo que gana más manos se lleva la ronda.</translation>
    </message>
    <message>
        <source>Does one not fit? Tap it to object.</source>
        <translation>¿Alguno no vale? Tócalo y protesta.</translation>
    </message>
    <message>
        <source>No way!</source>
        <translation>¡Ni hablar!</translation>
    </message>
    <message>
        <source>Which is the find of the night?</source>
        <translation>¿Cuál es el hallazgo de la noche?</translation>
    </message>
    <message>
        <source>Tap your favourite.</source>
        <translation>Toca tu favorito.</translation>
    </message>
    <message>
        <source>Enter another of my finds</source>
        <translation>Presentar otro de los míos</translation>
    </message>
    <message>
        <source>%1: empty-handed!</source>
        <translation>%1: ¡con las manos vacías!</translation>
    </message>
    <message>
        <source>%1, hold up your finds!</source>
        <translation>¡%1, muestra tus hallazgos!</translation>
    </message>
    <message>
        <source>%1, hold up all your finds!</source>
        <translation>¡%1, muestren sus hallazgos!</translation>
    </message>
    <message>
        <source>Show the object. Does it fit?</source>
        <translation>Muestra el objeto. ¿Vale?</translation>
    </message>
    <message>
        <source>%1 objects! Does it fit?</source>
        <translation>¡%1 protesta! ¿Vale?</translation>
    </message>
    <message>
        <source>A tie, so it stands!</source>
        <translation>¡Empate, así que vale!</translation>
    </message>
    <message>
        <source>Thrown out, %1 to %2!</source>
        <translation>¡Rechazado, %1 a %2!</translation>
    </message>
    <message>
        <source>It stands, %1 to %2!</source>
        <translation>¡Vale, %1 a %2!</translation>
    </message>
    <message>
        <source>Find of the night: %1</source>
        <translation>Hallazgo de la noche: %1</translation>
    </message>
    <message>
        <source>Worth a try</source>
        <translation>Buen intento</translation>
    </message>
    <message numerus="yes">
        <source>Brought %n things that fooled nobody</source>
        <translation>
            <numerusform>Trajo una cosa que no coló</numerusform>
            <numerusform>Trajo %n cosas que no colaron</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved by the bell</source>
        <translation>Toque de campana</translation>
    </message>
    <message numerus="yes">
        <source>Won %n challenges</source>
        <translation>
            <numerusform>Ganó un reto</numerusform>
            <numerusform>Ganó %n retos</numerusform>
        </translation>
    </message>
    <message>
        <source>The long way round</source>
        <translation>Sin prisa</translation>
    </message>
    <message numerus="yes">
        <source>Searched for %n seconds, and did not give up</source>
        <translation>
            <numerusform>Buscó un segundo sin rendirse</numerusform>
            <numerusform>Buscó %n segundos sin rendirse</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is too hard</source>
        <translation>Nada se le resiste</translation>
    </message>
    <message numerus="yes">
        <source>Found something for %n red cards</source>
        <translation>
            <numerusform>Encontró algo para una carta roja</numerusform>
            <numerusform>Encontró algo para %n cartas rojas</numerusform>
        </translation>
    </message>
    <message>
        <source>Hard to please</source>
        <translation>Muy exigente</translation>
    </message>
    <message numerus="yes">
        <source>Threw away %n cards</source>
        <translation>
            <numerusform>Tiró una carta</numerusform>
            <numerusform>Tiró %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect house guest</source>
        <translation>Visita ejemplar</translation>
    </message>
    <message>
        <source>Left everything exactly where it was</source>
        <translation>Lo dejó todo justo donde estaba</translation>
    </message>
    <message>
        <source>Find of the night</source>
        <translation>Hallazgo de la noche</translation>
    </message>
    <message>
        <source>Crowd pleaser</source>
        <translation>Éxito de público</translation>
    </message>
    <message>
        <source>Silver tongue</source>
        <translation>Pico de oro</translation>
    </message>
    <message>
        <source>Smooth talker</source>
        <translation>Mucha labia</translation>
    </message>
    <message numerus="yes">
        <source>Talked the room into %n doubtful finds</source>
        <translation>
            <numerusform>Salvó %n hallazgo dudoso</numerusform>
            <numerusform>Salvó %n hallazgos dudosos</numerusform>
        </translation>
    </message>
    <message>
        <source>Eagle eye</source>
        <translation>Ojo de águila</translation>
    </message>
    <message>
        <source>Hard to fool</source>
        <translation>Difícil de engañar</translation>
    </message>
    <message numerus="yes">
        <source>Caught out %n wrong finds</source>
        <translation>
            <numerusform>Destapó %n hallazgo falso</numerusform>
            <numerusform>Destapó %n hallazgos falsos</numerusform>
        </translation>
    </message>
    <message>
        <source>Everybody draws a card. There are no turns.</source>
        <translation>Todos roban una carta. No hay turnos.</translation>
    </message>
    <message>
        <source>Run and fetch one thing that fits it.</source>
        <translation>Corre y trae algo que encaje.</translation>
    </message>
    <message>
        <source>Back with it? Press Found, and your pawn moves.</source>
        <translation>¿Ya lo tienes? Pulsa «Hallado» y tu peón avanza.</translation>
    </message>
    <message>
        <source>A pawn over a line? All race for one card.</source>
        <translation>¿Un peón cruza una línea? Todos corren por una carta.</translation>
    </message>
    <message>
        <source>Box 16 ends it. Then every find is judged.</source>
        <translation>Se acaba en la casilla 16. Luego se juzga cada hallazgo.</translation>
    </message>
    <message>
        <source>Gentle: no hard cards</source>
        <translation>Suave: sin cartas difíciles</translation>
    </message>
    <message>
        <source>Relaxed: draw from any deck</source>
        <translation>Relajada: roba de cualquier mazo</translation>
    </message>
    <message>
        <source>Extreme: harder as you advance</source>
        <translation>Extrema: más difícil al avanzar</translation>
    </message>
    <message>
        <source>Count the votes</source>
        <translation>Contar los votos</translation>
    </message>
    <message>
        <source>They all stand</source>
        <translation>Valen todos</translation>
    </message>
    <message>
        <source>Clear the way, and leave anything sharp or fragile where it is.</source>
        <translation>Despejen el paso y no toquen nada afilado o frágil.</translation>
    </message>
    <message>
        <source>Off limits: %1</source>
        <translation>Prohibido: %1</translation>
    </message>
    <message>
        <source>Box 16 ends the search. Show your finds. Anyone may object, and one that is voted out costs its value. Furthest ahead wins.</source>
        <translation>La casilla 16 acaba la búsqueda. Muestren sus hallazgos: el que se rechace por votación resta su valor. Gana quien va delante.</translation>
    </message>
    <message>
        <source>With tokens you can change throws, but you have only %1 turns.</source>
        <translation>Con fichas cambias tiradas, pero solo tienes %1 turnos.</translation>
    </message>
    <message>
        <source>You all ride one cart, and the dice fill it with treasure.</source>
        <translation>Todos van en una vagoneta, y los dados la llenan de tesoros.</translation>
    </message>
    <message>
        <source>Then choose in secret: stay, or go home.</source>
        <translation>Luego elige en secreto: seguir o volver a casa.</translation>
    </message>
    <message>
        <source>Whoever goes home scores all that is in the cart.</source>
        <translation>Quien vuelve a casa suma todo lo que hay en la vagoneta.</translation>
    </message>
    <message>
        <source>Stay, and there may be more…</source>
        <translation>Si sigues, puede haber más…</translation>
    </message>
    <message>
        <source>…but on a red square, those aboard lose it all.</source>
        <translation>…pero en una casilla roja, los de a bordo lo pierden todo.</translation>
    </message>
    <message>
        <source>After six trips, the richest wins.</source>
        <translation>Tras seis viajes, gana el más rico.</translation>
    </message>
    <message>
        <source>Just one more throw</source>
        <translation>Una tirada más</translation>
    </message>
    <message>
        <source>Stayed aboard, and lost a haul of %1</source>
        <translation>Siguió a bordo y perdió un botín de %1</translation>
    </message>
    <message>
        <source>Dish of the day</source>
        <translation>Plato del día</translation>
    </message>
    <message numerus="yes">
        <source>Was eaten %n times in one raid</source>
        <translation>
            <numerusform>Acabó en la tripa del tragón</numerusform>
            <numerusform>Acabó %n veces en la tripa del tragón</numerusform>
        </translation>
    </message>
    <message>
        <source>Nicely toasted</source>
        <translation>A la parrilla</translation>
    </message>
    <message numerus="yes">
        <source>Went up in flames %n times</source>
        <translation>
            <numerusform>Acabó en llamas</numerusform>
            <numerusform>Acabó en llamas %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>Close shave</source>
        <translation>Por los pelos</translation>
    </message>
    <message numerus="yes">
        <source>Got out one throw before disaster, %n times</source>
        <translation>
            <numerusform>Se bajó justo antes del desastre</numerusform>
            <numerusform>Se bajó %n veces justo antes del desastre</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <translation>Nervios de acero</translation>
    </message>
    <message numerus="yes">
        <source>Rode on all alone for %n throws</source>
        <translation>
            <numerusform>Siguió a solas una tirada</numerusform>
            <numerusform>Siguió a solas %n tiradas</numerusform>
        </translation>
    </message>
    <message>
        <source>Home for tea</source>
        <translation>A casa a merendar</translation>
    </message>
    <message numerus="yes">
        <source>Was first to go home on %n trips</source>
        <translation>
            <numerusform>Volvió antes que nadie en un viaje</numerusform>
            <numerusform>Volvió antes que nadie en %n viajes</numerusform>
        </translation>
    </message>
    <message>
        <source>No clock this time.</source>
        <translation>Esta vez, sin reloj.</translation>
    </message>
    <message>
        <source>A longer ring, and no milk.</source>
        <translation>Un anillo más largo, y sin leche.</translation>
    </message>
    <message>
        <source>Landing on doubles pays %1 more, but the target is 5 higher.</source>
        <translation>Caer con un doble da %1 más, pero la meta sube 5.</translation>
    </message>
    <message>
        <source>One more turn and one more token in every room.</source>
        <translation>Un turno y una ficha más en cada sala.</translation>
    </message>
    <message>
        <source>Battles are for 15 and you win a tie, but you have one token fewer.</source>
        <translation>Los duelos son por 15 y ganas los empates, pero tienes una ficha menos.</translation>
    </message>
    <message>
        <source>In every room, turn any square, and the one that a swap leads to, into chests of 15.</source>
        <translation>En cada sala, convierte una casilla y la de su intercambio en cofres de 15.</translation>
    </message>
    <message>
        <source>In every room, turn any three squares in a row into chests of 15.</source>
        <translation>En cada sala, convierte tres casillas seguidas en cofres de 15.</translation>
    </message>
    <message>
        <source>The Dragon keeps row 6 on fire: a 6 on the Square die always costs 5.</source>
        <translation>El Dragón mantiene en llamas la fila 6: un 6 en el dado Casilla siempre cuesta 5.</translation>
    </message>
    <message>
        <source>Crystal ball</source>
        <translation>Bola de cristal</translation>
    </message>
    <message>
        <source>Backed the team that won the tournament</source>
        <translation>Apostó por quienes ganaron el torneo</translation>
    </message>
    <message>
        <source>Skip this</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>The mouse starts five squares further round, closer behind you.</source>
        <translation>El ratón sale cinco casillas más allá, más cerca de tu espalda.</translation>
    </message>
    <message>
        <source>You start with 15 points, up to half the target in all.</source>
        <translation>Empiezas con 15 puntos, hasta media meta en total.</translation>
    </message>
    <message>
        <source>You start with 20 points, up to half the target. It costs two tokens.</source>
        <translation>20 puntos de ventaja, hasta media meta. Cuesta dos fichas.</translation>
    </message>
    <message>
        <source>Eaters take nothing, and the smallest become chests of 10.</source>
        <translation>Los tragones no quitan nada, y los menores se vuelven cofres de 10.</translation>
    </message>
    <message>
        <source>One more token and 25 points to start with, but one turn fewer.</source>
        <translation>Una ficha más y 25 puntos de salida, pero un turno menos.</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>Total: %1</translation>
    </message>
    <message>
        <source>Earlier rooms</source>
        <translation>Salas anteriores</translation>
    </message>
    <message>
        <source>After that, no dice can win.</source>
        <translation>Después, ninguna tirada puede ganar.</translation>
    </message>
    <message>
        <source>“%1” gains a little now, but leaves fewer tokens to mend a worse throw.</source>
        <translation>«%1» gana algo ahora, pero deja menos fichas para arreglar una tirada peor.</translation>
    </message>
    <message>
        <source>“%1” gains nothing now, and leaves fewer tokens to mend a bad throw.</source>
        <translation>«%1» no gana nada ahora y deja menos fichas para arreglar una mala tirada.</translation>
    </message>
    <message>
        <source>Next: your first win with tokens.</source>
        <translation>Ahora: tu primera victoria con fichas.</translation>
    </message>
    <message>
        <source>Next: your first win without tokens.</source>
        <translation>Ahora: tu primera victoria sin fichas.</translation>
    </message>
    <message>
        <source>Your Glare stops the mouse from eating.</source>
        <translation>Tu Mirada fiera impide que el ratón coma.</translation>
    </message>
    <message>
        <source>Snake eyes freeze the mouse.</source>
        <translation>La Hipnosis paraliza al ratón.</translation>
    </message>
    <message>
        <source>It would eat on %1 of the 6 squares that it can reach.</source>
        <translation>Comería en %1 de las 6 casillas a su alcance.</translation>
    </message>
    <message>
        <source>Your Glare guards the cheese that it can reach.</source>
        <translation>Tu Mirada fiera protege el queso a su alcance.</translation>
    </message>
    <message>
        <source>The Duchess eats on %1 of the 6 doubles.</source>
        <translation>La Duquesa come con %1 de los 6 dobles.</translation>
    </message>
    <message>
        <source>Counting what tokens can do, %1 of the next 36 throws catch it, against %2.</source>
        <translation>Contando las fichas, lo atrapas en %1 de las próximas 36 tiradas, frente a %2.</translation>
    </message>
    <message>
        <source>A lost battle pays you %1, and every eater of 15 (30 for the Glutton) becomes a battle.</source>
        <translation>Un duelo perdido te da %1, y cada tragón de 15 (Glotón: 30) se vuelve un duelo.</translation>
    </message>
    <message>
        <source>Fire gives you points instead of taking them.</source>
        <translation>El fuego te da puntos en vez de quitártelos.</translation>
    </message>
    <message>
        <source>Every eater of 10 (20 for the Glutton) becomes a battle.</source>
        <translation>Cada tragón de 10 (Glotón: 20) se vuelve un duelo.</translation>
    </message>
    <message>
        <source>The mushrooms grew only after you landed.</source>
        <translation>Las setas crecieron después de que cayeras.</translation>
    </message>
    <message>
        <source>Mushrooms that have yet to grow</source>
        <translation>Setas aún por crecer</translation>
    </message>
    <message>
        <source>%1, with Twin gems</source>
        <translation>%1, con Gemas gemelas</translation>
    </message>
    <message>
        <source>Counting what tokens can do, %1 of the next %2 throws win, against %3.</source>
        <translation>Contando las fichas, ganas en %1 de las próximas %2 tiradas, frente a %3.</translation>
    </message>
    <message>
        <source>Points for each win: %1.</source>
        <translation>Puntos por cada victoria: %1.</translation>
    </message>
    <message>
        <source>Points, from first place down: %1</source>
        <translation>Puntos, desde el primer puesto: %1</translation>
    </message>
    <message>
        <source>%1, together with %2</source>
        <translation>%1, junto con %2</translation>
    </message>
    <message>
        <source>Brought a find that the room loved</source>
        <translation>Trajo un hallazgo que encantó a todos</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>That deck has no cards. Try another.</source>
        <translation>Ese mazo está vacío. Prueba otro.</translation>
    </message>
    <message>
        <source>A game needs %1 cards.</source>
        <translation>Una partida necesita %1 cartas.</translation>
    </message>
    <message>
        <source>%1 has too few cards, so they count as %2.</source>
        <translation>«%1» tiene pocas cartas: cuentan como «%2».</translation>
    </message>
    <message>
        <source>End the game?</source>
        <translation>¿Terminar la partida?</translation>
    </message>
    <message>
        <source>It is scored as it stands. This cannot be taken back.</source>
        <translation>Se puntúa tal como está. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Aún no</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>port %1 is in use by another program</source>
        <translation>otro programa usa el puerto %1</translation>
    </message>
    <message>
        <source>%1 is not an address of this computer</source>
        <translation>%1 no es una dirección de esta computadora</translation>
    </message>
    <message>
        <source>%1 is not an IPv4 address</source>
        <translation>%1 no es una dirección IPv4</translation>
    </message>
</context>
<context>
    <name>parlour::ui::AboutSheet</name>
    <message>
        <source>Read the licences</source>
        <translation>Leer las licencias</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Parlour is free, under the MIT licence. It is made with the work below. The sources of the LGPL libraries are offered beside each download.</source>
        <translation>Parlour es libre, con licencia MIT. Está hecho con las obras siguientes. Las fuentes de las bibliotecas LGPL se ofrecen junto a cada descarga.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Bag</name>
    <message>
        <source>Lives: %1</source>
        <translation>Vidas: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::BoardEditor</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Make me one</source>
        <translation>Créame uno</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>Aún no es jugable</translation>
    </message>
    <message numerus="yes">
        <source>A typical round takes %n turns.</source>
        <translation>
            <numerusform>Una partida típica dura %n turno.</numerusform>
            <numerusform>Una partida típica dura %n turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A typical round takes over %1 turns.</source>
        <translation>Una partida típica dura más de %1 turnos.</translation>
    </message>
    <message>
        <source>This is the nearest to %1 at this size.</source>
        <translation>Es lo más cercano a %1 con este tamaño.</translation>
    </message>
    <message>
        <source>Making one…</source>
        <translation>Creando…</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Choice</name>
    <message>
        <source>As in this game</source>
        <translation>Como en esta partida</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
    <message numerus="yes">
        <source>%n tokens</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>Tricks, for a token</source>
        <translation>Trucos, por una ficha</translation>
    </message>
    <message>
        <source>nudge</source>
        <translation>toque</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>vuelta</translation>
    </message>
    <message>
        <source>match</source>
        <translation>copia</translation>
    </message>
    <message>
        <source>nudge and flip</source>
        <translation>toque y vuelta</translation>
    </message>
    <message>
        <source>nudge, flip and match</source>
        <translation>toque, vuelta y copia</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Velocidad de animación</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Instant: no motion</source>
        <translation>Al instante: sin animar</translation>
    </message>
    <message>
        <source>The odds meter</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>ocultas</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>visibles</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Fichas</translation>
    </message>
</context>
<context>
    <name>parlour::ui::CodeSheet</name>
    <message>
        <source>That code is mistyped. Check its nine letters and digits.</source>
        <translation>El código está mal. Revisa sus nueve letras y cifras.</translation>
    </message>
    <message>
        <source>The same round on two laptops</source>
        <translation>La misma partida en dos portátiles</translation>
    </message>
    <message>
        <source>Type a code from another laptop</source>
        <translation>Escribe un código de otro portátil</translation>
    </message>
    <message>
        <source>The code of this round</source>
        <translation>El código de esta partida</translation>
    </message>
    <message>
        <source>This round has no code.</source>
        <translation>Esta partida no tiene código.</translation>
    </message>
    <message>
        <source>Play a code</source>
        <translation>Jugar código</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>On the other laptop, type it under Options in ONE or Xob.</source>
        <translation>En el otro portátil, escríbelo en Opciones de ONE o Xob.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Control</name>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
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
        <translation>Retroceso</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ControllerService</name>
    <message>
        <source>A game controller is here. Press one of its buttons to play with it.</source>
        <translation>Hay un mando. Pulsa uno de sus botones para jugar con él.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>¿Quién eres?</translation>
    </message>
    <message>
        <source>Somebody new</source>
        <translation>Alguien nuevo</translation>
    </message>
    <message>
        <source>Guest %1</source>
        <translation>Invitado %1</translation>
    </message>
    <message>
        <source>Which seat is yours?</source>
        <translation>¿Cuál es tu puesto?</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Entrar a jugar</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>¿No eres tú?</translation>
    </message>
</context>
<context>
    <name>parlour::ui::DiceFelt</name>
    <message>
        <source>Grab the dice and flick them.</source>
        <translation>Toma los dados y lánzalos.</translation>
    </message>
    <message>
        <source>Click to reroll it, or drag it onto the other to swap. Each costs a token.</source>
        <translation>Haz clic para relanzarlo, o arrástralo sobre el otro para cambiar. Cuesta una ficha.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::DicePad</name>
    <message>
        <source>The %1 die has no %2. Type it again.</source>
        <translation>El dado %1 no tiene %2. Repítelo.</translation>
    </message>
    <message>
        <source>Click or type what you threw</source>
        <translation>Marca o escribe lo que salió</translation>
    </message>
</context>
<context>
    <name>parlour::ui::EditorScreen</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1, variante</translation>
    </message>
    <message>
        <source>As CSV</source>
        <translation>Como CSV</translation>
    </message>
    <message>
        <source>As JSON</source>
        <translation>Como JSON</translation>
    </message>
    <message>
        <source>Delete “%1” for good? Saved games that use it stay as they are.</source>
        <translation>¿Borrar «%1» para siempre? Las partidas guardadas que lo usan no cambian.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Dejarlo</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Borrarlo</translation>
    </message>
    <message>
        <source>CSV opens in any spreadsheet. Parlour reads both kinds of file.</source>
        <translation>El CSV se abre en cualquier hoja de cálculo. Parlour lee ambos tipos de archivo.</translation>
    </message>
    <message>
        <source>CSV cannot hold pictures, so this deck is exported as JSON.</source>
        <translation>Un CSV no admite imágenes, así que este mazo se exporta como JSON.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ExpeditionScreen</name>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>%1 to win room %2</source>
        <translation>%1 de ganar la sala %2</translation>
    </message>
    <message>
        <source>Another expedition</source>
        <translation>Otra expedición</translation>
    </message>
    <message>
        <source>Share its code</source>
        <translation>Compartir código</translation>
    </message>
    <message>
        <source>%1 of your %2 choices were the best.</source>
        <translation>%1 de tus %2 decisiones fueron las mejores.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::FinaleScreen</name>
    <message>
        <source>Party night</source>
        <translation>Noche de juegos</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Guardar imagen</translation>
    </message>
    <message>
        <source>Certificates as a PDF</source>
        <translation>Diplomas en PDF</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Nueva noche</translation>
    </message>
    <message>
        <source>The finale</source>
        <translation>Los premios</translation>
    </message>
    <message>
        <source>Start a new evening?</source>
        <translation>¿Empezar una nueva noche?</translation>
    </message>
    <message>
        <source>Tonight’s points and awards go. The guests and their records stay.</source>
        <translation>Se borran los puntos y premios de hoy. Los invitados y sus récords quedan.</translation>
    </message>
    <message>
        <source>Show it all</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>The awards</source>
        <translation>Los premios</translation>
    </message>
    <message>
        <source>One for each of you. The champion comes last.</source>
        <translation>Hay uno para cada cual. El campeón, al final.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::FullScreenButton</name>
    <message>
        <source>Leave full screen</source>
        <translation>Dejar pantalla completa</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
</context>
<context>
    <name>parlour::ui::GuestPicker</name>
    <message>
        <source>Type a name</source>
        <translation>Pon un nombre</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>The list is full: it holds 5,000 guests. Remove some under Guests.</source>
        <translation>La lista está llena: caben 5000 invitados. Quita algunos en Invitados.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::GuestSheet</name>
    <message>
        <source>%1 changes places with…</source>
        <translation>%1 se cambia con…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Se ha ido</translation>
    </message>
    <message>
        <source>Is back</source>
        <translation>Ha vuelto</translation>
    </message>
    <message>
        <source>Swap teams</source>
        <translation>Cambiar de equipo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Another picture</source>
        <translation>Otra imagen</translation>
    </message>
    <message>
        <source>anybody</source>
        <translation>cualquiera</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Pictures, please</source>
        <translation>Con dibujos</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Plays with</source>
        <translation>Juega con</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>yes: cannot read yet</source>
        <translation>sí: aún no sabe leer</translation>
    </message>
</context>
<context>
    <name>parlour::ui::GuestsSheet</name>
    <message>
        <source>Guests</source>
        <translation>Invitados</translation>
    </message>
    <message>
        <source>Type a name, or several with commas</source>
        <translation>Escribe un nombre, o varios con comas</translation>
    </message>
    <message>
        <source>Nobody has given a name yet. Names are never needed, but they put you on tonight’s board.</source>
        <translation>Nadie ha dado su nombre aún. No hace falta, pero con él entras en la tabla de hoy.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Deshecho.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Another picture</source>
        <translation>Otra imagen</translation>
    </message>
    <message>
        <source>Is the same person as…</source>
        <translation>Es la misma persona que…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>%1 is off the list, with all their results.</source>
        <translation>%1 ya no está en la lista, ni sus resultados.</translation>
    </message>
    <message>
        <source>%1 and %2 are now one guest.</source>
        <translation>%1 y %2 ahora son un solo invitado.</translation>
    </message>
    <message>
        <source>Who is %1 really?</source>
        <translation>¿Quién es %1 en verdad?</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Use phones</source>
        <translation>Usar teléfonos</translation>
    </message>
</context>
<context>
    <name>parlour::ui::JoinCard</name>
    <message>
        <source>Code %1 at %2</source>
        <translation>Código %1 en %2</translation>
    </message>
    <message>
        <source>Use phones</source>
        <translation>Usar teléfonos</translation>
    </message>
    <message>
        <source>Nobody gets in?</source>
        <translation>¿Nadie entra?</translation>
    </message>
    <message>
        <source>None are needed</source>
        <translation>No hacen falta</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Escanea y entra</translation>
    </message>
</context>
<context>
    <name>parlour::ui::JoinCorner</name>
    <message>
        <source>Code %1 at %2</source>
        <translation>Código %1 en %2</translation>
    </message>
    <message>
        <source>Show the code large (F4)</source>
        <translation>Ver el código en grande (F4)</translation>
    </message>
</context>
<context>
    <name>parlour::ui::KeysSheet</name>
    <message>
        <source>Keys in %1</source>
        <translation>Teclas de %1</translation>
    </message>
    <message>
        <source>The usual keys</source>
        <translation>Las de siempre</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Pick a key to change it.</source>
        <translation>Elige una tecla para cambiarla.</translation>
    </message>
    <message>
        <source>Press a letter, a digit or a sign. If it is in use, the two trade places.</source>
        <translation>Pulsa una letra, una cifra o un signo. Si ya está en uso, las dos se intercambian.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::LevelSheet</name>
    <message>
        <source>Expedition: %1</source>
        <translation>Expedición: %1</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Tu récord: %1</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Aún sin récord</translation>
    </message>
    <message>
        <source>Finish level %1 first</source>
        <translation>Antes supera el nivel %1</translation>
    </message>
    <message>
        <source>Start level %1</source>
        <translation>Iniciar nivel %1</translation>
    </message>
    <message>
        <source>Weekly</source>
        <translation>Semanal</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Igual para todos</translation>
    </message>
    <message>
        <source>Continue in room %1</source>
        <translation>Seguir en la sala %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::LogSheet</name>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>The throws so far</source>
        <translation>Tiradas hechas</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Semilla %1</translation>
    </message>
    <message>
        <source>The seed is shown once the round is over.</source>
        <translation>La semilla se ve al acabar la partida.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver al juego</translation>
    </message>
    <message>
        <source>Nothing has been thrown yet.</source>
        <translation>Aún no hay tiradas.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Menu</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Invitados</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Guardadas</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Taller</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Continue the party night</source>
        <translation>Seguir con la noche</translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Noche de juegos</translation>
    </message>
    <message>
        <source>Pick a game, or let Parlour host:</source>
        <translation>Elige un juego, o deja que guíe Parlour:</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Your own list</source>
        <translation>Tu lista</translation>
    </message>
    <message>
        <source>Paste a list of things to find, or drop a spreadsheet</source>
        <translation>Pega una lista de cosas que buscar, o suelta una hoja de cálculo</translation>
    </message>
</context>
<context>
    <name>parlour::ui::MuteButton</name>
    <message>
        <source>Unmute</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Mudo</translation>
    </message>
</context>
<context>
    <name>parlour::ui::NameField</name>
    <message>
        <source>Type a name, and press Enter</source>
        <translation>Escribe un nombre y pulsa Intro</translation>
    </message>
    <message>
        <source>%1 is here already. A namesake needs another name.</source>
        <translation>%1 ya está aquí. Un tocayo necesita otro nombre.</translation>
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
        <translation>Probabilidades, paso a paso</translation>
    </message>
</context>
<context>
    <name>parlour::ui::OddsMeter</name>
    <message>
        <source>The exact odds from here, if every choice is the best one.</source>
        <translation>La probabilidad exacta desde aquí, si cada decisión es la mejor.</translation>
    </message>
    <message>
        <source>to go, on average</source>
        <translation>más, en promedio</translation>
    </message>
    <message>
        <source>chance to win</source>
        <translation>de ganar</translation>
    </message>
    <message>
        <source>cannot be won</source>
        <translation>no se puede ganar</translation>
    </message>
    <message>
        <source>too large for odds</source>
        <translation>muy grande para calcular</translation>
    </message>
    <message>
        <source>working it out</source>
        <translation>calculando</translation>
    </message>
</context>
<context>
    <name>parlour::ui::OddsSheet</name>
    <message>
        <source>Luck or skill?</source>
        <translation>¿Suerte o talento?</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Luego</translation>
    </message>
    <message>
        <source>Costliest choice</source>
        <translation>La peor decisión</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Repetir desde aquí</translation>
    </message>
    <message>
        <source>With new dice. It is marked as helped, and counts for nothing.</source>
        <translation>Con dados nuevos. Se marca con ayuda, y no cuenta.</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>¿Son justos los dados?</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver al juego</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>En la salida</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>Tus decisiones</translation>
    </message>
    <message>
        <source>In the end</source>
        <translation>Al final</translation>
    </message>
    <message>
        <source>The dice were on your side.</source>
        <translation>Los dados estuvieron de tu lado.</translation>
    </message>
    <message>
        <source>The dice were against you.</source>
        <translation>Los dados fueron en tu contra.</translation>
    </message>
    <message>
        <source>Your choices mattered more than the dice.</source>
        <translation>Tus decisiones pesaron más que los dados.</translation>
    </message>
    <message>
        <source>Every choice you made was the best one.</source>
        <translation>Todas tus decisiones fueron óptimas.</translation>
    </message>
    <message>
        <source>Best choices: %1 of %2. The red ring marks the costliest.</source>
        <translation>Decisiones óptimas: %1 de %2. El aro rojo marca la peor.</translation>
    </message>
    <message>
        <source>You had help.</source>
        <translation>Tuviste ayuda.</translation>
    </message>
    <message>
        <source>Chance to win: %1.</source>
        <translation>Probabilidad de ganar: %1.</translation>
    </message>
    <message>
        <source>On course for %1.</source>
        <translation>Previsión: %1.</translation>
    </message>
    <message>
        <source>Nothing has been thrown yet.</source>
        <translation>Aún no hay tiradas.</translation>
    </message>
    <message>
        <source>You chose %1, the best choice.</source>
        <translation>Elegiste %1, la mejor opción.</translation>
    </message>
    <message>
        <source>You chose %1. %2 was %3 better.</source>
        <translation>Elegiste %1. %2 era %3 mejor.</translation>
    </message>
    <message>
        <source>This round was all luck: switch tokens on for choices of your own.</source>
        <translation>Esta partida fue pura suerte: activa las fichas para decidir tú.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::OptionsSheet</name>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Guardadas</translation>
    </message>
    <message>
        <source>The round you are playing will wait under Saved games.</source>
        <translation>La partida en curso te esperará en Guardadas.</translation>
    </message>
    <message>
        <source>That cannot be played: %1.</source>
        <translation>Así no se puede jugar: %1.</translation>
    </message>
    <message>
        <source>Start a new round</source>
        <translation>Empezar otra partida</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver al juego</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Pager</name>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Luego</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PartyScreen</name>
    <message>
        <source>Use phones</source>
        <translation>Usar teléfonos</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Turn phones on</source>
        <translation>Activar teléfonos</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>%1: how it goes</source>
        <translation>%1: así se juega</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PhoneService</name>
    <message>
        <source>This game had phones. F4 turns them back on.</source>
        <translation>Esta partida usaba teléfonos. F4 los reactiva.</translation>
    </message>
    <message>
        <source>The network has changed. Phones join with the new code.</source>
        <translation>La red cambió. Los teléfonos entran con el nuevo código.</translation>
    </message>
    <message>
        <source>Watching, with no seat in this game: %1.</source>
        <translation>Mirando, sin puesto en esta partida: %1.</translation>
    </message>
    <message>
        <source>Phones cannot join: %1.</source>
        <translation>Los teléfonos no pueden entrar: %1.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PlanningScreen</name>
    <message>
        <source>Start the party</source>
        <translation>Empezar la fiesta</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>¿Cuánto dura?</translation>
    </message>
    <message>
        <source>Tonight’s points so far</source>
        <translation>Los puntos de hoy</translation>
    </message>
    <message>
        <source>count too</source>
        <translation>cuentan</translation>
    </message>
    <message>
        <source>start from zero</source>
        <translation>vuelven a cero</translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Noche de juegos</translation>
    </message>
    <message>
        <source>It takes two guests at least.</source>
        <translation>Se necesitan dos invitados o más.</translation>
    </message>
    <message>
        <source>You’re in. The party starts in a moment.</source>
        <translation>Ya estás. La fiesta empieza enseguida.</translation>
    </message>
    <message>
        <source>On with the party</source>
        <translation>Que siga la fiesta</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>up to %1 minutes</source>
        <translation>hasta %1 minutos</translation>
    </message>
    <message>
        <source>Rooms and cupboards (optional)</source>
        <translation>Cuartos y armarios (opcional)</translation>
    </message>
    <message>
        <source>none: nobody runs about</source>
        <translation>ninguna: nadie corre</translation>
    </message>
    <message>
        <source>Things to find</source>
        <translation>Cosas que buscar</translation>
    </message>
    <message>
        <source>Off limits</source>
        <translation>Prohibido</translation>
    </message>
    <message>
        <source>Press an animal for its language, pictures or partner.</source>
        <translation>Pulsa un animal para su idioma, dibujos o pareja.</translation>
    </message>
    <message>
        <source>The party goes on in a moment.</source>
        <translation>La fiesta sigue enseguida.</translation>
    </message>
    <message>
        <source>Who is here?</source>
        <translation>¿Quién está?</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PrintSheet</name>
    <message>
        <source>Print and play</source>
        <translation>Imprime y juega</translation>
    </message>
    <message>
        <source>Make the PDF</source>
        <translation>Crear el PDF</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tinta</translation>
    </message>
    <message>
        <source>Full colour</source>
        <translation>A color</translation>
    </message>
    <message>
        <source>Save ink</source>
        <translation>Ahorrar</translation>
    </message>
    <message>
        <source>The PDF has the pieces, and the rules on its last page. Print it at actual size.</source>
        <translation>El PDF trae las piezas y, en la última página, las reglas. Imprímelo a tamaño real.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PrintingSheet</name>
    <message>
        <source>Making the PDF</source>
        <translation>Creando el PDF</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1 was not saved: %2.</source>
        <translation>No se guardó %1: %2.</translation>
    </message>
    <message>
        <source>No program on this computer opens PDF files.</source>
        <translation>Ningún programa de esta computadora abre PDF.</translation>
    </message>
    <message>
        <source>The PDF is ready</source>
        <translation>El PDF está listo</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardado como %1.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrirlo</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ProgrammeScreen</name>
    <message>
        <source>The tournament goes to: %1!</source>
        <translation>¡El torneo es para: %1!</translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation>Saltar este juego</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Noche de juegos</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Invitados</translation>
    </message>
    <message>
        <source>Programme</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Finish the evening?</source>
        <translation>¿Terminar la noche?</translation>
    </message>
    <message>
        <source>The games that are left are dropped, and the points stand as they are.</source>
        <translation>Los juegos que faltan se quitan, y los puntos quedan como están.</translation>
    </message>
    <message>
        <source>To the finale</source>
        <translation>A los premios</translation>
    </message>
    <message>
        <source>The final: %1 against %2</source>
        <translation>La final: %1 contra %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>It takes two guests at least.</source>
        <translation>Se necesitan dos invitados o más.</translation>
    </message>
    <message>
        <source>That was the last game. Add another under Programme, or go on to the finale.</source>
        <translation>Ese fue el último juego. Añade otro en Programa, o pasa a los premios.</translation>
    </message>
    <message>
        <source>Then: the finale.</source>
        <translation>Luego: los premios.</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Luego: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Ahora: %1</translation>
    </message>
    <message>
        <source>the finale</source>
        <translation>los premios</translation>
    </message>
    <message>
        <source>Your team: %1</source>
        <translation>Tu equipo: %1</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>place %1 of %2, points: %3</source>
        <translation>puesto %1 de %2, puntos: %3</translation>
    </message>
    <message>
        <source>Game %1 of %2, for double points</source>
        <translation>Juego %1 de %2, con puntos dobles</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>Juego %1 de %2</translation>
    </message>
    <message>
        <source>The finale</source>
        <translation>Los premios</translation>
    </message>
    <message>
        <source>Skip a game that has begun?</source>
        <translation>¿Saltar un juego ya empezado?</translation>
    </message>
    <message>
        <source>It earns no points, unless it is put back under Programme.</source>
        <translation>No da puntos, salvo que lo recuperes en Programa.</translation>
    </message>
    <message>
        <source>A team that sat out the first round scores twice for its first win.</source>
        <translation>Quien descansa en la primera ronda puntúa doble al ganar.</translation>
    </message>
    <message>
        <source>Who has won the night?</source>
        <translation>¿Quién gana la noche?</translation>
    </message>
    <message>
        <source>Press an animal to swap teams or correct points.</source>
        <translation>Pulsa un animal para cambiar equipos o corregir puntos.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ProgrammeSheet</name>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>The programme: about %1 minutes to go</source>
        <translation>El programa: quedan unos %1 minutos</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugado</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Reponer</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ReviewSheet</name>
    <message>
        <source>Try again from here</source>
        <translation>Repetir desde aquí</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver al juego</translation>
    </message>
    <message>
        <source>%1 mattered most</source>
        <translation>%1: lo decisivo</translation>
    </message>
    <message>
        <source>%1 was your best choice</source>
        <translation>%1: tu mejor decisión</translation>
    </message>
    <message>
        <source>The odds, turn by turn</source>
        <translation>Opciones, turno a turno</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Mejor: %1</translation>
    </message>
    <message>
        <source>You chose: %1</source>
        <translation>Elegiste: %1</translation>
    </message>
    <message>
        <source>Instead of: %1</source>
        <translation>En vez de: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::RoomScreen</name>
    <message>
        <source>There is room for %1 guests.</source>
        <translation>Hay lugar para %1 invitados.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::RoomStage</name>
    <message>
        <source>Put it here</source>
        <translation>Ponlo aquí</translation>
    </message>
</context>
<context>
    <name>parlour::ui::RulebookSheet</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Lo tengo</translation>
    </message>
    <message>
        <source>Watch it played</source>
        <translation>Ver cómo se juega</translation>
    </message>
</context>
<context>
    <name>parlour::ui::SavesSheet</name>
    <message>
        <source>%1, try-out</source>
        <translation>%1, prueba</translation>
    </message>
    <message>
        <source>Some time ago</source>
        <translation>Hace tiempo</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Hoy, %1</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Guardadas</translation>
    </message>
    <message>
        <source>Nothing is unfinished. Any game that you leave will wait here.</source>
        <translation>No hay nada pendiente. Toda partida que dejes te esperará aquí.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir archivo…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Find a game or a guest</source>
        <translation>Buscar un juego o un invitado</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Try-outs</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Over a week old</source>
        <translation>De más de una semana</translation>
    </message>
    <message>
        <source>Over a month old</source>
        <translation>De más de un mes</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Hacer copia…</translation>
    </message>
    <message>
        <source>Delete these…</source>
        <translation>Borrar estas…</translation>
    </message>
    <message numerus="yes">
        <source>Delete the %n games in this list? Undo brings them back until you close Saved games.</source>
        <translation>
            <numerusform>¿Borrar %n partida de esta lista? Puedes deshacerlo hasta que cierres Guardadas.</numerusform>
            <numerusform>¿Borrar las %n partidas de esta lista? Puedes deshacerlo hasta que cierres Guardadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Conservarlas</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>Borrarlas</translation>
    </message>
    <message>
        <source>No saved game fits that.</source>
        <translation>Ninguna partida guardada coincide.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ScorePanel</name>
    <message>
        <source>Half of all wins come within this many turns, by luck alone.</source>
        <translation>Solo con suerte, la mitad de las victorias llega en estos turnos.</translation>
    </message>
    <message>
        <source>The ghost runs tonight’s quickest win again, turn by turn.</source>
        <translation>El fantasma repite la victoria más rápida de hoy, turno a turno.</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation>Par: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turnos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::ScreenView</name>
    <message>
        <source>A game is in progress</source>
        <translation>Hay una partida en curso</translation>
    </message>
</context>
<context>
    <name>parlour::ui::SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Felt table</source>
        <translation>Paño verde</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Más grande</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Mudo</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Keys in %1</source>
        <translation>Teclas de %1</translation>
    </message>
    <message>
        <source>Demonstrations</source>
        <translation>Demostraciones</translation>
    </message>
    <message>
        <source>Once an evening</source>
        <translation>Una vez por noche</translation>
    </message>
    <message>
        <source>Only from the rules</source>
        <translation>Solo desde las reglas</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Sheet</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>parlour::ui::SoloScreen</name>
    <message>
        <source>Working out the odds…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Best tonight</source>
        <translation>Récord de hoy</translation>
    </message>
    <message>
        <source>No dice can win this round any more.</source>
        <translation>Ya no hay dados que ganen esta partida.</translation>
    </message>
    <message>
        <source>Click to take it. A right click only turns the dice.</source>
        <translation>Clic para jugarla. El clic derecho solo gira los dados.</translation>
    </message>
    <message>
        <source>A reroll costs a token. Point at one to see what it may bring.</source>
        <translation>Relanzar cuesta una ficha. Señala para ver qué puede traer.</translation>
    </message>
    <message>
        <source>The best choice. %1</source>
        <translation>La mejor opción. %1</translation>
    </message>
    <message>
        <source>The best choice is “%1”.</source>
        <translation>La mejor opción es «%1».</translation>
    </message>
    <message>
        <source>Point at a lit square, or use the arrows. A win for several tokens is not marked.</source>
        <translation>Señala una casilla iluminada o usa las flechas. Ganar con varias fichas no se marca.</translation>
    </message>
    <message>
        <source>Only if you press K to keep:</source>
        <translation>Solo si pulsas K para usarla:</translation>
    </message>
    <message>
        <source>Space wins for one token: %1.</source>
        <translation>Espacio gana por una ficha: %1.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::TallySheet</name>
    <message>
        <source>Are the dice fair?</source>
        <translation>¿Son justos los dados?</translation>
    </message>
    <message>
        <source>%1 die, this round</source>
        <translation>Dado %1, esta partida</translation>
    </message>
    <message>
        <source>%1 die, all finished rounds</source>
        <translation>Dado %1, todas las terminadas</translation>
    </message>
    <message>
        <source>A round’s throws are fixed by its seed before it starts. The dice know nothing of the board, or of how you are doing.</source>
        <translation>La semilla fija las tiradas antes de empezar la partida. Los dados no saben nada del tablero, ni de cómo te va.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Fair dice are this uneven, or more, %1 times in 100.</source>
        <translation>Unos dados justos salen así de dispares, o más, %1 de cada 100 veces.</translation>
    </message>
    <message>
        <source>Too few throws to tell anything.</source>
        <translation>Muy pocas tiradas para saberlo.</translation>
    </message>
    <message numerus="yes">
        <source>%n throws</source>
        <translation>
            <numerusform>%n tirada</numerusform>
            <numerusform>%n tiradas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::TokenSwitch</name>
    <message>
        <source>Switching goes back to the usual board and rules.</source>
        <translation>Al cambiar vuelven el tablero y las reglas de siempre.</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Fichas</translation>
    </message>
</context>
<context>
    <name>parlour::ui::TonightSheet</name>
    <message>
        <source>Not played yet.</source>
        <translation>Aún sin jugar.</translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>Ganó %1 de %2</translation>
    </message>
    <message>
        <source>%1 in a row, at best %2</source>
        <translation>%1 seguidas, récord %2</translation>
    </message>
    <message>
        <source>%1% best choices</source>
        <translation>%1% de aciertos</translation>
    </message>
    <message>
        <source>tour stars: %1</source>
        <translation>estrellas de gira: %1</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Récord: %1</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Finish any game to get on the board.</source>
        <translation>Termina una partida para entrar en la tabla.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Whose record?</source>
        <translation>¿Historial de quién?</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Invitados</translation>
    </message>
    <message>
        <source>Claim the nameless round</source>
        <translation>Reclamar partida sin nombre</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Premios</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>won %1 of %2</source>
        <translation>ganó %1 de %2</translation>
    </message>
    <message>
        <source>Who played the last round of %1?</source>
        <translation>¿Quién jugó la última partida de %1?</translation>
    </message>
</context>
<context>
    <name>parlour::ui::UserFiles</name>
    <message>
        <source>%1 could not be used (%2). It is kept as %3.</source>
        <translation>No se pudo usar %1 (%2). Se conserva como %3.</translation>
    </message>
    <message>
        <source>%1 could not be used (%2). It is left as it is, and nothing will be saved over it.</source>
        <translation>No se pudo usar %1 (%2). Queda como está, y no se guardará nada encima.</translation>
    </message>
    <message>
        <source>Parlour cannot save in %1 (%2). You can play on, and it will keep trying.</source>
        <translation>Parlour no puede guardar en %1 (%2). Puedes seguir jugando: lo volverá a intentar.</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Salir sin guardar</translation>
    </message>
    <message>
        <source>Parlour cannot save in %1. It tries again every few seconds.</source>
        <translation>Parlour no puede guardar en %1. Lo intenta cada pocos segundos.</translation>
    </message>
    <message>
        <source>Not everything is saved</source>
        <translation>No todo está guardado</translation>
    </message>
    <message>
        <source>%1 was not saved: %2.</source>
        <translation>No se guardó %1: %2.</translation>
    </message>
    <message>
        <source>%1 was not opened: %2.</source>
        <translation>No se abrió %1: %2.</translation>
    </message>
    <message>
        <source>%1 is now in the workshop.</source>
        <translation>%1 ya está en el taller.</translation>
    </message>
    <message>
        <source>%1 is open, but is not saved in the workshop yet.</source>
        <translation>%1 está abierto, pero aún no se guardó en el taller.</translation>
    </message>
    <message>
        <source>%1 was not imported: %2.</source>
        <translation>No se importó %1: %2.</translation>
    </message>
    <message>
        <source>To put a picture on a card, open a deck in the workshop and drop it there.</source>
        <translation>Para poner una imagen en una carta, abre un mazo en el taller y suéltala ahí.</translation>
    </message>
    <message>
        <source>Parlour’s files (%1);;All files (*)</source>
        <translation>Archivos de Parlour (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Elige una imagen</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardado como %1.</translation>
    </message>
    <message>
        <source>Import a board or a deck</source>
        <translation>Importar un tablero o un mazo</translation>
    </message>
    <message>
        <source>That was a race. Each guest’s round is now in Saved games.</source>
        <translation>Era una carrera. La ronda de cada invitado está ahora en las partidas guardadas.</translation>
    </message>
    <message>
        <source>That was a race, and none of its rounds is unfinished.</source>
        <translation>Era una carrera, y no le queda ninguna ronda a medias.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Hacer copia…</translation>
    </message>
    <message>
        <source>A backup puts everything in one file, on a USB stick for example. Opening that file brings it all back.</source>
        <translation>Una copia de seguridad lo guarda todo en un archivo, por ejemplo en una memoria USB. Al abrirlo, vuelve todo.</translation>
    </message>
    <message>
        <source>%1 was not restored, and nothing has changed: %2.</source>
        <translation>No se restauró %1, y nada ha cambiado: %2.</translation>
    </message>
    <message>
        <source>Everything in %1 was here already.</source>
        <translation>Todo lo de %1 ya estaba aquí.</translation>
    </message>
    <message>
        <source>%1 is restored. New guests: %2. Results: %3. Saved games: %4. Boards and decks: %5.</source>
        <translation>Se restauró %1. Invitados nuevos: %2. Resultados: %3. Partidas guardadas: %4. Tableros y mazos: %5.</translation>
    </message>
    <message>
        <source>Open a saved game or a backup</source>
        <translation>Abrir una partida o una copia de seguridad</translation>
    </message>
    <message>
        <source>That file is not Unicode, so look over its accents.</source>
        <translation>Ese archivo no es Unicode: revisa los acentos.</translation>
    </message>
    <message>
        <source>That list was not imported: %1.</source>
        <translation>La lista no se importó: %1.</translation>
    </message>
    <message>
        <source>Play with your own list</source>
        <translation>Juega con tu propia lista</translation>
    </message>
    <message>
        <source>Copy things to find from a note or a spreadsheet, one on each line, and paste them here. Or drop the file on this window.</source>
        <translation>Copia cosas que buscar de una nota o una hoja de cálculo, una por línea, y pégalas aquí. O suelta el archivo en esta ventana.</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Pegar una lista</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
</context>
<context>
    <name>parlour::ui::WorkshopScreen</name>
    <message>
        <source>Workshop</source>
        <translation>Taller</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Importar archivo</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Open anything to change it, play it or print it. A list or a spreadsheet that you drop here becomes a deck.</source>
        <translation>Abre lo que quieras para cambiarlo, jugarlo o imprimirlo. Una lista o una hoja que sueltes aquí se vuelve un mazo.</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Pegar una lista</translation>
    </message>
</context>
<context>
    <name>parlour::ui::one::Board</name>
    <message>
        <source>Start elsewhere? Drag a piece, or</source>
        <translation>¿Otra salida? Arrastra una pieza, o</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Not there: the cat does not fit in a mousehole.</source>
        <translation>Ahí no: el gato no cabe en una ratonera.</translation>
    </message>
    <message>
        <source>Not there: the cat and the mouse start on different squares.</source>
        <translation>Ahí no: gato y ratón salen de casillas distintas.</translation>
    </message>
    <message>
        <source>Cat on square %1</source>
        <translation>Gato en la casilla %1</translation>
    </message>
    <message>
        <source>Mouse on square %1</source>
        <translation>Ratón en la casilla %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::one::CheesePlates</name>
    <message>
        <source>%1 of %2 cheeses</source>
        <translation>%1 de %2 quesos</translation>
    </message>
</context>
<context>
    <name>parlour::ui::one::RingItem</name>
    <message>
        <source>This cheese has been eaten. Nothing happens here now.</source>
        <translation>Este queso ya se comió. Aquí ya no pasa nada.</translation>
    </message>
    <message>
        <source>Cheese. The mouse scores one by landing here.</source>
        <translation>Queso. El ratón suma uno si cae aquí.</translation>
    </message>
    <message>
        <source>Mousehole. The mouse is safe here; a cat that lands here backs off two squares.</source>
        <translation>Ratonera. Aquí el ratón está a salvo; el gato que cae retrocede dos casillas.</translation>
    </message>
    <message>
        <source>Mousetrap. A mouse that lands here misses its next move.</source>
        <translation>Trampa. El ratón que cae aquí pierde un turno.</translation>
    </message>
    <message>
        <source>A plain square. Nothing happens here.</source>
        <translation>Una casilla vacía. Aquí no pasa nada.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::phones::ListeningAddress</name>
    <message>
        <source>this computer is on no network. Join the Wi-Fi or a phone’s hotspot first</source>
        <translation>esta computadora no tiene red. Conéctate antes al Wi-Fi o a un hotspot</translation>
    </message>
</context>
<context>
    <name>parlour::ui::phones::LobbySheet</name>
    <message>
        <source>Scan to join</source>
        <translation>Escanea y entra</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Turn phones off</source>
        <translation>Quitar teléfonos</translation>
    </message>
    <message>
        <source>Or, on the same Wi-Fi, open</source>
        <translation>O, en el mismo Wi-Fi, abre</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>Wi-Fi</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Phones stay where they were: %1.</source>
        <translation>Los teléfonos siguen donde estaban: %1.</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Código: %1</translation>
    </message>
    <message>
        <source>Nobody getting in? The usual causes:

•  The phone is on another network, or on mobile data.
•  Guest Wi-Fi keeps devices apart. Try a phone’s hotspot.
•  A firewall on this computer blocks port %1.
•  A VPN is on, on the phone or here.</source>
        <translation>¿No entra nadie? Las causas más comunes:

•  El teléfono está en otra red, o usa datos móviles.
•  El Wi-Fi de invitados aísla los aparatos. Prueba un hotspot.
•  Un firewall de esta computadora bloquea el puerto %1.
•  Hay una VPN activa, en el teléfono o aquí.</translation>
    </message>
    <message>
        <source>The keyboard still plays every seat.</source>
        <translation>El teclado sigue sirviendo para todos.</translation>
    </message>
    <message>
        <source>Nobody has joined yet</source>
        <translation>Aún no ha entrado nadie</translation>
    </message>
    <message numerus="yes">
        <source>%n guests</source>
        <translation>
            <numerusform>%n invitado</numerusform>
            <numerusform>%n invitados</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · the room is locked</source>
        <translation>%1 · la sala está cerrada</translation>
    </message>
    <message>
        <source>Unlock the room</source>
        <translation>Abrir la sala</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>Cerrar la sala</translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <translation>%1 (ausente)</translation>
    </message>
    <message>
        <source>No seat</source>
        <translation>Sin puesto</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Undo: a phone became %1</source>
        <translation>Deshacer: un teléfono pasó a ser %1</translation>
    </message>
    <message>
        <source>Undo: the name %1</source>
        <translation>Deshacer: el nombre %1</translation>
    </message>
    <message>
        <source>Undo: moving %1</source>
        <translation>Deshacer: mover a %1</translation>
    </message>
    <message>
        <source>Undo: removing %1</source>
        <translation>Deshacer: quitar a %1</translation>
    </message>
    <message>
        <source>Open the firewall’s settings</source>
        <translation>Abrir los ajustes del firewall</translation>
    </message>
    <message>
        <source>The firewall must allow Parlour, on private and public networks. It asks only once, so if that was cancelled, allow Parlour in its settings.</source>
        <translation>El firewall debe permitir Parlour en redes privadas y públicas. Solo pregunta una vez: si se canceló, permite Parlour en sus ajustes.</translation>
    </message>
    <message>
        <source>Let it be %1</source>
        <translation>Que sea %1</translation>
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
        <translation>Ese no es el código. Vuelve a mirar el portátil.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Try again in a minute.</source>
        <translation>Demasiados códigos erróneos. Prueba en un minuto.</translation>
    </message>
    <message>
        <source>The room is locked. Ask the host to unlock it.</source>
        <translation>La sala está cerrada. Pide al anfitrión que la abra.</translation>
    </message>
    <message>
        <source>The room is full. Ask the host to remove somebody.</source>
        <translation>La sala está llena. Pide al anfitrión que quite a alguien.</translation>
    </message>
    <message>
        <source>The host has taken you off the list.</source>
        <translation>El anfitrión te quitó de la lista.</translation>
    </message>
    <message>
        <source>That room has closed. Scan the code on the laptop to join again.</source>
        <translation>Esa sala se cerró. Escanea el código del portátil para volver.</translation>
    </message>
    <message>
        <source>The host has turned phones off. Play goes on at the laptop.</source>
        <translation>El anfitrión quitó los teléfonos. Se sigue en el portátil.</translation>
    </message>
    <message>
        <source>Guest %1</source>
        <translation>Invitado %1</translation>
    </message>
    <message>
        <source>%1 is on a phone now. If that is a mistake, undo it under F4.</source>
        <translation>%1 está ahora en un teléfono. Si es un error, deshazlo con F4.</translation>
    </message>
    <message>
        <source>A guest has changed their name to %1. If that is a mistake, undo it under F4.</source>
        <translation>Un invitado se llama ahora %1. Si es un error, deshazlo con F4.</translation>
    </message>
    <message>
        <source>A second phone asks to be %1. Answer under F4.</source>
        <translation>Otro teléfono pide ser %1. Responde con F4.</translation>
    </message>
    <message>
        <source>%1 plays on a phone.</source>
        <translation>%1 juega por teléfono.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::Arena</name>
    <message numerus="yes">
        <source>of %n rounds</source>
        <translation>
            <numerusform>de %n ronda</numerusform>
            <numerusform>de %n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Elegida</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::HabitsSheet</name>
    <message>
        <source>Favourite symbol: %1.</source>
        <translation>Símbolo favorito: %1.</translation>
    </message>
    <message>
        <source>No favourite symbol.</source>
        <translation>Sin símbolo favorito.</translation>
    </message>
    <message>
        <source>Changes most hands every round.</source>
        <translation>Cambia casi todo en cada ronda.</translation>
    </message>
    <message>
        <source>Repeats some hands, and changes others.</source>
        <translation>Repite unas manos y cambia otras.</translation>
    </message>
    <message>
        <source>Shows much the same every round.</source>
        <translation>Muestra casi siempre lo mismo.</translation>
    </message>
    <message>
        <source>Tends to keep its hands after a tie.</source>
        <translation>Tras un empate, suele no cambiar.</translation>
    </message>
    <message>
        <source>Sometimes swaps after a tie.</source>
        <translation>Tras un empate, a veces cambia.</translation>
    </message>
    <message>
        <source>Likes to swap after a tie.</source>
        <translation>Tras un empate, suele cambiar.</translation>
    </message>
    <message>
        <source>Your habits</source>
        <translation>Tus manías</translation>
    </message>
    <message>
        <source>Anybody looks predictable afterwards. Will they play the same way again?</source>
        <translation>Visto después, todos son predecibles. ¿Volverán a jugar igual?</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Lo tengo</translation>
    </message>
    <message>
        <source>How often each hand showed each symbol, before any swap.</source>
        <translation>Cuántas veces mostró cada mano cada símbolo, antes de los cambios.</translation>
    </message>
    <message>
        <source>Counting swaps, the best answer to %1 was:</source>
        <translation>Con cambios, la mejor respuesta a %1 era:</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::Lane</name>
    <message>
        <source>Right and left are each team’s own, so these two hands are diagonally opposite.</source>
        <translation>Derecha e izquierda son las de cada equipo, así que estas dos manos quedan en diagonal.</translation>
    </message>
    <message>
        <source>%1: %2 wins</source>
        <translation>%1: gana el %2</translation>
    </message>
    <message>
        <source>Tie: you may swap</source>
        <translation>Empate: puedes cambiar</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::MatchScreen</name>
    <message>
        <source>In each team, one stands in front and shows the upper hands. The other reaches round with the lower ones. Right and left are your own.</source>
        <translation>En cada equipo, uno va delante y muestra las manos altas. El otro, desde atrás, las bajas. Derecha e izquierda son las propias.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Swap!</source>
        <translation>¡Cambio!</translation>
    </message>
    <message>
        <source>Show!</source>
        <translation>¡Ya!</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Watch the laptop!</source>
        <translation>¡Mira el portátil!</translation>
    </message>
    <message>
        <source>Be the referee</source>
        <translation>Hacer de árbitro</translation>
    </message>
    <message>
        <source>%1 show one hand each.</source>
        <translation>%1 muestran una mano cada uno.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::TeamPanel</name>
    <message>
        <source>%1 has chosen.</source>
        <translation>El %1 ya eligió.</translation>
    </message>
    <message>
        <source>%1 has nothing to swap</source>
        <translation>El %1 no tiene cambios</translation>
    </message>
    <message>
        <source>%1, next round: %2?</source>
        <translation>%1, otra ronda: ¿%2?</translation>
    </message>
    <message>
        <source>%1: %2?</source>
        <translation>%1: ¿%2?</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>El %1 está listo</translation>
    </message>
    <message>
        <source>%1 is choosing…</source>
        <translation>El %1 está eligiendo…</translation>
    </message>
    <message>
        <source>The referee has a phone</source>
        <translation>El árbitro tiene un móvil</translation>
    </message>
    <message>
        <source>%1: keep, or swap?</source>
        <translation>%1: ¿dejas o cambias?</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::WaysScreen</name>
    <message numerus="yes">
        <source>%n rounds</source>
        <translation>
            <numerusform>%n ronda</numerusform>
            <numerusform>%n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>A match is won with</source>
        <translation>Se gana con</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Balanced: each beats just one</source>
        <translation>Parejos: cada uno gana a uno</translation>
    </message>
    <message>
        <source>Against each other</source>
        <translation>Unos contra otros</translation>
    </message>
    <message>
        <source>Against the computer, alone or as a pair</source>
        <translation>Contra la máquina, a solas o en pareja</translation>
    </message>
    <message>
        <source>Upper hands</source>
        <translation>Manos altas</translation>
    </message>
    <message>
        <source>Lower hands</source>
        <translation>Manos bajas</translation>
    </message>
    <message>
        <source>Ready. Your hands will come here.</source>
        <translation>Listo. Tus manos aparecerán aquí.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::AuditScene</name>
    <message>
        <source>These would do: %1</source>
        <translation>Valdrían: %1</translation>
    </message>
    <message>
        <source>These would do (model-written): %1</source>
        <translation>Valdrían (escritos por un modelo): %1</translation>
    </message>
    <message>
        <source>%1 has reached the end.</source>
        <translation>%1 llegó a la meta.</translation>
    </message>
    <message>
        <source>%1 have reached the end.</source>
        <translation>%1 llegaron a la meta.</translation>
    </message>
    <message>
        <source>There is nothing to judge.</source>
        <translation>No hay nada que juzgar.</translation>
    </message>
    <message>
        <source>Bring everything to the table: now each object is judged.</source>
        <translation>Traigan todo a la mesa: ahora se juzga cada objeto.</translation>
    </message>
    <message>
        <source>By lot, %1 goes first.</source>
        <translation>Por sorteo, empieza %1.</translation>
    </message>
    <message>
        <source>By lot, %1 go first.</source>
        <translation>Por sorteo, empiezan %1.</translation>
    </message>
    <message>
        <source>The search is over!</source>
        <translation>¡Fin de la búsqueda!</translation>
    </message>
    <message>
        <source>The pawn ran ahead, so it goes back %1.</source>
        <translation>El peón se adelantó, así que retrocede %1.</translation>
    </message>
    <message>
        <source>What would do?</source>
        <translation>¿Qué valdría?</translation>
    </message>
    <message>
        <source>Deal this again after all</source>
        <translation>Devolverla al juego</translation>
    </message>
    <message>
        <source>Never deal this again</source>
        <translation>Nunca más esta carta</translation>
    </message>
    <message>
        <source>Does one not fit? Click it.</source>
        <translation>¿Alguno no vale? Haz clic en él.</translation>
    </message>
    <message>
        <source>Click the room’s favourite.</source>
        <translation>Haz clic en el favorito de la sala.</translation>
    </message>
    <message>
        <source>Discards cost %1.</source>
        <translation>Los descartes cuestan %1.</translation>
    </message>
    <message>
        <source>Objection!</source>
        <translation>¡Protesto!</translation>
    </message>
    <message>
        <source>Bring your finds, and your phone: the room is the jury.</source>
        <translation>Traigan sus hallazgos y su teléfono: la sala es el jurado.</translation>
    </message>
    <message>
        <source>Click to let it stand after all.</source>
        <translation>Haz clic para que valga después de todo.</translation>
    </message>
    <message>
        <source>Click to vote for %1, and again to change it.</source>
        <translation>Haz clic para votar en nombre de %1, y otra vez para cambiar.</translation>
    </message>
    <message>
        <source>Vote on your phone!</source>
        <translation>¡Vota en tu teléfono!</translation>
    </message>
    <message>
        <source>Another find of %1</source>
        <translation>Otro hallazgo de %1</translation>
    </message>
    <message>
        <source>Click for another of their finds.</source>
        <translation>Haz clic para otro de sus hallazgos.</translation>
    </message>
    <message>
        <source>The find of the night!</source>
        <translation>¡El hallazgo de la noche!</translation>
    </message>
    <message>
        <source>Does one not fit? Tap it on your phone, or click it.</source>
        <translation>¿Alguno no vale? Tócalo en el móvil, o haz clic.</translation>
    </message>
    <message>
        <source>No phone? Click your animal: again means no.</source>
        <translation>¿Sin móvil? Pulsa tu animal: otra vez es no.</translation>
    </message>
    <message>
        <source>No phone? Click your animal until it is on your favourite.</source>
        <translation>¿Sin móvil? Haz clic en tu animal hasta que esté en tu favorito.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::CardChoiceSheet</name>
    <message>
        <source>Picture cards</source>
        <translation>Con dibujos</translation>
    </message>
    <message>
        <source>Same cards</source>
        <translation>Las mismas</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>Las suyas</translation>
    </message>
    <message>
        <source>Cards for %1</source>
        <translation>Cartas de %1</translation>
    </message>
    <message>
        <source>the same as the others</source>
        <translation>como los demás</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>A guest keeps these from game to game. If not everybody reads the same cards, challenges use pictures.</source>
        <translation>El invitado las conserva entre partidas. Si no todos leen las mismas cartas, los retos usan dibujos.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::CardsSheet</name>
    <message>
        <source>Pick a card to never deal it, or to bring it back</source>
        <translation>Elige una carta para excluirla o devolverla al juego</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Cards never dealt: %1</source>
        <translation>Cartas excluidas: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::ChallengeScene</name>
    <message>
        <source>Challenge!</source>
        <translation>¡Reto!</translation>
    </message>
    <message>
        <source>Everyone back to the table!
One card for all, worth %1.</source>
        <translation>¡Todos a la mesa!
Una carta para todos, que vale %1.</translation>
    </message>
    <message>
        <source>When all are here, %1:</source>
        <translation>Cuando estén todos, %1:</translation>
    </message>
    <message>
        <source>Run! First back with it, press your key.</source>
        <translation>¡Corran! El primero en volver pulsa su tecla.</translation>
    </message>
    <message>
        <source>(%1 is next.)</source>
        <translation>(Luego va %1.)</translation>
    </message>
    <message>
        <source>(%1 are next.)</source>
        <translation>(Luego van %1.)</translation>
    </message>
    <message>
        <source>Time’s up</source>
        <translation>¡Tiempo!</translation>
    </message>
    <message>
        <source>Nobody wins this one, and nobody pays.</source>
        <translation>Esta vez nadie gana, y nadie paga.</translation>
    </message>
    <message>
        <source>win the challenge, and move %1.</source>
        <translation>ganan el reto y avanzan %1.</translation>
    </message>
    <message>
        <source>wins the challenge, and moves %1.</source>
        <translation>gana el reto y avanza %1.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::DeckEditor</name>
    <message>
        <source>To fetch: round, blue, B…</source>
        <translation>Buscar: redondo, azul, B…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Add a card</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Remove this card</source>
        <translation>Quitar esta carta</translation>
    </message>
    <message>
        <source>One letter means “starts with”. Enter starts the next card.</source>
        <translation>Una sola letra es «empieza por». Enter abre la carta siguiente.</translation>
    </message>
    <message>
        <source>Card %1 in the list is unfinished.</source>
        <translation>La carta %1 de la lista está incompleta.</translation>
    </message>
    <message>
        <source>The deck has no cards yet.</source>
        <translation>El mazo aún no tiene cartas.</translation>
    </message>
    <message>
        <source>A deck holds at most 10,000 cards.</source>
        <translation>En un mazo caben hasta 10 000 cartas.</translation>
    </message>
    <message>
        <source>%1 was not put on the card: %2.</source>
        <translation>No se puso %1 en la carta: %2.</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>repetida</translation>
    </message>
    <message>
        <source>new card</source>
        <translation>nueva carta</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>incompleta</translation>
    </message>
    <message numerus="yes">
        <source>%n cards are duplicates.</source>
        <translation>
            <numerusform>%n carta está repetida.</numerusform>
            <numerusform>%n cartas están repetidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>optional, with commas</source>
        <translation>opcional, con comas</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>no font for it</source>
        <translation>falta la fuente</translation>
    </message>
    <message>
        <source>Add a card, and say what to fetch: a letter, a colour, or anything you like. Or paste a whole list.</source>
        <translation>Añade una carta y di qué traer: una letra, un color o lo que quieras. O pega una lista entera.</translation>
    </message>
    <message>
        <source>…and also (optional)</source>
        <translation>…y también (opcional)</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::FindCard</name>
    <message>
        <source>Rejected: %1</source>
        <translation>Rechazado: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::GameScreen</name>
    <message>
        <source>End the search</source>
        <translation>Acabar búsqueda</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>End the search?</source>
        <translation>¿Acabar la búsqueda?</translation>
    </message>
    <message>
        <source>What has been found so far is judged, and the game is scored. This cannot be taken back.</source>
        <translation>Se juzga lo hallado hasta ahora y se cuentan los puntos. No se puede deshacer.</translation>
    </message>
    <message>
        <source>%1: that did not count, as the game is paused.</source>
        <translation>%1: no cuenta, el juego está en pausa.</translation>
    </message>
    <message>
        <source>%1: that did not count, as the search has stopped. Press again when it resumes.</source>
        <translation>%1: no cuenta, la búsqueda se detuvo. Pulsa de nuevo cuando siga.</translation>
    </message>
    <message>
        <source>%1: to claim, press %2.</source>
        <translation>%1: si lo tienes, pulsa %2.</translation>
    </message>
    <message>
        <source>Too late to put it back. Discard it?</source>
        <translation>Ya es tarde para devolverla. ¿Descartar?</translation>
    </message>
    <message>
        <source>This round has reached the limit of 100,000 actions. Start a new one under Options.</source>
        <translation>Esta partida llegó al límite de 100 000 acciones. Empieza otra en Opciones.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::ListSheet</name>
    <message>
        <source>What was left out or assumed</source>
        <translation>Lo que quedó fuera o se supuso</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Change them</source>
        <translation>Cambiarlas</translation>
    </message>
    <message>
        <source>Wrong letters? Read it as</source>
        <translation>¿Letras raras? Leer como</translation>
    </message>
    <message>
        <source>a new deck</source>
        <translation>un mazo nuevo</translation>
    </message>
    <message>
        <source>Put them in</source>
        <translation>Ponerlas en</translation>
    </message>
    <message>
        <source>thing to find</source>
        <translation>qué buscar</translation>
    </message>
    <message>
        <source>its level</source>
        <translation>su nivel</translation>
    </message>
    <message>
        <source>…and also</source>
        <translation>…y además</translation>
    </message>
    <message>
        <source>an example</source>
        <translation>un ejemplo</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>fuera</translation>
    </message>
    <message>
        <source>Click to leave it out, or to bring it back.</source>
        <translation>Haz clic para dejarla fuera o recuperarla.</translation>
    </message>
    <message>
        <source>All %1 notes</source>
        <translation>Las %1 notas</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Añadirlas</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>Añadir más</translation>
    </message>
    <message>
        <source>Play with these</source>
        <translation>Jugar con estas</translation>
    </message>
    <message>
        <source>My list</source>
        <translation>Mi lista</translation>
    </message>
    <message>
        <source>A deck holds at most 10,000 cards.</source>
        <translation>En un mazo caben hasta 10 000 cartas.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PauseScene</name>
    <message>
        <source>Find your pawn</source>
        <translation>Busca tu peón</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Teclas: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PictureSheet</name>
    <message>
        <source>Pick a picture, or drop in your own</source>
        <translation>Elige una imagen, o suelta aquí una tuya</translation>
    </message>
    <message>
        <source>The word’s own</source>
        <translation>La de la palabra</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>A photo or a drawing, up to 100 MB</source>
        <translation>Una foto o un dibujo, hasta 100 MB</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PlayersSheet</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Add a guest</source>
        <translation>Añadir invitado</translation>
    </message>
    <message>
        <source>End the search</source>
        <translation>Acabar búsqueda</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Guests join and leave when the search resumes.</source>
        <translation>Los invitados entran y salen cuando sigue la búsqueda.</translation>
    </message>
    <message>
        <source>Click a name to correct it.</source>
        <translation>Haz clic en un nombre para corregirlo.</translation>
    </message>
    <message>
        <source>All six pawns are taken, but a latecomer can join a team.</source>
        <translation>Los seis peones tienen dueño, pero quien llega tarde puede unirse a un equipo.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Se va</translation>
    </message>
    <message>
        <source>Who is joining?</source>
        <translation>¿Quién se une?</translation>
    </message>
    <message>
        <source>%1 is already playing.</source>
        <translation>%1 ya está jugando.</translation>
    </message>
    <message>
        <source>A team has at most four guests.</source>
        <translation>Un equipo tiene hasta cuatro invitados.</translation>
    </message>
    <message>
        <source>Who plays with this pawn?</source>
        <translation>¿Quién juega con este peón?</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PodiumScene</name>
    <message>
        <source>Left early</source>
        <translation>Se fue</translation>
    </message>
    <message>
        <source>Box %1</source>
        <translation>Casilla %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::RenameSheet</name>
    <message>
        <source>Correct the name</source>
        <translation>Corregir nombre</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Somebody else</source>
        <translation>Otra persona</translation>
    </message>
    <message>
        <source>Leaves the team</source>
        <translation>Deja el equipo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Another guest is called %1.</source>
        <translation>Otro invitado ya se llama %1.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::Scorepath</name>
    <message>
        <source>Pawns on %1</source>
        <translation>Peones en %1</translation>
    </message>
    <message>
        <source>The first pawn here ends the search.</source>
        <translation>El primer peón que llega aquí acaba la búsqueda.</translation>
    </message>
    <message>
        <source>Box %1.</source>
        <translation>Casilla %1.</translation>
    </message>
    <message>
        <source>The first pawn over the QQ line starts a challenge.</source>
        <translation>El primer peón que cruza la línea QQ inicia un reto.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::SeatCard</name>
    <message>
        <source>Click for another pawn.</source>
        <translation>Haz clic para otro peón.</translation>
    </message>
    <message>
        <source>%1 pawn</source>
        <translation>Peón %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Who has the %1 pawn?</source>
        <translation>¿Quién tiene el peón %1?</translation>
    </message>
    <message>
        <source>Picture cards for a child, or cards in another language.</source>
        <translation>Cartas con dibujos para un niño, o cartas en otro idioma.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Team of two</source>
        <translation>En pareja</translation>
    </message>
    <message>
        <source>One player</source>
        <translation>A solas</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::SeatPanel</name>
    <message>
        <source>Key %1</source>
        <translation>Tecla %1</translation>
    </message>
    <message>
        <source>Their phone is away</source>
        <translation>Su teléfono está ausente</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::SetupScreen</name>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Draw a card. Run and fetch something that fits it.</source>
        <translation>Roba una carta. Corre a buscar algo que encaje.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 segundos</translation>
    </message>
    <message>
        <source>Rooms and cupboards (optional)</source>
        <translation>Cuartos y armarios (opcional)</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Relaxed: draw from any deck</source>
        <translation>Relajada: roba de cualquier mazo</translation>
    </message>
    <message>
        <source>Gentle: no hard cards</source>
        <translation>Suave: sin cartas difíciles</translation>
    </message>
    <message>
        <source>Extreme: harder as you advance</source>
        <translation>Extrema: más difícil al avanzar</translation>
    </message>
    <message>
        <source>Pawns</source>
        <translation>Peones</translation>
    </message>
    <message>
        <source>move by themselves</source>
        <translation>se mueven solos</translation>
    </message>
    <message>
        <source>are moved by hand, or forgotten</source>
        <translation>se mueven a mano, si te acuerdas</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Off limits</source>
        <translation>Prohibido</translation>
    </message>
    <message>
        <source>This is a try-out, so it does not count on Tonight.</source>
        <translation>Es una prueba, así que no cuenta para Hoy.</translation>
    </message>
    <message>
        <source>Too few cards: %1. Bring some back under Cards, or add some in the workshop.</source>
        <translation>Muy pocas cartas: %1. Recupera algunas en Cartas, o añade más en el taller.</translation>
    </message>
    <message>
        <source>Ready. Your cards will come here.</source>
        <translation>Listo. Tus cartas llegarán aquí.</translation>
    </message>
    <message>
        <source>Everyone plays at once, with their own keys.</source>
        <translation>Todos juegan a la vez, cada uno con sus teclas.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::xob::BattleCard</name>
    <message>
        <source>Battle for %1</source>
        <translation>Duelo por %1</translation>
    </message>
    <message>
        <source>You: %1. The monster: %2.</source>
        <translation>Tú: %1. El monstruo: %2.</translation>
    </message>
    <message>
        <source>Battle for %1 points!</source>
        <translation>¡Duelo por %1 puntos!</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You win the battle!</source>
        <translation>¡Ganas el duelo!</translation>
    </message>
    <message>
        <source>You lose the battle</source>
        <translation>Pierdes el duelo</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstruo</translation>
    </message>
    <message>
        <source>The higher die wins.</source>
        <translation>Gana el dado más alto.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::xob::Board</name>
    <message>
        <source>The %1s burn!</source>
        <translation>¡Arde el %1!</translation>
    </message>
</context>
<context>
    <name>parlour::ui::xob::PurseItem</name>
    <message>
        <source>Your treasure. The pieces always add up to your score.</source>
        <translation>Tus tesoros. Siempre suman tu puntuación.</translation>
    </message>
    <message>
        <source>Your purse is empty.</source>
        <translation>Tu bolsa está vacía.</translation>
    </message>
    <message>
        <source>%1 points in the purse</source>
        <translation>%1 puntos en la bolsa</translation>
    </message>
</context>
</TS>
