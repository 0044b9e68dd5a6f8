<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>Cause</name>
    <message>
        <source>this UTF-16 text is cut short or damaged</source>
        <translation>este texto UTF-16 está cortado ou danificado</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>é uma pasta, não um arquivo</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>não é um arquivo comum</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>não foi possível ler: %1</translation>
    </message>
    <message>
        <source>%1 could not be moved out of the way</source>
        <translation>não foi possível mover %1</translation>
    </message>
    <message>
        <source>%1 would be larger than the limit of 16 MB</source>
        <translation>%1 passaria do limite de 16 MB</translation>
    </message>
    <message>
        <source>that die has no such side</source>
        <translation>esse dado não tem essa face</translation>
    </message>
    <message>
        <source>a deck&apos;s pictures can have at most 4 MB</source>
        <translation>as imagens de um baralho podem ter no máximo 4 MB</translation>
    </message>
    <message>
        <source>this picture is damaged</source>
        <translation>esta imagem está danificada</translation>
    </message>
    <message>
        <source>%1 characters</source>
        <translation>%1 caracteres</translation>
    </message>
    <message>
        <source>a board or a deck</source>
        <translation>um tabuleiro ou baralho</translation>
    </message>
    <message>
        <source>this charm is already held, or on offer</source>
        <translation>este amuleto já foi pego ou está em oferta</translation>
    </message>
    <message>
        <source>three charms</source>
        <translation>três amuletos</translation>
    </message>
    <message>
        <source>this round should be over, and is not</source>
        <translation>esta partida deveria ter acabado, e não acabou</translation>
    </message>
    <message>
        <source>this does not follow from the rounds and the picks</source>
        <translation>isto não bate com as partidas e as escolhas</translation>
    </message>
    <message>
        <source>the expedition was over before this round</source>
        <translation>a expedição acabou antes desta partida</translation>
    </message>
    <message>
        <source>there is one pick for each win but the last</source>
        <translation>há uma escolha por vitória, exceto a última</translation>
    </message>
    <message>
        <source>a race has no actions of its own: they are its racers&apos;</source>
        <translation>uma corrida não tem ações próprias: são dos corredores</translation>
    </message>
    <message>
        <source>a race has 2 to 24 racers, and this one has %1</source>
        <translation>uma corrida tem de 2 a 24 corredores, e esta tem %1</translation>
    </message>
    <message>
        <source>throw %1 differs from an earlier racer&apos;s</source>
        <translation>o lance %1 difere do de um corredor anterior</translation>
    </message>
    <message>
        <source>this round does not have that trick; rules.tricks lists those that it has</source>
        <translation>esta partida não tem esse truque; rules.tricks lista os que ela tem</translation>
    </message>
    <message>
        <source>a nudge is by 1 or by -1</source>
        <translation>um toque vale 1 ou -1</translation>
    </message>
    <message>
        <source>a trick must change its die</source>
        <translation>um truque deve mudar o dado</translation>
    </message>
    <message>
        <source>a trick must leave a value that the die has</source>
        <translation>um truque deve deixar um valor que o dado tenha</translation>
    </message>
    <message>
        <source>a throw is waiting: keep it, reroll a die or swap</source>
        <translation>há um lance à espera: mantenha, relance um dado ou troque</translation>
    </message>
    <message>
        <source>no throw is waiting for a decision</source>
        <translation>nenhum lance espera uma decisão</translation>
    </message>
    <message>
        <source>there is no such die</source>
        <translation>esse dado não existe</translation>
    </message>
    <message>
        <source>equal dice cannot be swapped</source>
        <translation>dados iguais não se trocam</translation>
    </message>
    <message>
        <source>each value must fit the other die to be swapped</source>
        <translation>para trocar, cada valor deve existir no outro dado</translation>
    </message>
    <message>
        <source>a quote is opened here and never closed</source>
        <translation>aqui há aspas que abrem e nunca fecham</translation>
    </message>
    <message>
        <source>this is marked as UTF-8, but is not</source>
        <translation>está marcado como UTF-8, mas não é</translation>
    </message>
    <message>
        <source>this is not text</source>
        <translation>não é texto</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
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
        <translation>linha %1: %2</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>uma lista</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>um objeto</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>esperava-se %1, mas há %2</translation>
    </message>
    <message>
        <source>missing; expected %1</source>
        <translation>ausente; esperava-se %1</translation>
    </message>
    <message>
        <source>unknown key; the known ones are %1</source>
        <translation>chave desconhecida; as conhecidas são %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>um número inteiro de %1 a %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>longer than the limit of %1 characters</source>
        <translation>passa do limite de %1 caracteres</translation>
    </message>
    <message>
        <source>the key %1 is given twice</source>
        <translation>a chave %1 aparece duas vezes</translation>
    </message>
    <message>
        <source>not valid JSON: the file ends too soon</source>
        <translation>JSON inválido: o arquivo acaba cedo demais</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>JSON inválido</translation>
    </message>
    <message>
        <source>expected a JSON object, which starts with {</source>
        <translation>esperava-se um objeto JSON, que começa com {</translation>
    </message>
    <message>
        <source>more than the limit of 1,200,000 values in a file</source>
        <translation>passa do limite de 1.200.000 valores por arquivo</translation>
    </message>
    <message>
        <source>more than the limit of 100,000 entries</source>
        <translation>passa do limite de 100.000 itens</translation>
    </message>
    <message>
        <source>nested deeper than the limit of 32</source>
        <translation>aninhado além do limite de 32 níveis</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>o arquivo está vazio</translation>
    </message>
    <message>
        <source>the file is UTF-16; save it as UTF-8</source>
        <translation>o arquivo é UTF-16; salve como UTF-8</translation>
    </message>
    <message>
        <source>not valid JSON: it holds a NUL byte, so it is not UTF-8 text</source>
        <translation>JSON inválido: contém um byte NUL, então não é texto UTF-8</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Parlour; this one reads format %2</source>
        <translation>%1 é de uma versão mais nova do Parlour; esta lê o formato %2</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>a partida acabou</translation>
    </message>
    <message>
        <source>the game has reached the limit of 100,000 actions</source>
        <translation>a partida chegou ao limite de 100.000 ações</translation>
    </message>
    <message>
        <source>each cheese counts once and the mouse needs %1, but the ring has only %2</source>
        <translation>cada queijo conta uma vez e o rato precisa de %1, mas o anel só tem %2</translation>
    </message>
    <message>
        <source>a ring has 8 to 60 squares, and this one has %1</source>
        <translation>um anel tem de 8 a 60 casas, e este tem %1</translation>
    </message>
    <message>
        <source>a ring needs at least one cheese</source>
        <translation>um anel precisa de ao menos um queijo</translation>
    </message>
    <message>
        <source>this mousehole is two squares after the one on square %1, so a cat could not back off</source>
        <translation>esta toca fica duas casas após a da casa %1, e o gato não poderia recuar</translation>
    </message>
    <message>
        <source>the cat cannot start on a mousehole</source>
        <translation>o gato não pode começar numa toca</translation>
    </message>
    <message>
        <source>the cat and the mouse cannot start on the same square</source>
        <translation>o gato e o rato não podem começar na mesma casa</translation>
    </message>
    <message>
        <source>hands are numbered 0 to 3</source>
        <translation>as mãos são numeradas de 0 a 3</translation>
    </message>
    <message>
        <source>a hand cannot be swapped with itself</source>
        <translation>uma mão não se troca com ela mesma</translation>
    </message>
    <message>
        <source>the pairs overlap</source>
        <translation>os pares se sobrepõem</translation>
    </message>
    <message>
        <source>each pair must hold a hand that was tied at the reveal</source>
        <translation>cada par deve ter uma mão que empatou ao revelar</translation>
    </message>
    <message>
        <source>expected four symbols, found %1</source>
        <translation>esperavam-se quatro símbolos, mas há %1</translation>
    </message>
    <message>
        <source>a team exchanges at most two pairs</source>
        <translation>um time troca no máximo dois pares</translation>
    </message>
    <message>
        <source>a pair holds two hands</source>
        <translation>um par tem duas mãos</translation>
    </message>
    <message>
        <source>hands are tied, so both teams must swap or pass first</source>
        <translation>há mãos empatadas: antes, os dois times devem trocar ou passar</translation>
    </message>
    <message>
        <source>this team has already shown its hands</source>
        <translation>este time já mostrou as mãos</translation>
    </message>
    <message>
        <source>a swap needs a reveal with a tied hand</source>
        <translation>uma troca exige uma mão revelada em empate</translation>
    </message>
    <message>
        <source>this team has already swapped or passed</source>
        <translation>este time já trocou ou passou</translation>
    </message>
    <message>
        <source>this is empty</source>
        <translation>está vazio</translation>
    </message>
    <message>
        <source>a picture&apos;s name, or a data: URL of a PNG or JPEG</source>
        <translation>o nome de uma imagem, ou uma URL data: de um PNG ou JPEG</translation>
    </message>
    <message>
        <source>more than the limit of 10,000 cards</source>
        <translation>passa do limite de 10.000 cartas</translation>
    </message>
    <message>
        <source>two columns are called %1</source>
        <translation>duas colunas se chamam %1</translation>
    </message>
    <message>
        <source>%1 is under no heading; a cell with a separator in it needs quotes</source>
        <translation>%1 não tem cabeçalho; uma célula com separador precisa de aspas</translation>
    </message>
    <message>
        <source>the column %1 is ignored</source>
        <translation>a coluna %1 é ignorada</translation>
    </message>
    <message>
        <source>column %1 has no heading, and is ignored</source>
        <translation>a coluna %1 não tem cabeçalho e é ignorada</translation>
    </message>
    <message>
        <source>this is not offered in the %1 phase</source>
        <translation>não é possível na fase %1</translation>
    </message>
    <message>
        <source>this seat has left</source>
        <translation>este lugar saiu da partida</translation>
    </message>
    <message>
        <source>there is no such seat</source>
        <translation>esse lugar não existe</translation>
    </message>
    <message>
        <source>this seat already holds a card</source>
        <translation>este lugar já tem uma carta</translation>
    </message>
    <message>
        <source>this seat holds no card</source>
        <translation>este lugar não tem carta</translation>
    </message>
    <message>
        <source>gentle mode has no red deck</source>
        <translation>o modo gentle não tem baralho vermelho</translation>
    </message>
    <message>
        <source>in extreme mode, this pawn&apos;s box does not allow that deck</source>
        <translation>no modo extreme, a casa deste peão não permite esse baralho</translation>
    </message>
    <message>
        <source>after taking back a draw, the next must be from another deck</source>
        <translation>após devolver uma carta, a próxima deve ser de outro baralho</translation>
    </message>
    <message>
        <source>that card is not among those left in the deck</source>
        <translation>essa carta não está entre as que restam no baralho</translation>
    </message>
    <message>
        <source>this seat is not owed a move</source>
        <translation>este lugar não tem movimento a fazer</translation>
    </message>
    <message>
        <source>a move is 1 to 3 boxes</source>
        <translation>um movimento é de 1 a 3 casas</translation>
    </message>
    <message>
        <source>this seat has nothing that it can take back</source>
        <translation>este lugar não tem nada a desfazer</translation>
    </message>
    <message>
        <source>this seat has no such find</source>
        <translation>este lugar não tem esse achado</translation>
    </message>
    <message>
        <source>that find is already rejected</source>
        <translation>esse achado já foi recusado</translation>
    </message>
    <message>
        <source>there are six seats already, counting any that left</source>
        <translation>já há seis lugares, contando quem saiu</translation>
    </message>
    <message>
        <source>the last seat cannot leave</source>
        <translation>o último lugar não pode sair</translation>
    </message>
    <message>
        <source>that find is not rejected</source>
        <translation>esse achado não foi recusado</translation>
    </message>
    <message>
        <source>a game has 1 to 6 seats, and this one has %1</source>
        <translation>uma partida tem de 1 a 6 lugares, e esta tem %1</translation>
    </message>
    <message>
        <source>expected one entry for each of the players</source>
        <translation>esperava-se um item para cada jogador</translation>
    </message>
    <message>
        <source>another seat has this colour</source>
        <translation>outro lugar tem esta cor</translation>
    </message>
    <message>
        <source>10 to 600, or 0 for no hourglass</source>
        <translation>de 10 a 600, ou 0 para jogar sem ampulheta</translation>
    </message>
    <message>
        <source>blank, with no number</source>
        <translation>blank, sem número</translation>
    </message>
    <message>
        <source>a curse on a number from 1 to %1</source>
        <translation>uma praga em um número de 1 a %1</translation>
    </message>
    <message>
        <source>%1 5, 10 or 15</source>
        <translation>%1 5, 10 ou 15</translation>
    </message>
    <message>
        <source>a face has 6 or 12 squares, and this one has %1</source>
        <translation>uma face tem 6 ou 12 casas, e esta tem %1</translation>
    </message>
    <message>
        <source>a cube has 6 faces, and this one has %1</source>
        <translation>um cubo tem 6 faces, e este tem %1</translation>
    </message>
    <message>
        <source>every face needs %1 squares, like the first</source>
        <translation>cada face deve ter %1 casas, como a primeira</translation>
    </message>
    <message>
        <source>a face needs exactly one curse, and this one has %1</source>
        <translation>uma face deve ter exatamente uma praga, e esta tem %1</translation>
    </message>
    <message>
        <source>a cube needs at least one treasure</source>
        <translation>um cubo precisa de ao menos um tesouro</translation>
    </message>
    <message>
        <source>a multiple of 5</source>
        <translation>um múltiplo de 5</translation>
    </message>
    <message>
        <source>horn needs a turn_limit, or its tokens would never run out</source>
        <translation>horn exige um turn_limit, ou suas fichas nunca acabariam</translation>
    </message>
    <message>
        <source>a list of at most %1</source>
        <translation>uma lista de até %1 itens</translation>
    </message>
    <message>
        <source>the game before it is not over</source>
        <translation>a partida anterior não acabou</translation>
    </message>
    <message>
        <source>hexadecimal digits</source>
        <translation>dígitos hexadecimais</translation>
    </message>
    <message>
        <source>no sides, or two at least</source>
        <translation>nenhum time, ou ao menos dois</translation>
    </message>
    <message>
        <source>a stage and its stars</source>
        <translation>uma fase e suas estrelas</translation>
    </message>
    <message>
        <source>this is a save of another game</source>
        <translation>é uma partida de outro jogo</translation>
    </message>
    <message>
        <source>a choice is due before the next throw</source>
        <translation>falta uma escolha antes do próximo lance</translation>
    </message>
    <message>
        <source>the three dice must all differ</source>
        <translation>os três dados devem ser diferentes</translation>
    </message>
    <message>
        <source>that seat cannot do this now</source>
        <translation>esse lugar não pode fazer isso agora</translation>
    </message>
    <message>
        <source>the mouse has not picked</source>
        <translation>o rato não escolheu</translation>
    </message>
    <message>
        <source>the game has 2 to 24 players</source>
        <translation>o jogo tem de 2 a 24 jogadores</translation>
    </message>
    <message>
        <source>this game has no races</source>
        <translation>este jogo não tem corridas</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB</source>
        <translation>passa do limite de %1 MB</translation>
    </message>
    <message>
        <source>Parlour keeps no such file</source>
        <translation>o Parlour não guarda um arquivo assim</translation>
    </message>
    <message>
        <source>this is not a backup of Parlour</source>
        <translation>não é um backup do Parlour</translation>
    </message>
    <message>
        <source>it has been changed or damaged since it was made</source>
        <translation>ele foi alterado ou danificado depois de criado</translation>
    </message>
    <message>
        <source>a plain square with nothing on it</source>
        <translation>uma casa vazia, sem nada em cima</translation>
    </message>
    <message>
        <source>%1 needs a turn_limit</source>
        <translation>%1 precisa de um turn_limit</translation>
    </message>
    <message>
        <source>a part of Parlour is missing: %1</source>
        <translation>falta uma parte do Parlour: %1</translation>
    </message>
    <message>
        <source>this is not a JPEG, PNG, HEIC, WebP, GIF or BMP picture</source>
        <translation>não é uma imagem JPEG, PNG, HEIC, WebP, GIF ou BMP</translation>
    </message>
    <message>
        <source>a picture can have at most 100 MB</source>
        <translation>uma imagem pode ter no máximo 100 MB</translation>
    </message>
    <message>
        <source>a picture can have at most 200 million pixels</source>
        <translation>uma imagem pode ter no máximo 200 milhões de pixels</translation>
    </message>
    <message>
        <source>more than the limit of 20,000 columns or 2 million cells</source>
        <translation>mais que o limite de 20.000 colunas ou 2 milhões de células</translation>
    </message>
    <message>
        <source>this workbook is damaged, or has a password</source>
        <translation>esta planilha está danificada ou tem senha</translation>
    </message>
    <message>
        <source>unpacked, this is larger than the limit of 64 MB</source>
        <translation>descompactado, passa do limite de 64 MB</translation>
    </message>
    <message>
        <source>Parlour cannot read this kind of file; save it as .xlsx, .ods or CSV, with no password</source>
        <translation>o Parlour não lê este tipo de arquivo; salve como .xlsx, .ods ou CSV, sem senha</translation>
    </message>
    <message>
        <source>the sheet %1 is left out, as only the first is read</source>
        <translation>a aba %1 fica de fora, pois só a primeira é lida</translation>
    </message>
    <message>
        <source>line %1 is left out, as it is above the headings</source>
        <translation>a linha %1 fica de fora, pois está acima dos títulos</translation>
    </message>
    <message>
        <source>%1 is taken for a heading</source>
        <translation>%1 é tomado como título</translation>
    </message>
    <message>
        <source>column %1 is ignored, as an earlier one has the levels</source>
        <translation>a coluna %1 é ignorada, pois uma anterior tem os níveis</translation>
    </message>
    <message>
        <source>column %1 is taken for the things to find</source>
        <translation>a coluna %1 é tomada como as coisas a achar</translation>
    </message>
    <message>
        <source>column %1 is taken for their levels</source>
        <translation>a coluna %1 é tomada como os níveis delas</translation>
    </message>
    <message>
        <source>there is nothing in it</source>
        <translation>não há nada nele</translation>
    </message>
    <message>
        <source>a card has one or two features, and this one has %1</source>
        <translation>uma carta tem uma ou duas características, e esta tem %1</translation>
    </message>
    <message>
        <source>that deck has no cards</source>
        <translation>esse baralho não tem cartas</translation>
    </message>
    <message>
        <source>that set needs at least 7 cards in each deck that it has</source>
        <translation>esse conjunto precisa de pelo menos 7 cartas em cada baralho que tem</translation>
    </message>
    <message>
        <source>a game needs at least 7 cards, and this one has %1</source>
        <translation>um jogo precisa de pelo menos 7 cartas, e este tem %1</translation>
    </message>
    <message>
        <source>a gentle game needs at least 7 cards that are not red</source>
        <translation>um jogo leve precisa de pelo menos 7 cartas que não sejam vermelhas</translation>
    </message>
    <message>
        <source>line %1 is taken for easy, as %2 is no level</source>
        <translation>a linha %1 é tomada como fácil, pois %2 não é um nível</translation>
    </message>
    <message>
        <source>line %1 is left out: %2</source>
        <translation>a linha %1 fica de fora: %2</translation>
    </message>
    <message>
        <source>%1 has more than 200 characters</source>
        <translation>%1 tem mais de 200 caracteres</translation>
    </message>
    <message>
        <source>an example on line %1 is left out: %2</source>
        <translation>um exemplo da linha %1 fica de fora: %2</translation>
    </message>
    <message>
        <source>the free square on line %1 is left out</source>
        <translation>a casa livre da linha %1 fica de fora</translation>
    </message>
    <message>
        <source>it names nothing to find</source>
        <translation>não diz nada para achar</translation>
    </message>
</context>
<context>
    <name>DataFolder</name>
    <message>
        <source>the folder is read-only, or its disk is full</source>
        <translation>a pasta é só de leitura, ou o disco está cheio</translation>
    </message>
    <message>
        <source>another Parlour window has it open</source>
        <translation>outra janela do Parlour está com ela aberta</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Type here: %1</source>
        <translation>Digite aqui: %1</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Offline. Looking for the laptop…</source>
        <translation>Sem conexão. Buscando o notebook…</translation>
    </message>
    <message>
        <source>Room code, as on the laptop</source>
        <translation>Código da sala, como no notebook</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Your name, if you like</source>
        <translation>Seu nome, se quiser</translation>
    </message>
    <message>
        <source>The game had moved on, so that tap did not count.</source>
        <translation>O jogo já tinha avançado: esse toque não valeu.</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Never dealt</source>
        <translation>Excluída</translation>
    </message>
    <message>
        <source>%1, %2 min</source>
        <translation>%1, %2 min</translation>
    </message>
    <message>
        <source>Champion of the night</source>
        <translation>Campeão da noite</translation>
    </message>
    <message numerus="yes">
        <source>%n points, and nobody has more</source>
        <translation>
            <numerusform>%n ponto, e ninguém tem mais</numerusform>
            <numerusform>%n pontos, e ninguém tem mais</numerusform>
        </translation>
    </message>
    <message>
        <source>Fastest find</source>
        <translation>Achado mais rápido</translation>
    </message>
    <message>
        <source>Quick finder</source>
        <translation>Olho vivo</translation>
    </message>
    <message numerus="yes">
        <source>A find in %n seconds</source>
        <translation>
            <numerusform>Achou em %n segundo</numerusform>
            <numerusform>Achou em %n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Best comeback</source>
        <translation>Melhor virada</translation>
    </message>
    <message>
        <source>Never say die</source>
        <translation>Nunca desiste</translation>
    </message>
    <message numerus="yes">
        <source>Won from %n rounds behind</source>
        <translation>
            <numerusform>Virou de %n rodada atrás</numerusform>
            <numerusform>Virou de %n rodadas atrás</numerusform>
        </translation>
    </message>
    <message>
        <source>Strongest finish</source>
        <translation>Melhor chegada</translation>
    </message>
    <message>
        <source>Late charger</source>
        <translation>Reta final</translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places in a race</source>
        <translation>
            <numerusform>Subiu %n posição na corrida</numerusform>
            <numerusform>Subiu %n posições na corrida</numerusform>
        </translation>
    </message>
    <message>
        <source>Best decision</source>
        <translation>Melhor decisão</translation>
    </message>
    <message>
        <source>Cool head</source>
        <translation>Sangue-frio</translation>
    </message>
    <message>
        <source>Luckiest dice</source>
        <translation>Mais sorte no dado</translation>
    </message>
    <message>
        <source>Friend of the dice</source>
        <translation>Amigo dos dados</translation>
    </message>
    <message>
        <source>Fullest arms</source>
        <translation>Braços cheios</translation>
    </message>
    <message>
        <source>Keen hunter</source>
        <translation>Bom faro</translation>
    </message>
    <message numerus="yes">
        <source>%n finds in one hunt</source>
        <translation>
            <numerusform>%n achado numa busca</numerusform>
            <numerusform>%n achados numa busca</numerusform>
        </translation>
    </message>
    <message>
        <source>Quickest win</source>
        <translation>Vitória mais rápida</translation>
    </message>
    <message>
        <source>Quick off the mark</source>
        <translation>Feito um raio</translation>
    </message>
    <message numerus="yes">
        <source>Won at dice in %n turns</source>
        <translation>
            <numerusform>Venceu nos dados em %n turno</numerusform>
            <numerusform>Venceu nos dados em %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Boa companhia</translation>
    </message>
    <message>
        <source>Came to the party</source>
        <translation>Veio à festa</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date, in Qt’s notation</comment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n ponto</numerusform>
            <numerusform>%n pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Noite de jogos</translation>
    </message>
    <message>
        <source>Place %1 of %2. Points: %3</source>
        <translation>%1º lugar de %2. Pontos: %3</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>Plaft!</translation>
    </message>
    <message>
        <source>Got you!</source>
        <translation>Peguei!</translation>
    </message>
    <message>
        <source>Bonk!</source>
        <translation>Pof!</translation>
    </message>
    <message>
        <source>Catch the mouse before it eats %1.</source>
        <translation>Pegue o rato antes que ele coma %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n cheeses</source>
        <comment>to be eaten</comment>
        <translation>
            <numerusform>%n queijo</numerusform>
            <numerusform>%n queijos</numerusform>
        </translation>
    </message>
    <message>
        <source>Tokens: %1.</source>
        <translation>Fichas: %1.</translation>
    </message>
    <message>
        <source>The house</source>
        <translation>A casa</translation>
    </message>
    <message>
        <source>Chase the mice through eight rooms, with three lives. Each win earns you a charm.</source>
        <translation>Cace os ratos por oito salas, com três vidas. Cada vitória dá um amuleto.</translation>
    </message>
    <message>
        <source>Porch</source>
        <translation>Varanda</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>Quartinho</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>Banheiro</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Sótão</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Olhar feio</translation>
    </message>
    <message>
        <source>Grudge</source>
        <translation>Rancor</translation>
    </message>
    <message>
        <source>Big belly</source>
        <translation>Barrigão</translation>
    </message>
    <message>
        <source>The mouse needs one more cheese to win.</source>
        <translation>O rato precisa de um queijo a mais para vencer.</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Guizo</translation>
    </message>
    <message>
        <source>One more token in every room.</source>
        <translation>Uma ficha a mais em cada sala.</translation>
    </message>
    <message>
        <source>Catnip</source>
        <translation>Catnip</translation>
    </message>
    <message>
        <source>Nap</source>
        <translation>Soneca</translation>
    </message>
    <message>
        <source>The mouse needs two more cheeses, but you have one token fewer.</source>
        <translation>O rato precisa de mais dois queijos, mas você perde uma ficha.</translation>
    </message>
    <message>
        <source>Long paws</source>
        <translation>Patas longas</translation>
    </message>
    <message>
        <source>You also catch a mouse on the square ahead of you.</source>
        <translation>Você também pega o rato na casa à sua frente.</translation>
    </message>
    <message>
        <source>Snake eyes</source>
        <translation>Hipnose</translation>
    </message>
    <message>
        <source>Doubles as first thrown freeze the mouse.</source>
        <translation>Dados iguais de primeira congelam o rato.</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>A trap holds the mouse for two moves.</source>
        <translation>A ratoeira prende o rato por duas jogadas.</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>You catch a trapped mouse just by passing it.</source>
        <translation>Para pegar um rato na ratoeira, basta passar por ele.</translation>
    </message>
    <message>
        <source>Slim</source>
        <translation>Magro</translation>
    </message>
    <message>
        <source>You fit in mouseholes, and catch a mouse in one just by passing it.</source>
        <translation>Você cabe nas tocas, e nelas pega o rato só de passar.</translation>
    </message>
    <message>
        <source>Ball of yarn</source>
        <translation>Novelo</translation>
    </message>
    <message>
        <source>Mousetrap</source>
        <translation>Ratoeira</translation>
    </message>
    <message>
        <source>Cheese cover</source>
        <translation>Queijeira</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Tábuas</translation>
    </message>
    <message>
        <source>Twitch</source>
        <translation>Faísca</translation>
    </message>
    <message>
        <source>You must land on Twitch. Twitch landing on you is no catch.</source>
        <translation>Você tem de cair no Faísca. Se ele cair em você, não vale.</translation>
    </message>
    <message>
        <source>Granny Crumb</source>
        <translation>Vovó Migalha</translation>
    </message>
    <message>
        <source>Granny Crumb keeps a cheese in every mousehole.</source>
        <translation>A Vovó Migalha guarda um queijo em cada toca.</translation>
    </message>
    <message>
        <source>The Duchess</source>
        <translation>A Duquesa</translation>
    </message>
    <message>
        <source>The Mouse King</source>
        <translation>O Rei Rato</translation>
    </message>
    <message>
        <source>Be the cat. Catch the mouse.</source>
        <translation>Seja o gato. Pegue o rato.</translation>
    </message>
    <message>
        <source>Alone, or a crowd</source>
        <translation>Solo ou em turma</translation>
    </message>
    <message>
        <source>1 min</source>
        <translation>1 min</translation>
    </message>
    <message>
        <source>Throws that catch the mouse here: %1 in 36.</source>
        <translation>Lances que pegam o rato aqui: %1 em 36.</translation>
    </message>
    <message>
        <source>Throws that give it its last cheese here: %1 in 36.</source>
        <translation>Lances que dão a ele o último queijo aqui: %1 em 36.</translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation>O bote</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Vazia</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Queijo</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Toca</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Ratoeira</translation>
    </message>
    <message>
        <source>Pick a kind, then click or drag on the ring, or use the arrows and Enter.</source>
        <translation>Escolha um tipo e clique ou arraste no anel, ou use as setas e Enter.</translation>
    </message>
    <message>
        <source>%1 squares</source>
        <translation>%1 casas</translation>
    </message>
    <message>
        <source>The cat wins %1</source>
        <translation>O gato vence: %1</translation>
    </message>
    <message>
        <source>Square %1: %2</source>
        <translation>Casa %1: %2</translation>
    </message>
    <message>
        <source>Cut out the pieces. You also need a dark die for the cat and a light one for the mouse.</source>
        <translation>Recorte as peças. Pegue também um dado escuro para o gato e um claro para o rato.</translation>
    </message>
    <message>
        <source>New ring</source>
        <translation>Novo anel</translation>
    </message>
    <message>
        <source>My ring</source>
        <translation>Meu anel</translation>
    </message>
    <message>
        <source>The classic ring</source>
        <translation>O anel clássico</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Rato</translation>
    </message>
    <message>
        <source>You are the cat. Land on the mouse, or let it run into you, before it eats %1.</source>
        <translation>Você é o gato. Caia no rato, ou deixe-o cair em você, antes que ele coma %1.</translation>
    </message>
    <message>
        <source>You are the cat. Land on the mouse before it eats %1.</source>
        <translation>Você é o gato. Caia no rato antes que ele coma %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n throws in 36 catch it.</source>
        <translation>
            <numerusform>%n lance em 36 pega o rato.</numerusform>
            <numerusform>%n lances em 36 pegam o rato.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One more cheese, and you lose: %n throws in 36 feed it.</source>
        <translation>
            <numerusform>Mais um queijo e você perde: %n lance em 36 o alimenta.</numerusform>
            <numerusform>Mais um queijo e você perde: %n lances em 36 o alimentam.</numerusform>
        </translation>
    </message>
    <message>
        <source>No throw can catch it yet.</source>
        <translation>Nenhum lance o pega ainda.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lançar</translation>
    </message>
    <message>
        <source>more cheese, and you lose</source>
        <translation>queijo a mais, e já era</translation>
    </message>
    <message>
        <source>more cheeses, and you lose</source>
        <translation>queijos a mais, e já era</translation>
    </message>
    <message>
        <source>cheese to spare</source>
        <translation>queijo de folga</translation>
    </message>
    <message>
        <source>cheeses to spare</source>
        <translation>queijos de folga</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>Pegou!</translation>
    </message>
    <message>
        <source>It got away</source>
        <translation>Ele fugiu</translation>
    </message>
    <message>
        <source>You back off a hole.</source>
        <translation>Você recua da toca.</translation>
    </message>
    <message>
        <source>The mouse is stuck in the glue.</source>
        <translation>O rato está grudado na cola.</translation>
    </message>
    <message>
        <source>The mouse spent its move getting out of the trap.</source>
        <translation>O rato gastou a jogada para sair da ratoeira.</translation>
    </message>
    <message>
        <source>The mouse ran %1, into a mousehole.</source>
        <translation>O rato correu %1, para uma toca.</translation>
    </message>
    <message>
        <source>The mouse ran %1.</source>
        <translation>O rato correu %1.</translation>
    </message>
    <message>
        <source>Doubles: the mouse froze.</source>
        <translation>Dados iguais: o rato congelou.</translation>
    </message>
    <message>
        <source>The mouse ran %1, and dared not eat under your glare.</source>
        <translation>O rato correu %1 e, sob o seu olhar, não ousou comer.</translation>
    </message>
    <message>
        <source>The mouse ran %1, into a trap! It misses two moves.</source>
        <translation>O rato correu %1 e caiu na ratoeira! Perde duas jogadas.</translation>
    </message>
    <message>
        <source>The mouse ran %1, into a trap! It misses a move.</source>
        <translation>O rato correu %1, na ratoeira! Perde uma jogada.</translation>
    </message>
    <message>
        <source>The mouse ran %1 and ate its last cheese before the cat could move.</source>
        <translation>O rato correu %1 e comeu o último queijo antes de o gato se mexer.</translation>
    </message>
    <message>
        <source>The mouse ran %1 and found a cheese.</source>
        <translation>O rato correu %1 e achou um queijo.</translation>
    </message>
    <message>
        <source>Its long paws reached one further.</source>
        <translation>As patas longas alcançaram uma casa a mais.</translation>
    </message>
    <message>
        <source>The cat went %1.</source>
        <translation>O gato andou %1.</translation>
    </message>
    <message>
        <source>The cat went %1, met a mousehole and backed off two.</source>
        <translation>O gato andou %1, achou uma toca e recuou duas.</translation>
    </message>
    <message>
        <source>The mouse ran %1, straight into the cat!</source>
        <translation>O rato correu %1, direto para o gato!</translation>
    </message>
    <message>
        <source>Right onto the mouse!</source>
        <translation>Bem em cima do rato!</translation>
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
        <translation>Você perdeu: o rato se fartou em %1.</translation>
    </message>
    <message>
        <source>It ran right into you. You win in %1.</source>
        <translation>Ele trombou em você. Vitória em %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n cheeses</source>
        <comment>to spare</comment>
        <translation>
            <numerusform>%n queijo</numerusform>
            <numerusform>%n queijos</numerusform>
        </translation>
    </message>
    <message>
        <source>You win in %1, with %2 to spare.</source>
        <translation>Vitória em %1, com %2 de folga.</translation>
    </message>
    <message numerus="yes">
        <source>%n cheeses</source>
        <translation>
            <numerusform>%n queijo</numerusform>
            <numerusform>%n queijos</numerusform>
        </translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Jogar com</translation>
    </message>
    <message>
        <source>the classic ring</source>
        <translation>o anel clássico</translation>
    </message>
    <message>
        <source>The mouse wins with</source>
        <translation>O rato vence com</translation>
    </message>
    <message>
        <source>A mouse that lands on the cat</source>
        <translation>O rato que cai no gato</translation>
    </message>
    <message>
        <source>is caught</source>
        <translation>é pego</translation>
    </message>
    <message>
        <source>is safe</source>
        <translation>escapa</translation>
    </message>
    <message>
        <source>A cheese square feeds the mouse</source>
        <translation>Um queijo alimenta o rato</translation>
    </message>
    <message>
        <source>every time</source>
        <translation>toda vez</translation>
    </message>
    <message>
        <source>only once</source>
        <translation>só uma vez</translation>
    </message>
    <message>
        <source>How to play ONE</source>
        <translation>Como jogar ONE</translation>
    </message>
    <message>
        <source>You are the cat. You and the mouse chase each other clockwise round a ring that has no end.</source>
        <translation>Você é o gato. Você e o rato se perseguem em sentido horário, num anel sem fim.</translation>
    </message>
    <message>
        <source>Throw both dice</source>
        <translation>Lance os dados</translation>
    </message>
    <message>
        <source>Press Space, or flick them. The black die moves the cat, and the white die moves the mouse.</source>
        <translation>Aperte Espaço, ou arremesse-os. O dado preto move o gato, e o branco, o rato.</translation>
    </message>
    <message>
        <source>The dark die moves the cat, and the light die moves the mouse.</source>
        <translation>O dado escuro move o gato, e o claro, o rato.</translation>
    </message>
    <message>
        <source>Catch the mouse</source>
        <translation>Pegue o rato</translation>
    </message>
    <message>
        <source>You win if you land on the mouse, and also if it lands on you.</source>
        <translation>Você vence se cair no rato, e também se ele cair em você.</translation>
    </message>
    <message>
        <source>The mouse scores one each time it lands here. At six cheeses, you lose.</source>
        <translation>O rato marca um ponto sempre que cai aqui. Com seis queijos, você perde.</translation>
    </message>
    <message>
        <source>Mousehole</source>
        <translation>Toca</translation>
    </message>
    <message>
        <source>Only the mouse fits. If you land here, you go back two squares.</source>
        <translation>Só o rato cabe. Se você cair aqui, volta duas casas.</translation>
    </message>
    <message>
        <source>A mouse that lands here misses its next move. Now is your chance.</source>
        <translation>O rato que cai aqui perde a próxima jogada. É a sua chance.</translation>
    </message>
    <message>
        <source>Start where you like</source>
        <translation>Comece onde quiser</translation>
    </message>
    <message>
        <source>Before the first throw, drag either piece, or move them with the arrow keys.</source>
        <translation>Antes do primeiro lance, arraste as peças ou mova-as com as setas.</translation>
    </message>
    <message>
        <source>Put the pieces opposite each other, or anywhere else.</source>
        <translation>Ponha as peças em lados opostos, ou onde preferir.</translation>
    </message>
    <message>
        <source>Parlour’s rulings</source>
        <translation>As decisões do Parlour</translation>
    </message>
    <message>
        <source>The first page is the game’s own rules. These are the details that Parlour had to settle.</source>
        <translation>A primeira página traz as regras do jogo. Estes são os detalhes que o Parlour teve de decidir.</translation>
    </message>
    <message>
        <source>The mouse moves first</source>
        <translation>O rato anda primeiro</translation>
    </message>
    <message>
        <source>If it lands on you, it is caught before it can eat. Its last cheese ends the round before you move.</source>
        <translation>Se cair em você, é pego antes de comer. O último queijo dele encerra a partida antes de você andar.</translation>
    </message>
    <message>
        <source>The cat always moves</source>
        <translation>O gato sempre anda</translation>
    </message>
    <message>
        <source>You move even while the mouse is trapped, and backing off a mousehole can land you on it.</source>
        <translation>Você anda mesmo com o rato preso, e pode cair nele ao recuar de uma toca.</translation>
    </message>
    <message>
        <source>Only landing counts</source>
        <translation>Só vale onde você para</translation>
    </message>
    <message>
        <source>Passing a square or a piece does nothing. Cheese never runs out, and cheese and traps ignore you.</source>
        <translation>Passar por uma casa ou peça não faz nada. O queijo nunca acaba, e queijos e ratoeiras ignoram você.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Na largada</translation>
    </message>
    <message>
        <source>The pieces start apart, and the cat not on a mousehole. A starting square has no effect.</source>
        <translation>As peças começam separadas, e o gato fora das tocas. A casa inicial não tem efeito.</translation>
    </message>
    <message>
        <source>won by %1</source>
        <translation>venceu por %1</translation>
    </message>
    <message>
        <source>Quadropus tournament</source>
        <translation>Torneio de Quadropus</translation>
    </message>
    <message>
        <source>1–4 players</source>
        <translation>1–4 jogadores</translation>
    </message>
    <message>
        <source>5 min</source>
        <translation>5 min</translation>
    </message>
    <message>
        <source>In Quadropus, phones hold secret hands.</source>
        <translation>No Quadropus, o celular guarda as mãos secretas.</translation>
    </message>
    <message>
        <source>Let me pick instead</source>
        <translation>Eu escolho</translation>
    </message>
    <message>
        <source>Swap these</source>
        <translation>Trocar estas</translation>
    </message>
    <message>
        <source>%1, upper hands</source>
        <translation>%1, mãos altas</translation>
    </message>
    <message>
        <source>%1, lower hands</source>
        <translation>%1, mãos baixas</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>Esperando o %1.</translation>
    </message>
    <message>
        <source>Waiting for your partner.</source>
        <translation>Esperando sua dupla.</translation>
    </message>
    <message>
        <source>Your partner is ready. Pick a symbol for each hand.</source>
        <translation>Sua dupla já escolheu. Escolha um símbolo para cada mão.</translation>
    </message>
    <message>
        <source>Pick a symbol for each hand.</source>
        <translation>Escolha um símbolo para cada mão.</translation>
    </message>
    <message>
        <source>A card for each team.</source>
        <translation>Um cartão por time.</translation>
    </message>
    <message>
        <source>Each of your hands meets the same hand of the other team. On a tie, you may swap that hand’s symbol with another of yours.</source>
        <translation>Cada mão sua enfrenta a mesma mão do outro time. No empate, você pode trocar o símbolo dessa mão por outro dos seus.</translation>
    </message>
    <message>
        <source>A card of the gestures for each team, and the rules on one page.</source>
        <translation>Um cartão de gestos por time, e as regras em uma página.</translation>
    </message>
    <message>
        <source>Swap %1 with which hand?</source>
        <translation>Trocar %1 com qual mão?</translation>
    </message>
    <message>
        <source>Swap %1 with which tied hand?</source>
        <translation>Trocar %1 com qual mão empatada?</translation>
    </message>
    <message>
        <source>%1 win the match, %2–%3!</source>
        <translation>%1 vencem a partida, %2–%3!</translation>
    </message>
    <message>
        <source>%1 wins the match, %2–%3!</source>
        <translation>%1 vence a partida, %2–%3!</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Not yet! %1 has picked half a swap.</source>
        <translation>Ainda não! O %1 só fez meia troca.</translation>
    </message>
    <message>
        <source>Both teams are in.</source>
        <translation>Os times estão prontos.</translation>
    </message>
    <message>
        <source>A tie! A team that picks nothing keeps its hands.</source>
        <translation>Empate! Quem não escolhe mantém as mãos.</translation>
    </message>
    <message>
        <source>A tie! Each team may swap a tied hand with another.</source>
        <translation>Empate! Cada time pode trocar uma mão empatada por outra.</translation>
    </message>
    <message>
        <source>Keep and reveal</source>
        <translation>Manter e revelar</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>team</comment>
        <translation>Vermelho</translation>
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
        <translation>Talismã</translation>
    </message>
    <message>
        <source>Real arms</source>
        <translation>Braços reais</translation>
    </message>
    <message>
        <source>One keyboard</source>
        <translation>Um teclado</translation>
    </message>
    <message>
        <source>The Beginner</source>
        <translation>O Novato</translation>
    </message>
    <message>
        <source>The Reader</source>
        <translation>A Raposa</translation>
    </message>
    <message>
        <source>The Oracle</source>
        <translation>O Oráculo</translation>
    </message>
    <message>
        <source>Four people stand up. The laptop is the referee.</source>
        <translation>Quatro pessoas de pé. O notebook é o juiz.</translation>
    </message>
    <message>
        <source>Two to four people choose in secret.</source>
        <translation>De duas a quatro pessoas escolhem em segredo.</translation>
    </message>
    <message>
        <source>Has habits. Find them, and punish them.</source>
        <translation>Tem manias. Descubra quais e aproveite.</translation>
    </message>
    <message>
        <source>Learns your habits, and remembers them in a rematch.</source>
        <translation>Aprende suas manias e se lembra delas na revanche.</translation>
    </message>
    <message>
        <source>Plays perfectly. Only luck can beat it.</source>
        <translation>Joga com perfeição. Só a sorte o vence.</translation>
    </message>
    <message>
        <source>Upper right</source>
        <translation>Direita alta</translation>
    </message>
    <message>
        <source>Upper left</source>
        <translation>Esquerda alta</translation>
    </message>
    <message>
        <source>Lower right</source>
        <translation>Direita baixa</translation>
    </message>
    <message>
        <source>Lower left</source>
        <translation>Esquerda baixa</translation>
    </message>
    <message>
        <source>beats %1</source>
        <translation>vence %1</translation>
    </message>
    <message>
        <source>beats %1 and %2</source>
        <translation>vence %1 e %2</translation>
    </message>
    <message>
        <source>%1 beats %2</source>
        <translation>%1 vence %2</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Neither wins</source>
        <translation>Ninguém vence</translation>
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
        <translation>%1 com %2</translation>
    </message>
    <message>
        <source>Keep all four</source>
        <translation>Manter todas</translation>
    </message>
    <message>
        <source>Swap %1</source>
        <translation>Trocar %1</translation>
    </message>
    <message>
        <source>%1 takes the round, %2.</source>
        <translation>O %1 leva a rodada, %2.</translation>
    </message>
    <message>
        <source>A drawn round, %1.</source>
        <translation>Rodada empatada, %1.</translation>
    </message>
    <message>
        <source>Both teams swapped.</source>
        <translation>Os dois times trocaram.</translation>
    </message>
    <message>
        <source>%1 swapped.</source>
        <translation>O %1 trocou.</translation>
    </message>
    <message>
        <source>%1: keep, or swap?</source>
        <translation>%1: mantém ou troca?</translation>
    </message>
    <message>
        <source>To start again, press Keep.</source>
        <translation>Para recomeçar, aperte Manter todas.</translation>
    </message>
    <message>
        <source>%1: half a swap</source>
        <translation>%1: meia troca</translation>
    </message>
    <message>
        <source>A swap takes two hands, one of them tied.</source>
        <translation>A troca pede duas mãos, uma empatada.</translation>
    </message>
    <message>
        <source>%1 has chosen.</source>
        <translation>O %1 escolheu.</translation>
    </message>
    <message>
        <source>This tie allows two pairs.</source>
        <translation>Este empate permite dois pares.</translation>
    </message>
    <message>
        <source>To swap in secret, press the keys of two hands, one of them tied.</source>
        <translation>Para trocar em segredo, aperte as teclas de duas mãos, uma empatada.</translation>
    </message>
    <message>
        <source>To bluff, press one key twice.</source>
        <translation>Para blefar, repita uma tecla.</translation>
    </message>
    <message>
        <source>Pick it again to put it back.</source>
        <translation>Escolha-a de novo para desfazer.</translation>
    </message>
    <message>
        <source>To swap, pick two hands above. One of them must be tied.</source>
        <translation>Para trocar, escolha duas mãos acima. Uma deve estar empatada.</translation>
    </message>
    <message>
        <source>You may swap the other two as well.</source>
        <translation>Você pode trocar as outras duas também.</translation>
    </message>
    <message>
        <source>A tie, but you have nothing to swap.</source>
        <translation>Empate, mas você não tem o que trocar.</translation>
    </message>
    <message>
        <source>Your team has chosen.</source>
        <translation>Seu time escolheu.</translation>
    </message>
    <message>
        <source>Your partner is picking the swap.</source>
        <translation>Sua dupla está escolhendo a troca.</translation>
    </message>
    <message>
        <source>A tie! Tap two hands to swap, one of them tied.</source>
        <translation>Empate! Toque em duas mãos para trocar, uma empatada.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Outra rodada</translation>
    </message>
    <message>
        <source>A tie! Whisper your swap, and make it on the count.</source>
        <translation>Empate! Cochichem a troca e façam no fim da contagem.</translation>
    </message>
    <message>
        <source>Agree on your four symbols.</source>
        <translation>Combinem os quatro símbolos.</translation>
    </message>
    <message>
        <source>Count down</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>Enter any swap that was made.</source>
        <translation>Informe as trocas feitas.</translation>
    </message>
    <message>
        <source>Hold still! Enter what the eight hands show.</source>
        <translation>Parados! Informe o que as oito mãos mostram.</translation>
    </message>
    <message>
        <source>Score it</source>
        <translation>Pontuar</translation>
    </message>
    <message>
        <source>Choose in secret: a key for each hand, or a phone.</source>
        <translation>Escolham em segredo: uma tecla por mão, ou um celular.</translation>
    </message>
    <message>
        <source>Pick a symbol for each of your four hands.</source>
        <translation>Escolha um símbolo para cada uma das quatro mãos.</translation>
    </message>
    <message>
        <source>%1 It %2.</source>
        <translation>%1 Este símbolo %2.</translation>
    </message>
    <message>
        <source>How to play Quadropus</source>
        <translation>Como jogar Quadropus</translation>
    </message>
    <message>
        <source>Become a Quadropus</source>
        <translation>Virem um Quadropus</translation>
    </message>
    <message>
        <source>Stand one behind the other. The rear player reaches round to show the two lower hands.</source>
        <translation>Fiquem um atrás do outro. Quem está atrás estica os braços e mostra as duas mãos baixas.</translation>
    </message>
    <message>
        <source>Like meets like</source>
        <translation>Mão contra mão</translation>
    </message>
    <message>
        <source>Your own upper right meets their own upper right, and so on. On a tie, each team may swap that hand’s symbol with another of its own.</source>
        <translation>A sua direita alta enfrenta a direita alta deles, e assim por diante. No empate, cada time pode trocar esse símbolo por outro dos seus.</translation>
    </message>
    <message>
        <source>A flat palm, facing forward.</source>
        <translation>A palma aberta, para a frente.</translation>
    </message>
    <message>
        <source>A fist.</source>
        <translation>Um punho.</translation>
    </message>
    <message>
        <source>A flat hand, edge on, as for a chop.</source>
        <translation>A mão reta, de lado, como num golpe.</translation>
    </message>
    <message>
        <source>Crossed fingers.</source>
        <translation>Dedos cruzados.</translation>
    </message>
    <message>
        <source>One swap step, in secret</source>
        <translation>Uma só troca, em segredo</translation>
    </message>
    <message>
        <source>Both teams choose, then reveal together. Keep your hands, or swap one or two separate pairs, each with a tied hand in it.</source>
        <translation>Os times escolhem e revelam juntos. Mantenham as mãos, ou troquem um ou dois pares distintos, cada um com uma mão empatada.</translation>
    </message>
    <message>
        <source>Ties that remain</source>
        <translation>Empates que ficam</translation>
    </message>
    <message>
        <source>Hands that tie after the swap score for nobody. If both teams win as many hands, the round is drawn.</source>
        <translation>Mãos empatadas após a troca não contam. Se os times vencem o mesmo número de mãos, a rodada empata.</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>A partida</translation>
    </message>
    <message>
        <source>The first team to take three rounds wins, unless you choose another length.</source>
        <translation>Vence quem levar três rodadas primeiro, a menos que escolham outra duração.</translation>
    </message>
    <message>
        <source>Balanced symbols</source>
        <translation>Símbolos parelhos</translation>
    </message>
    <message>
        <source>Perfect play never needs Sword. With this house rule, each symbol beats just one other.</source>
        <translation>O jogo perfeito nunca usa a Espada. Com esta regra da casa, cada símbolo vence só um outro.</translation>
    </message>
    <message>
        <source>At the keyboard</source>
        <translation>No teclado</translation>
    </message>
    <message>
        <source>Four keys fill your four hands, from the top. After a tie, they pick the hands to swap. Hide your fingers.</source>
        <translation>Quatro teclas preenchem as quatro mãos, de cima para baixo. No empate, escolhem as da troca. Esconda os dedos.</translation>
    </message>
    <message>
        <source>The computer never peeks</source>
        <translation>O computador não espia</translation>
    </message>
    <message>
        <source>It knows only what has been revealed, just as you do.</source>
        <translation>Ele só sabe o que foi revelado, assim como você.</translation>
    </message>
    <message>
        <source>starts with %1</source>
        <translation>começa com %1</translation>
    </message>
    <message>
        <source>letters, properties and colours</source>
        <translation>letras, propriedades e cores</translation>
    </message>
    <message>
        <source>pictures only, for young children</source>
        <translation>só figuras, para os pequenos</translation>
    </message>
    <message>
        <source>for a garden or park</source>
        <translation>para o jardim ou o parque</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Livre</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Leve</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Extremo</translation>
    </message>
    <message>
        <source>Draw a card, run and fetch something that fits it, and draw again. Everyone plays at once, and every object is judged at the end.</source>
        <translation>Tire uma carta, corra para buscar algo que sirva e tire outra. Todos jogam juntos, e cada objeto é julgado no fim.</translation>
    </message>
    <message>
        <source>Run and find it, all over the house.</source>
        <translation>Corra e procure pela casa toda.</translation>
    </message>
    <message>
        <source>1–12 players</source>
        <translation>1–12 jogadores</translation>
    </message>
    <message>
        <source>20 min</source>
        <translation>20 min</translation>
    </message>
    <message>
        <source>In Soqquadro, phones hold cards.</source>
        <translation>No Soqquadro, o celular guarda as cartas.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Andar %1</translation>
    </message>
    <message>
        <source>Found it!</source>
        <translation>Achei!</translation>
    </message>
    <message>
        <source>Another number</source>
        <translation>Outro número</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descarte</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Ops</translation>
    </message>
    <message>
        <source>Run! First back with it wins.</source>
        <translation>Corra! Vence quem voltar primeiro.</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>The search has stopped.</source>
        <translation>A busca parou.</translation>
    </message>
    <message>
        <source>Challenge!
Back to the table!</source>
        <translation>Desafio!
Todos à mesa!</translation>
    </message>
    <message>
        <source>%1 wins the challenge.</source>
        <translation>%1 vence o desafio.</translation>
    </message>
    <message>
        <source>%1 win the challenge.</source>
        <translation>%1 vencem o desafio.</translation>
    </message>
    <message>
        <source>Time’s up</source>
        <translation>Fim do tempo</translation>
    </message>
    <message>
        <source>The search is over. Bring your finds to the laptop.</source>
        <translation>A busca acabou. Traga seus achados até o notebook.</translation>
    </message>
    <message>
        <source>The game is over. You finish on box %1.</source>
        <translation>A partida acabou. Você termina na casa %1.</translation>
    </message>
    <message>
        <source>You have left this game.</source>
        <translation>Você saiu desta partida.</translation>
    </message>
    <message>
        <source>You are in the next game.</source>
        <translation>Você joga a próxima partida.</translation>
    </message>
    <message>
        <source>You join when the search resumes.</source>
        <translation>Você entra quando a busca voltar.</translation>
    </message>
    <message>
        <source>Ready. Your cards will come here.</source>
        <translation>Pronto. Suas cartas virão aqui.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>start</source>
        <translation>início</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>casa %1</translation>
    </message>
    <message>
        <source>Oops, wrong key</source>
        <translation>Ops, tecla errada</translation>
    </message>
    <message>
        <source>Seat %1 of 6</source>
        <translation>Lugar %1 de 6</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Achei</translation>
    </message>
    <message>
        <source>Print on both sides, flipping on the long edge, and cut along the marks.</source>
        <translation>Imprima frente e verso, virando na borda longa, e corte nas marcas.</translation>
    </message>
    <message>
        <source>The coloured side, for the Extreme game.</source>
        <translation>O lado colorido, para o modo Extremo.</translation>
    </message>
    <message>
        <source>The white side. Cut out the pawns, or use any six small things.</source>
        <translation>O lado branco. Recorte os peões, ou use seis objetos pequenos.</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Novo baralho</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>Meu baralho</translation>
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
        <translation>Cartas de jardim</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarelo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Roxo</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Branco</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Time %1</translation>
    </message>
    <message>
        <source>%1 is back. Does it fit?</source>
        <translation>%1 voltou. Serve?</translation>
    </message>
    <message>
        <source>%1 are back. Does it fit?</source>
        <translation>%1 voltaram. Serve?</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 vence!</translation>
    </message>
    <message>
        <source>%1 win!</source>
        <translation>%1 vencem!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1 vencem juntos!</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Entrando</translation>
    </message>
    <message>
        <source>Left early</source>
        <translation>Saiu antes</translation>
    </message>
    <message>
        <source>Leaving</source>
        <translation>Saindo</translation>
    </message>
    <message numerus="yes">
        <source>%n boxes</source>
        <translation>
            <numerusform>%n casa</numerusform>
            <numerusform>%n casas</numerusform>
        </translation>
    </message>
    <message>
        <source>Box %1 is green: draw from any deck.</source>
        <translation>A casa %1 é verde: tire de qualquer baralho.</translation>
    </message>
    <message>
        <source>Box %1 is yellow: draw yellow or red.</source>
        <translation>A casa %1 é amarela: tire amarela ou vermelha.</translation>
    </message>
    <message>
        <source>Box %1 is red: draw only red.</source>
        <translation>A casa %1 é vermelha: só vermelha.</translation>
    </message>
    <message>
        <source>Find or discard this card first.</source>
        <translation>Antes, ache ou descarte esta carta.</translation>
    </message>
    <message>
        <source>You have no card. Draw one first.</source>
        <translation>Você está sem carta. Tire uma.</translation>
    </message>
    <message>
        <source>A Gentle game has no red deck.</source>
        <translation>O modo Leve não tem baralho vermelho.</translation>
    </message>
    <message>
        <source>You put that one back. Try another deck.</source>
        <translation>Você devolveu essa. Tente outro baralho.</translation>
    </message>
    <message>
        <source>There is nothing to take back.</source>
        <translation>Não há nada a desfazer.</translation>
    </message>
    <message>
        <source>Run! One thing that is both.</source>
        <translation>Corra! Algo que seja os dois.</translation>
    </message>
    <message>
        <source>Run! Fetch one thing that fits.</source>
        <translation>Corra! Traga algo que sirva.</translation>
    </message>
    <message>
        <source>Move your pawn before you draw.</source>
        <translation>Mova o peão antes de tirar outra.</translation>
    </message>
    <message>
        <source>Draw a card.</source>
        <translation>Tire uma carta.</translation>
    </message>
    <message>
        <source>How to play Soqquadro</source>
        <translation>Como jogar Soqquadro</translation>
    </message>
    <message>
        <source>By Simone Luciani, Daniele Tascini and Lorenzo Tucci Sorrentino (Cranio Creations, 2014). Parlour is an unofficial companion, with its own cards, pictures and words.</source>
        <translation>De Simone Luciani, Daniele Tascini e Lorenzo Tucci Sorrentino (Cranio Creations, 2014). O Parlour é um apoio não oficial, com cartas, figuras e textos próprios.</translation>
    </message>
    <message>
        <source>Agree where you may go</source>
        <translation>Combinem aonde podem ir</translation>
    </message>
    <message>
        <source>Ask the host which rooms and cupboards are off limits. There are no turns: everyone searches at once.</source>
        <translation>Perguntem ao anfitrião quais cômodos e armários são proibidos. Não há turnos: todos procuram juntos.</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Tire uma carta</translation>
    </message>
    <message>
        <source>Green asks one thing and is worth 1. Yellow (2) and red (3) ask two things of the same object.</source>
        <translation>A verde pede uma coisa e vale 1. A amarela (2) e a vermelha (3) pedem duas coisas do mesmo objeto.</translation>
    </message>
    <message>
        <source>Fetch something that fits</source>
        <translation>Traga algo que sirva</translation>
    </message>
    <message>
        <source>Keep it by the laptop, press Found, and your pawn moves. A letter starts its name; a colour is most of it.</source>
        <translation>Deixe-o perto do notebook e aperte Achei: seu peão anda. A letra é a inicial do nome; a cor é a que predomina.</translation>
    </message>
    <message>
        <source>Keep it for the audit, and move your pawn by the card’s value. A letter starts its name; a colour is most of it.</source>
        <translation>Guarde-o para a conferência e ande o valor da carta. A letra é a inicial do nome; a cor é a que predomina.</translation>
    </message>
    <message>
        <source>Stuck? Discard</source>
        <translation>Travou? Descarte</translation>
    </message>
    <message>
        <source>You can give up any card. Each discard costs one box at the end.</source>
        <translation>Você pode desistir de qualquer carta. Cada descarte custa uma casa no fim.</translation>
    </message>
    <message>
        <source>Challenge!</source>
        <translation>Desafio!</translation>
    </message>
    <message>
        <source>The first pawn over each QQ line calls everyone back to race for one card, against the hourglass.</source>
        <translation>O primeiro peão a cruzar cada linha QQ chama todos de volta para disputar uma só carta, contra a ampulheta.</translation>
    </message>
    <message>
        <source>The audit</source>
        <translation>Conferência</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Times</translation>
    </message>
    <message>
        <source>Two can share a pawn: one stays to press keys and argue, and the other runs.</source>
        <translation>Dois podem dividir um peão: um fica para apertar as teclas e discutir, e o outro corre.</translation>
    </message>
    <message>
        <source>Two can share a pawn: one stays to draw and argue, and the other runs.</source>
        <translation>Dois podem dividir um peão: um fica para tirar cartas e discutir, e o outro corre.</translation>
    </message>
    <message>
        <source>Relaxed, Gentle, Extreme</source>
        <translation>Livre, Leve, Extremo</translation>
    </message>
    <message>
        <source>Relaxed allows any deck, and Gentle leaves out red. In Extreme, your box’s colour is the easiest you may draw.</source>
        <translation>O Livre aceita qualquer baralho, e o Leve exclui o vermelho. No Extremo, a cor da sua casa é a mais fácil que você pode tirar.</translation>
    </message>
    <message>
        <source>One card at a time</source>
        <translation>Uma carta por vez</translation>
    </message>
    <message>
        <source>You keep it through a challenge, and it costs nothing at the end. An empty deck is reshuffled.</source>
        <translation>Ela fica com você no desafio e não custa nada no fim. Baralho que acaba é reembaralhado.</translation>
    </message>
    <message>
        <source>Forty seconds</source>
        <translation>Quarenta segundos</translation>
    </message>
    <message>
        <source>A challenge is worth its card’s value, and is audited like any find. If the sand runs out, nobody pays.</source>
        <translation>O desafio vale o valor da carta e é conferido como todo achado. Se a areia acabar, ninguém paga.</translation>
    </message>
    <message>
        <source>Pawns move by themselves</source>
        <translation>Os peões andam sozinhos</translation>
    </message>
    <message>
        <source>With manual pawns, as at a real table, move 1 to 3 before you draw again. The audit pulls cheats back.</source>
        <translation>Com peões manuais, como numa mesa de verdade, ande de 1 a 3 antes de tirar outra. A conferência faz os espertos voltarem.</translation>
    </message>
    <message>
        <source>Takes back your own last press. A card drawn by mistake must go back at once, and then you pick another deck.</source>
        <translation>Desfaz a sua última tecla. Uma carta tirada por engano deve voltar na hora, e aí você escolhe outro baralho.</translation>
    </message>
    <message>
        <source>The coloured side</source>
        <translation>O lado colorido</translation>
    </message>
    <message>
        <source>Boxes 0 to 5 are green, 6 to 10 yellow, and 11 to 15 red.</source>
        <translation>As casas 0 a 5 são verdes, 6 a 10 amarelas e 11 a 15 vermelhas.</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>A pontuação</translation>
    </message>
    <message>
        <source>Boxes past 16 count, a pawn can end below 0, and a tie shares the win.</source>
        <translation>Casas além da 16 contam, um peão pode acabar abaixo de 0, e o empate divide a vitória.</translation>
    </message>
    <message>
        <source>Hunt for treasure all over a cube.</source>
        <translation>Cace tesouros por todo um cubo.</translation>
    </message>
    <message>
        <source>fire on</source>
        <translation>fogo no</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Face</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Casa</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Face %1</translation>
    </message>
    <message>
        <source>Reach %1 points by turn %2.</source>
        <translation>Faça %1 pontos até o turno %2.</translation>
    </message>
    <message>
        <source>The mine</source>
        <translation>A mina</translation>
    </message>
    <message>
        <source>Dig down through eight caves, with three lives. Each win earns you a charm.</source>
        <translation>Desça por oito cavernas, com três vidas. Cada vitória dá um amuleto.</translation>
    </message>
    <message>
        <source>Pithead</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escada</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Trilhos</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Cogumelos</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Lago</translation>
    </message>
    <message>
        <source>Crystals</source>
        <translation>Cristais</translation>
    </message>
    <message>
        <source>Fat purse</source>
        <translation>Bolsa cheia</translation>
    </message>
    <message>
        <source>Dynamite</source>
        <translation>Dinamite</translation>
    </message>
    <message>
        <source>Loan</source>
        <translation>Fiado</translation>
    </message>
    <message>
        <source>Twin gems</source>
        <translation>Gemas gêmeas</translation>
    </message>
    <message>
        <source>Pickaxe</source>
        <translation>Picareta</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lanterna</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>Brilho</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Ferradura</translation>
    </message>
    <message>
        <source>War horn</source>
        <translation>Corneta</translation>
    </message>
    <message>
        <source>Each battle that you win earns a token.</source>
        <translation>Cada luta vencida dá uma ficha.</translation>
    </message>
    <message>
        <source>Salamander</source>
        <translation>Salamandra</translation>
    </message>
    <message>
        <source>Muzzle</source>
        <translation>Mordaça</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Varinha</translation>
    </message>
    <message>
        <source>Treasure map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Isca</translation>
    </message>
    <message>
        <source>The Glutton</source>
        <translation>O Glutão</translation>
    </message>
    <message>
        <source>The Troll</source>
        <translation>O Troll</translation>
    </message>
    <message>
        <source>The Troll makes you pay twice for a lost battle.</source>
        <translation>O Troll cobra o dobro por uma luta perdida.</translation>
    </message>
    <message>
        <source>The Witch</source>
        <translation>A Bruxa</translation>
    </message>
    <message>
        <source>The Witch’s fire costs twice as much.</source>
        <translation>O fogo da Bruxa custa o dobro.</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>O Dragão</translation>
    </message>
    <message>
        <source>The big cube</source>
        <translation>O cubo grande</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Vazia</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Tesouro</translation>
    </message>
    <message>
        <source>Eater</source>
        <translation>Papão</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Luta</translation>
    </message>
    <message>
        <source>Curse</source>
        <translation>Praga</translation>
    </message>
    <message>
        <source>Pick a kind, then click a square. Click it again to change its number.</source>
        <translation>Escolha um tipo e clique numa casa. Clique de novo para mudar o número.</translation>
    </message>
    <message>
        <source>%1 a face</source>
        <translation>%1 por face</translation>
    </message>
    <message>
        <source>%1 to win within %2 turns</source>
        <translation>%1 de vencer em até %2 turnos</translation>
    </message>
    <message>
        <source>glue</source>
        <translation>cola</translation>
    </message>
    <message>
        <source>Cut round the outside, fold every edge with the pictures outwards, and glue the tabs inside.</source>
        <translation>Recorte o contorno, dobre cada aresta com as figuras para fora e cole as abas por dentro.</translation>
    </message>
    <message>
        <source>Cut out the pieces. You also need a six-sided die for the face, and a die with %1 sides for the square.</source>
        <translation>Recorte as peças. Pegue também um dado de seis lados para a face e um de %1 lados para a casa.</translation>
    </message>
    <message>
        <source>New cube</source>
        <translation>Novo cubo</translation>
    </message>
    <message>
        <source>My cube</source>
        <translation>Meu cubo</translation>
    </message>
    <message>
        <source>The classic cube</source>
        <translation>O cubo clássico</translation>
    </message>
    <message>
        <source>A point eater, but it takes nothing.</source>
        <translation>Um papa-pontos, mas não leva nada.</translation>
    </message>
    <message>
        <source>A point eater, but your purse is empty.</source>
        <translation>Um papa-pontos, mas sua bolsa está vazia.</translation>
    </message>
    <message>
        <source>A point eater swallows your last %1.</source>
        <translation>Um papa-pontos engole seus últimos %1.</translation>
    </message>
    <message>
        <source>A point eater swallows %1.</source>
        <translation>Um papa-pontos engole %1.</translation>
    </message>
    <message>
        <source>An empty square.</source>
        <translation>Uma casa vazia.</translation>
    </message>
    <message>
        <source>Treasure! You gain %1.</source>
        <translation>Tesouro! Você ganha %1.</translation>
    </message>
    <message>
        <source>A monster! Throw again to fight it for %1.</source>
        <translation>Um monstro! Lance de novo e lute por %1.</translation>
    </message>
    <message>
        <source>A curse! Every square %1 burns for three throws.</source>
        <translation>Praga! Toda casa %1 queima por três lances.</translation>
    </message>
    <message>
        <source>Doubles pay %1 more!</source>
        <translation>Dados iguais: mais %1!</translation>
    </message>
    <message>
        <source>Equal dice: the battle is a draw.</source>
        <translation>Dados iguais: a luta empata.</translation>
    </message>
    <message>
        <source>You beat the monster and gain %1.</source>
        <translation>Você vence o monstro e ganha %1.</translation>
    </message>
    <message>
        <source>The monster’s die is higher, but your shield pays you %1.</source>
        <translation>O dado do monstro é maior, mas seu escudo rende %1.</translation>
    </message>
    <message>
        <source>The monster’s die is higher, but you had nothing to lose.</source>
        <translation>O dado do monstro é maior, mas você não tinha o que perder.</translation>
    </message>
    <message>
        <source>The monster’s die is higher: you pay it %1.</source>
        <translation>O dado do monstro é maior: você paga %1.</translation>
    </message>
    <message>
        <source>The burning %1 finds your purse empty.</source>
        <translation>O %1 em chamas acha a bolsa vazia.</translation>
    </message>
    <message>
        <source>The burning %1 costs you %2.</source>
        <translation>O %1 em chamas custa %2.</translation>
    </message>
    <message>
        <source>The burning %1 pays you %2.</source>
        <translation>O %1 em chamas rende %2.</translation>
    </message>
    <message>
        <source>Empty. Nothing happens here.</source>
        <translation>Vazia. Aqui nada acontece.</translation>
    </message>
    <message>
        <source>Treasure. Gain %1 points.</source>
        <translation>Tesouro. Ganhe %1 pontos.</translation>
    </message>
    <message>
        <source>Point eater. Lose %1 points.</source>
        <translation>Papa-pontos. Perca %1 pontos.</translation>
    </message>
    <message>
        <source>Battle. Throw again: your Face die against a monster’s Square die, for %1 points.</source>
        <translation>Luta. Lance de novo: seu dado Face contra o dado Casa de um monstro, valendo %1 pontos.</translation>
    </message>
    <message>
        <source>Curse. The %1s burn: for three throws, that number on the Square die costs 5 points.</source>
        <translation>Praga. O %1 queima: por três lances, esse número no dado Casa custa 5 pontos.</translation>
    </message>
    <message>
        <source>Face %1, square %2</source>
        <translation>Face %1, casa %2</translation>
    </message>
    <message>
        <source>Collect %1 points by turn %2.</source>
        <translation>Junte %1 pontos até o turno %2.</translation>
    </message>
    <message>
        <source>Collect %1 points of treasure.</source>
        <translation>Junte %1 pontos em tesouros.</translation>
    </message>
    <message>
        <source>The dice pick a face and a square, and your piece jumps there.</source>
        <translation>Os dados escolhem uma face e uma casa, e sua peça pula para lá.</translation>
    </message>
    <message numerus="yes">
        <source>%n throws in %1 win!</source>
        <translation>
            <numerusform>%n lance em %1 vence!</numerusform>
            <numerusform>%n lances em %1 vencem!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 points to go.</source>
        <translation>Faltam %1 pontos.</translation>
    </message>
    <message>
        <source>on this throw</source>
        <translation>neste lance</translation>
    </message>
    <message>
        <source>for %1 more throws</source>
        <translation>por mais %1 lances</translation>
    </message>
    <message>
        <source>Fire: a Square %1 pays %2 extra, %3.</source>
        <translation>Fogo: Casa %1 rende %2 a mais, %3.</translation>
    </message>
    <message>
        <source>Fire: a Square %1 costs %2 extra, %3.</source>
        <translation>Fogo: Casa %1 custa %2 a mais, %3.</translation>
    </message>
    <message>
        <source>or</source>
        <translation>ou</translation>
    </message>
    <message>
        <source>Fight!</source>
        <translation>Lutar!</translation>
    </message>
    <message numerus="yes">
        <source>%n turns left</source>
        <translation>
            <numerusform>Resta %n turno</numerusform>
            <numerusform>Restam %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>of %1 points</source>
        <translation>de %1 pontos</translation>
    </message>
    <message>
        <source>%1. You win!</source>
        <translation>%1. Vitória!</translation>
    </message>
    <message>
        <source>%1. You lose.</source>
        <translation>%1. Derrota.</translation>
    </message>
    <message>
        <source>Face %1, square %2.</source>
        <translation>Face %1, casa %2.</translation>
    </message>
    <message>
        <source>Out of turns</source>
        <translation>Sem turnos</translation>
    </message>
    <message>
        <source>You lose, with %1 of %2 points after %3.</source>
        <translation>Você perdeu, com %1 de %2 pontos após %3.</translation>
    </message>
    <message>
        <source>You’re rich!</source>
        <translation>Que fortuna!</translation>
    </message>
    <message>
        <source>You win, with %1 points in %2.</source>
        <translation>Você venceu, com %1 pontos em %2.</translation>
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
        <translation>quantos turnos precisar</translation>
    </message>
    <message>
        <source>the classic cube</source>
        <translation>o cubo clássico</translation>
    </message>
    <message>
        <source>the big cube, 12 squares a face</source>
        <translation>o cubo grande, 12 casas por face</translation>
    </message>
    <message>
        <source>You win with</source>
        <translation>Vence com</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 pontos</translation>
    </message>
    <message>
        <source>You have</source>
        <translation>Você tem</translation>
    </message>
    <message>
        <source>Curses bite</source>
        <translation>A praga pega</translation>
    </message>
    <message>
        <source>on every throw</source>
        <translation>em todo lance</translation>
    </message>
    <message>
        <source>on moves, but not in battles</source>
        <translation>nas jogadas, não nas lutas</translation>
    </message>
    <message>
        <source>How to play Xob</source>
        <translation>Como jogar Xob</translation>
    </message>
    <message>
        <source>Hunt for treasure all over a cube, and reach 50 points to win. Drag the cube, or use the arrow keys, to look round it.</source>
        <translation>Cace tesouros por todo o cubo e faça 50 pontos para vencer. Arraste o cubo, ou use as setas, para girá-lo.</translation>
    </message>
    <message>
        <source>Press Space, or flick them. The blue die picks a face, the numbered die picks a square on it, and you jump there.</source>
        <translation>Aperte Espaço, ou arremesse-os. O dado azul escolhe a face, o numerado escolhe a casa, e você pula para lá.</translation>
    </message>
    <message>
        <source>One die picks a face, the other picks a square on it, and you jump there.</source>
        <translation>Um dado escolhe a face, o outro a casa, e você pula para lá.</translation>
    </message>
    <message>
        <source>Gain the points shown: 5, 10 or 15.</source>
        <translation>Ganhe os pontos indicados: 5, 10 ou 15.</translation>
    </message>
    <message>
        <source>Point eater</source>
        <translation>Papa-pontos</translation>
    </message>
    <message>
        <source>Lose the points shown.</source>
        <translation>Perca os pontos indicados.</translation>
    </message>
    <message>
        <source>Throw again: the Face die is yours, and the Square die a monster’s. The higher takes the points.</source>
        <translation>Lance de novo: o dado Face é seu, e o dado Casa, do monstro. O maior leva os pontos.</translation>
    </message>
    <message>
        <source>It sets a number on fire. For your next three throws, that number on the Square die costs 5.</source>
        <translation>Põe fogo num número. Nos próximos três lances, esse número no dado Casa custa 5.</translation>
    </message>
    <message>
        <source>Your purse</source>
        <translation>Sua bolsa</translation>
    </message>
    <message>
        <source>Your score is kept in treasure: yellow is 5, blue 10 and green 15.</source>
        <translation>Os pontos são tesouros: amarelo vale 5, azul 10 e verde 15.</translation>
    </message>
    <message>
        <source>Curses come first</source>
        <translation>A praga vem antes</translation>
    </message>
    <message>
        <source>A curse bites before the square pays, in battles too. Several can run at once, and landing on one again renews it.</source>
        <translation>Ela pega antes de a casa pagar, até nas lutas. Pode haver várias juntas, e cair de novo numa a renova.</translation>
    </message>
    <message>
        <source>A battle is part of its turn</source>
        <translation>A luta faz parte do turno</translation>
    </message>
    <message>
        <source>The piece stays put, and equal dice change nothing. With a turn limit, a last battle is still fought.</source>
        <translation>A peça fica parada, e dados iguais não mudam nada. Com limite de turnos, a última luta acontece mesmo assim.</translation>
    </message>
    <message>
        <source>You cannot owe</source>
        <translation>Sem dívidas</translation>
    </message>
    <message>
        <source>You start off the cube with nothing, and never drop below 0. The same square counts again each time.</source>
        <translation>Você começa fora do cubo, sem nada, e nunca fica abaixo de 0. A mesma casa vale toda vez.</translation>
    </message>
    <message>
        <source>Twelve squares a face and a twelve-sided Square die, which makes battles far riskier. It is under Options.</source>
        <translation>Doze casas por face e um dado Casa de doze lados, que torna as lutas bem mais arriscadas. Fica em Opções.</translation>
    </message>
    <message>
        <source>With twelve squares a face, use a twelve-sided Square die.</source>
        <translation>Com doze casas por face, use um dado Casa de doze lados.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of this language</comment>
        <translation>Português</translation>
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
        <translation>Você é…</translation>
    </message>
    <message>
        <source>Which seat is yours?</source>
        <translation>Qual é o seu lugar?</translation>
    </message>
    <message>
        <source>There is room for you.</source>
        <translation>Tem lugar para você.</translation>
    </message>
    <message>
        <source>This game has no seat for you. Watch the laptop until the next one.</source>
        <translation>Esta partida não tem lugar para você. Olhe o notebook até a próxima.</translation>
    </message>
    <message>
        <source>Add a seat for me</source>
        <translation>Criar um lugar para mim</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Entrar no jogo</translation>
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
        <translation>%1: dois caminhos</translation>
    </message>
    <message>
        <source>The rich way</source>
        <translation>A via rica</translation>
    </message>
    <message>
        <source>The safe way</source>
        <translation>A via segura</translation>
    </message>
    <message>
        <source>Pick a rare charm</source>
        <translation>Pegue um amuleto raro</translation>
    </message>
    <message>
        <source>Pick a charm</source>
        <translation>Pegue um amuleto</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Toque</translation>
    </message>
    <message>
        <source>A token turns a die one up or one down.</source>
        <translation>Uma ficha soma ou tira 1 de um dado.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>A token turns a die over: a 1 becomes a 6.</source>
        <translation>Uma ficha vira um dado: o 1 passa a 6.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Cópia</translation>
    </message>
    <message>
        <source>A token makes a die show the same as the other.</source>
        <translation>Uma ficha deixa um dado igual ao outro.</translation>
    </message>
    <message>
        <source>Weekly expedition</source>
        <translation>Expedição semanal</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nível %1</translation>
    </message>
    <message>
        <source>See how it went</source>
        <translation>Ver como foi</translation>
    </message>
    <message>
        <source>Try this room again</source>
        <translation>Repetir esta sala</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Truques</translation>
    </message>
    <message>
        <source>Expeditions</source>
        <translation>Expedições</translation>
    </message>
    <message>
        <source>Three lives</source>
        <translation>Três vidas</translation>
    </message>
    <message>
        <source>A lost round costs a life, and you try that room again with new dice.</source>
        <translation>Perder custa uma vida, e você repete a sala com novos dados.</translation>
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
        <translation>A cada vitória, escolha um entre três. Ele fica com você até o fim.</translation>
    </message>
    <message>
        <source>Safe or rich</source>
        <translation>Segura ou rica</translation>
    </message>
    <message>
        <source>Five levels</source>
        <translation>Cinco níveis</translation>
    </message>
    <message>
        <source>Win all eight rooms to open the next level. Each life that is left is worth %1 points.</source>
        <translation>Vença as oito salas para abrir o próximo nível. Cada vida que sobra vale %1 pontos.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Dicas</translation>
    </message>
    <message>
        <source>H shows the best choice, for charms too. An expedition with hints sets no record.</source>
        <translation>H mostra a melhor escolha, até de amuletos. Expedição com dicas não bate recorde.</translation>
    </message>
    <message>
        <source>Your charms</source>
        <translation>Seus amuletos</translation>
    </message>
    <message>
        <source>Lives left: %1. So far: %2.</source>
        <translation>Vidas: %1. Até agora: %2.</translation>
    </message>
    <message>
        <source>Waiting in room %1: %2</source>
        <translation>À espera na sala %1: %2</translation>
    </message>
    <message>
        <source>Take a hint?</source>
        <translation>Quer uma dica?</translation>
    </message>
    <message>
        <source>An expedition with hints sets no record. It can still open the next level.</source>
        <translation>Expedição com dicas não bate recorde. Mas ainda pode abrir o próximo nível.</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>Show hints</source>
        <translation>Ver dicas</translation>
    </message>
    <message>
        <source>helped, so no record</source>
        <translation>com ajuda: sem recorde</translation>
    </message>
    <message>
        <source>from a code, so no record</source>
        <translation>de um código: sem recorde</translation>
    </message>
    <message>
        <source>your best</source>
        <translation>seu recorde</translation>
    </message>
    <message>
        <source>Out of lives in room %1</source>
        <translation>Sem vidas na sala %1</translation>
    </message>
    <message>
        <source>You made it! Level %1 is open</source>
        <translation>Conseguiu! O nível %1 abriu</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Conseguiu!</translation>
    </message>
    <message>
        <source>endless</source>
        <translation>sem fim</translation>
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
        <translation>Baixar %1</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>Girar %1</translation>
    </message>
    <message>
        <source>Match %1</source>
        <translation>Igualar %1</translation>
    </message>
    <message>
        <source>Reroll %1</source>
        <translation>Relançar %1</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Trocar</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Perfectly played! Only the dice beat you.</source>
        <translation>Jogo perfeito! Você só perdeu para os dados.</translation>
    </message>
    <message>
        <source>Well played! Your choices cost only %1.</source>
        <translation>Jogou bem! Suas escolhas custaram só %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n days running</source>
        <translation>
            <numerusform>%n dia seguido</numerusform>
            <numerusform>%n dias seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>This game is too large for exact odds, so it is played without them.</source>
        <translation>Esta partida é grande demais para chances exatas, e segue sem elas.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>On with the party</source>
        <translation>Segue a festa</translation>
    </message>
    <message>
        <source>You have played today’s round.</source>
        <translation>Você já jogou a partida do dia.</translation>
    </message>
    <message>
        <source>Today’s board and dice are the same for everyone.</source>
        <translation>O tabuleiro e os dados de hoje são iguais para todos.</translation>
    </message>
    <message>
        <source>Go on exploring</source>
        <translation>Seguir explorando</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Expedição</translation>
    </message>
    <message>
        <source>Eight rooms, and a charm for each win.</source>
        <translation>Oito salas, e um amuleto por vitória.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Do dia</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nova</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Jornada</translation>
    </message>
    <message>
        <source>The whole room plays at once, on phones or at the keyboard.</source>
        <translation>Todos jogam juntos, no celular ou no teclado.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %n turns</source>
        <translation>
            <numerusform>Venceu em %n turno</numerusform>
            <numerusform>Venceu em %n turnos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost in %n turns</source>
        <translation>
            <numerusform>Perdeu em %n turno</numerusform>
            <numerusform>Perdeu em %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to start</source>
        <translation>Tudo pronto</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>Expedition, level %1</source>
        <translation>Expedição, nível %1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tática</translation>
    </message>
    <message>
        <source>Daily round</source>
        <translation>Jogo do dia</translation>
    </message>
    <message>
        <source>Contest</source>
        <translation>Disputa</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Regras da casa</translation>
    </message>
    <message>
        <source>Your own dice</source>
        <translation>Seus dados</translation>
    </message>
    <message>
        <source>Prefer real dice? Press D, then click or type what you threw. U takes back a slip.</source>
        <translation>Prefere dados reais? Aperte D e clique ou digite o que saiu. U desfaz um engano.</translation>
    </message>
    <message>
        <source>Want a say?</source>
        <translation>Quer decidir?</translation>
    </message>
    <message>
        <source>While you have tokens, each throw waits for your decision.</source>
        <translation>Enquanto houver fichas, cada lance espera sua decisão.</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Relançar</translation>
    </message>
    <message>
        <source>Hint and take back</source>
        <translation>Dica e desfazer</translation>
    </message>
    <message>
        <source>Daily round, %1</source>
        <translation>Jogo do dia, %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, in Qt’s notation</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Try-out</source>
        <translation>Teste</translation>
    </message>
    <message>
        <source>helped, does not count</source>
        <translation>com ajuda, não conta</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>com ajuda</translation>
    </message>
    <message>
        <source>Play these dice</source>
        <translation>Usar estes dados</translation>
    </message>
    <message>
        <source>Keep, and lose</source>
        <translation>Manter e perder</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Quem joga?</translation>
    </message>
    <message>
        <source>you made it</source>
        <translation>alcançado</translation>
    </message>
    <message>
        <source>%1 under</source>
        <translation>%1 abaixo</translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation>%1 acima</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>new best!</source>
        <translation>novo recorde!</translation>
    </message>
    <message>
        <source>in a row</source>
        <translation>seguidas</translation>
    </message>
    <message>
        <source>Next: a win without help.</source>
        <translation>Meta: vencer sem ajuda.</translation>
    </message>
    <message>
        <source>Next: make par, with a win in %1.</source>
        <translation>Meta: fazer o par, vencendo em %1.</translation>
    </message>
    <message>
        <source>Next: beat your best, with a win in %1.</source>
        <translation>Meta: bater seu recorde, vencendo em %1.</translation>
    </message>
    <message>
        <source>Next: beat tonight’s best, with a win in %1.</source>
        <translation>Meta: bater o recorde de hoje, vencendo em %1.</translation>
    </message>
    <message>
        <source>Next: make it %1 wins in a row.</source>
        <translation>Meta: %1 vitórias seguidas.</translation>
    </message>
    <message>
        <source>Next: start a streak.</source>
        <translation>Meta: iniciar uma série.</translation>
    </message>
    <message>
        <source>Lives left: %1</source>
        <translation>Vidas: %1</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Calculando as chances…</translation>
    </message>
    <message>
        <source>Grade %1: %2 of %3 choices were the best.</source>
        <translation>Nota %1: %2 de %3 escolhas ideais.</translation>
    </message>
    <message>
        <source>You had help.</source>
        <translation>Você teve ajuda.</translation>
    </message>
    <message>
        <source>Parlour’s daily %1, %2</source>
        <translation>Parlour, %1 do dia, %2</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Copiado. Cole em uma mensagem.</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>A new round comes tomorrow.</source>
        <translation>Amanhã tem partida nova.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sem nome</translation>
    </message>
    <message>
        <source>Doubles as first thrown pay twice, and their eaters become chests.</source>
        <translation>Dados iguais de primeira rendem o dobro, e seus papões viram baús.</translation>
    </message>
    <message>
        <source>%1, expedition</source>
        <translation>%1, expedição</translation>
    </message>
    <message>
        <source>Throw your own dice, then click or type both values.</source>
        <translation>Lance seus dados e clique ou digite os dois valores.</translation>
    </message>
    <message>
        <source>The last round counts for %1.</source>
        <translation>A última partida conta para %1.</translation>
    </message>
    <message>
        <source>No, %1 played it</source>
        <translation>Não, foi de %1</translation>
    </message>
    <message>
        <source>%1 plays next</source>
        <translation>Agora joga %1</translation>
    </message>
    <message>
        <source>Again? Hands off first</source>
        <translation>De novo? Solte as teclas</translation>
    </message>
    <message>
        <source>Use the dice on screen</source>
        <translation>Usar os dados da tela</translation>
    </message>
    <message>
        <source>Use my own dice</source>
        <translation>Usar meus dados</translation>
    </message>
    <message>
        <source>Do not reroll</source>
        <translation>Não relançar</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>Sorte ou talento?</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Acabar já</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Pass to %1</source>
        <translation>Passar a %1</translation>
    </message>
    <message>
        <source>This round has reached the limit of 100,000 actions. Start a new one under Options.</source>
        <translation>Esta partida chegou ao limite de 100.000 ações. Inicie outra em Opções.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Whose round was that?</source>
        <translation>De quem foi essa partida?</translation>
    </message>
    <message>
        <source>The mouse needs at least one cheese.</source>
        <translation>O rato precisa de ao menos um queijo.</translation>
    </message>
    <message>
        <source>Mouseholes cannot be two squares apart: a cat backs off two, and fits in neither.</source>
        <translation>Tocas não podem ficar a duas casas uma da outra: o gato recua duas e não cabe em nenhuma.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Your habits</source>
        <translation>Suas manias</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Novo jogo</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Vitória!</translation>
    </message>
    <message>
        <source>Turn the hourglass</source>
        <translation>Virar a ampulheta</translation>
    </message>
    <message>
        <source>Show the card</source>
        <translation>Mostrar a carta</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>Back to the search</source>
        <translation>Voltar à busca</translation>
    </message>
    <message>
        <source>It fits</source>
        <translation>Serve</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>Ao pódio</translation>
    </message>
    <message>
        <source>Start the audit</source>
        <translation>Conferir achados</translation>
    </message>
    <message>
        <source>We give up</source>
        <translation>Desistimos</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Mudar</translation>
    </message>
    <message>
        <source>Change the set-up</source>
        <translation>Mudar a partida</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>The cube needs at least one treasure.</source>
        <translation>O cubo precisa de ao menos um tesouro.</translation>
    </message>
    <message>
        <source>The marked face needs exactly one curse.</source>
        <translation>A face marcada deve ter exatamente uma praga.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Juntos</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Chão</translation>
    </message>
    <message>
        <source>Throw %1 of %2</source>
        <translation>Lance %1 de %2</translation>
    </message>
    <message>
        <source>Where will %1 run?</source>
        <translation>Para onde %1 vai correr?</translation>
    </message>
    <message numerus="yes">
        <source>%1 is caught by %n cats!</source>
        <translation>
            <numerusform>%n gato pegou %1!</numerusform>
            <numerusform>%n gatos pegaram %1!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gets away!</source>
        <translation>%1 escapou!</translation>
    </message>
    <message>
        <source>You’re the mouse! Run where no cat will be.</source>
        <translation>Você é o rato! Corra para onde não haverá gatos.</translation>
    </message>
    <message>
        <source>Got away!</source>
        <translation>Escapou!</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>Pegou!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Não foi desta vez.</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>A caçada</translation>
    </message>
    <message>
        <source>Everybody is the mouse equally often, and the highest score wins.</source>
        <translation>Todos são o rato o mesmo número de vezes, e vence quem tem mais pontos.</translation>
    </message>
    <message>
        <source>Three squares light up</source>
        <translation>Três casas se acendem</translation>
    </message>
    <message>
        <source>The mouse secretly picks one to run to, and each cat one to pounce on.</source>
        <translation>Em segredo, o rato escolhe para onde correr, e cada gato onde pular.</translation>
    </message>
    <message>
        <source>The stake</source>
        <translation>A aposta</translation>
    </message>
    <message>
        <source>The mouse’s square sets it: a hole 1, the floor 2, cheese 3, a trap 4.</source>
        <translation>A casa do rato a define: toca 1, chão 2, queijo 3, ratoeira 4.</translation>
    </message>
    <message>
        <source>Cats</source>
        <translation>Os gatos</translation>
    </message>
    <message>
        <source>Each cat on the mouse’s square scores twice the stake.</source>
        <translation>Cada gato na casa do rato ganha o dobro da aposta.</translation>
    </message>
    <message>
        <source>The mouse</source>
        <translation>O rato</translation>
    </message>
    <message>
        <source>It scores the stake for each cat that is elsewhere.</source>
        <translation>Ganha a aposta por cada gato que está em outra casa.</translation>
    </message>
    <message>
        <source>A mouse that has not picked runs by lot, and such a cat stays out of it.</source>
        <translation>Se o rato não escolheu, corre ao acaso. O gato que não escolhe fica de fora.</translation>
    </message>
    <message>
        <source>One of you is the mouse, and the cats guess where it will run.</source>
        <translation>Alguém é o rato, e os gatos adivinham para onde ele vai correr.</translation>
    </message>
    <message>
        <source>Best bluff</source>
        <translation>Melhor blefe</translation>
    </message>
    <message>
        <source>Sly mouse</source>
        <translation>Rato esperto</translation>
    </message>
    <message numerus="yes">
        <source>Fooled %n cats at once</source>
        <translation>
            <numerusform>Enganou %n gato</numerusform>
            <numerusform>Enganou %n gatos de uma vez</numerusform>
        </translation>
    </message>
    <message>
        <source>Best nose</source>
        <translation>Melhor faro</translation>
    </message>
    <message>
        <source>Good hunter</source>
        <translation>Boa pata</translation>
    </message>
    <message numerus="yes">
        <source>Caught %n mice in one hunt</source>
        <translation>
            <numerusform>Pegou %n rato em uma caçada</numerusform>
            <numerusform>Pegou %n ratos em uma caçada</numerusform>
        </translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Ficar</translation>
    </message>
    <message>
        <source>Home with %1</source>
        <translation>Voltar com %1</translation>
    </message>
    <message>
        <source>Last trip: all counts double</source>
        <translation>Última viagem: tudo em dobro</translation>
    </message>
    <message>
        <source>Trip %1 of %2</source>
        <translation>Viagem %1 de %2</translation>
    </message>
    <message>
        <source>Stay or go home? %1 of the 36 squares would lose it all.</source>
        <translation>Ficar ou voltar? %1 das 36 casas põem tudo a perder.</translation>
    </message>
    <message>
        <source>An eater gulps down all %1!</source>
        <translation>Um papa-pontos engole todos os %1!</translation>
    </message>
    <message>
        <source>A curse burns up all %1!</source>
        <translation>Uma maldição queima todos os %1!</translation>
    </message>
    <message>
        <source>A battle for %1!</source>
        <translation>Uma luta por %1!</translation>
    </message>
    <message>
        <source>Everybody stays!</source>
        <translation>Todos ficam!</translation>
    </message>
    <message>
        <source>%1 goes on alone, and all counts double!</source>
        <translation>%1 segue só, e tudo vale o dobro!</translation>
    </message>
    <message>
        <source>%1 goes home with %2.</source>
        <translation>%1 vai para casa com %2.</translation>
    </message>
    <message>
        <source>%1 go home with %2 each.</source>
        <translation>%1 vão para casa com %2 cada.</translation>
    </message>
    <message>
        <source>The cart is empty, so there is nothing to lose.</source>
        <translation>O vagão está vazio: não há nada a perder.</translation>
    </message>
    <message>
        <source>Safe at home!</source>
        <translation>A salvo em casa!</translation>
    </message>
    <message>
        <source>The raid</source>
        <translation>O saque</translation>
    </message>
    <message>
        <source>Six trips, and whoever brings home the most wins.</source>
        <translation>Seis viagens, e vence quem leva mais para casa.</translation>
    </message>
    <message>
        <source>The haul</source>
        <translation>A carga</translation>
    </message>
    <message>
        <source>Treasures add to it. A battle adds its stake if the Face die is higher, and takes it if it is lower.</source>
        <translation>Os tesouros somam. Uma luta soma a aposta se o dado Face for maior, e a tira se for menor.</translation>
    </message>
    <message>
        <source>Stay or go home</source>
        <translation>Ficar ou voltar</translation>
    </message>
    <message>
        <source>After each throw, choose in secret. Each who goes home scores the whole haul.</source>
        <translation>Após cada lance, escolha em segredo. Quem vai para casa ganha toda a carga.</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Perigo</translation>
    </message>
    <message>
        <source>An eater or a burning number ends the trip, and those aboard get nothing. A curse burns for three throws.</source>
        <translation>Um papa-pontos ou um número em chamas encerra a viagem, e quem está a bordo fica sem nada. Uma maldição queima por três lances.</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Em dobro</translation>
    </message>
    <message>
        <source>Treasures and battles count double for a guest alone aboard, and double again on the last trip.</source>
        <translation>Tesouros e lutas valem o dobro para quem está só a bordo, e o dobro de novo na última viagem.</translation>
    </message>
    <message>
        <source>Whoever has not chosen goes home.</source>
        <translation>Quem não escolheu vai para casa.</translation>
    </message>
    <message>
        <source>Stay for more treasure, or take it home before an eater gets it all.</source>
        <translation>Fique por mais tesouros, ou leve-os para casa antes que um papa-pontos coma tudo.</translation>
    </message>
    <message>
        <source>Boldest raid</source>
        <translation>Saque mais ousado</translation>
    </message>
    <message>
        <source>Bold raider</source>
        <translation>Sangue frio</translation>
    </message>
    <message>
        <source>Brought home %1 in one trip</source>
        <translation>Trouxe %1 em uma viagem</translation>
    </message>
    <message>
        <source>Onward!</source>
        <translation>Em frente!</translation>
    </message>
    <message>
        <source>No phone?</source>
        <translation>Sem celular?</translation>
    </message>
    <message>
        <source>Press the keys under your name. If you have none, show fingers on the count, and the host clicks you.</source>
        <translation>Aperte as teclas sob o seu nome. Se não tiver, mostre os dedos na contagem, e o anfitrião clica em você.</translation>
    </message>
    <message>
        <source>Robot %1</source>
        <translation>Robô %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jogador %1</translation>
    </message>
    <message>
        <source>Show!</source>
        <translation>Já!</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>none</source>
        <translation>sem</translation>
    </message>
    <message>
        <source>More, with no name</source>
        <translation>Outros, sem nome</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>Robôs</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Quem joga?</translation>
    </message>
    <message>
        <source>Phones are welcome, but not needed: eight guests get keys, and the rest show fingers.</source>
        <translation>Celulares não são necessários: oito convidados têm teclas, e os outros mostram dedos.</translation>
    </message>
    <message>
        <source>It takes two players, and one of them a person.</source>
        <translation>São precisos dois, e um deve ser uma pessoa.</translation>
    </message>
    <message>
        <source>You’re in.</source>
        <translation>Você está no jogo.</translation>
    </message>
    <message>
        <source>Latecomer</source>
        <translation>Atrasado</translation>
    </message>
    <message>
        <source>Who joins the game?</source>
        <translation>Quem entra no jogo?</translation>
    </message>
    <message>
        <source>End it and score</source>
        <translation>Encerrar e contar</translation>
    </message>
    <message>
        <source>Click whoever leaves, or comes back.</source>
        <translation>Clique em quem sai, ou volta.</translation>
    </message>
    <message>
        <source>No countdown</source>
        <translation>Sem prazo</translation>
    </message>
    <message>
        <source>%1 s to choose</source>
        <translation>Prazo: %1 s</translation>
    </message>
    <message>
        <source>%1 wins with %2!</source>
        <translation>%1 vence com %2!</translation>
    </message>
    <message>
        <source>%1 share the win with %2!</source>
        <translation>%1 dividem a vitória com %2!</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation>Lançar os dados</translation>
    </message>
    <message>
        <source>It takes two. Under Players, add somebody or end the game.</source>
        <translation>São precisos dois. Em Jogadores, inclua alguém ou encerre o jogo.</translation>
    </message>
    <message>
        <source>Everybody look away: %1 picks first.</source>
        <translation>Ninguém olha: %1 escolhe primeiro.</translation>
    </message>
    <message>
        <source>Show your fingers! Click each guest until their number is right.</source>
        <translation>Mostrem os dedos! Clique em cada um até acertar o número.</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Esperando %1</translation>
    </message>
    <message>
        <source>%1 still to choose</source>
        <translation>Faltam %1 escolherem</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Voltar ao jogo</translation>
    </message>
    <message>
        <source>You join in a moment.</source>
        <translation>Você entra em instantes.</translation>
    </message>
    <message>
        <source>Cheer</source>
        <translation>Torcer</translation>
    </message>
    <message>
        <source>Jeer</source>
        <translation>Vaiar</translation>
    </message>
    <message>
        <source>Shows %1</source>
        <translation>Mostra %1</translation>
    </message>
    <message numerus="yes">
        <source>But %n were fooled.</source>
        <translation>
            <numerusform>Mas %n foi enganado.</numerusform>
            <numerusform>Mas %n foram enganados.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 picks first.</source>
        <translation>%1 escolhe primeiro.</translation>
    </message>
    <message>
        <source>Your first tap stands.</source>
        <translation>O primeiro toque é definitivo.</translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <translation>%1 (ausente)</translation>
    </message>
    <message>
        <source>Waiting a moment for the phone of %1</source>
        <translation>Esperando um pouco pelo celular de %1</translation>
    </message>
    <message>
        <source>Every phone is away. The game waits, or goes on at the laptop.</source>
        <translation>Todos os celulares estão ausentes. O jogo espera, ou segue no notebook.</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Lugar %1 de %2</translation>
    </message>
    <message>
        <source>Change seat</source>
        <translation>Mudar lugar</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>Não é você?</translation>
    </message>
    <message>
        <source>The host has been asked to let you be %1.</source>
        <translation>O anfitrião vai confirmar que você é %1.</translation>
    </message>
    <message>
        <source>%1 is already here, on another phone.</source>
        <translation>%1 já está aqui, em outro celular.</translation>
    </message>
    <message>
        <source>That is me. Ask the host</source>
        <translation>Sou eu. Pedir ao anfitrião</translation>
    </message>
    <message>
        <source>Use another name</source>
        <translation>Usar outro nome</translation>
    </message>
    <message>
        <source>%1 is on another phone now.</source>
        <translation>%1 agora está em outro celular.</translation>
    </message>
    <message>
        <source>You’re in. Watch the laptop: the host is picking a game.</source>
        <translation>Você entrou. Olhe o notebook: o anfitrião está escolhendo um jogo.</translation>
    </message>
    <message>
        <source>You’re in. Watch the laptop: this game is played there.</source>
        <translation>Você entrou. Olhe o notebook: este jogo acontece lá.</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, com %2</translation>
    </message>
    <message>
        <source>Tap your name, or type it.</source>
        <translation>Toque no seu nome, ou digite-o.</translation>
    </message>
    <message>
        <source>Nobody has scored.</source>
        <translation>Ninguém pontuou.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Double points, and a rare charm</source>
        <translation>Pontos em dobro e um amuleto raro</translation>
    </message>
    <message>
        <source>A charm</source>
        <translation>Um amuleto</translation>
    </message>
    <message>
        <source>A life back, and a charm</source>
        <translation>Uma vida de volta e um amuleto</translation>
    </message>
    <message>
        <source>The room as it is.</source>
        <translation>A sala como ela é.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The frame has moved to the best square.</source>
        <translation>A moldura foi para a melhor casa.</translation>
    </message>
    <message>
        <source>Click any square, or use the arrows.</source>
        <translation>Clique em uma casa ou use as setas.</translation>
    </message>
    <message>
        <source>Spare token</source>
        <translation>Ficha extra</translation>
    </message>
    <message>
        <source>Goes well with what you have: %1</source>
        <translation>Combina com o que você tem: %1</translation>
    </message>
    <message>
        <source>Goes well with: %1</source>
        <translation>Combina com: %1</translation>
    </message>
    <message>
        <source>A trick changes one die, for one token. The squares that tricks reach are lit, with their cost.</source>
        <translation>Um truque muda um dado, por uma ficha. As casas ao alcance se acendem, com o custo.</translation>
    </message>
    <message>
        <source>Each room gives you fresh tokens, and you can earn more. One turns a die up or down, swaps the dice or rerolls one.</source>
        <translation>Cada sala dá fichas novas, e você pode ganhar mais. Uma sobe ou desce um dado, troca os dados ou relança um.</translation>
    </message>
    <message>
        <source>Where the path forks, the safe way gives back a lost life. The rich way is harder, pays double and offers rare charms.</source>
        <translation>Na bifurcação, a via segura devolve uma vida. A rica é mais difícil, paga o dobro e oferece amuletos raros.</translation>
    </message>
    <message>
        <source>Your best so far!</source>
        <translation>Seu recorde!</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Seu recorde: %1</translation>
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
        <translation>Uma vida de volta</translation>
    </message>
    <message>
        <source>Won thanks to: %1</source>
        <translation>Vitória graças a: %1</translation>
    </message>
    <message>
        <source>Rooms won: %1</source>
        <translation>Salas vencidas: %1</translation>
    </message>
    <message>
        <source>The board shows what each face would bring.</source>
        <translation>O tabuleiro mostra o que cada face traria.</translation>
    </message>
    <message>
        <source>%1 in %2 to win.</source>
        <translation>%1 em %2 para vencer.</translation>
    </message>
    <message>
        <source>%1 in %2 to lose.</source>
        <translation>%1 em %2 para perder.</translation>
    </message>
    <message>
        <source>Keep, and spend no token</source>
        <translation>Manter, sem gastar ficha</translation>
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
        <translation>“%1” é igualmente bom.</translation>
    </message>
    <message>
        <source>It wins the round at once.</source>
        <translation>Vence a rodada na hora.</translation>
    </message>
    <message>
        <source>“%1” loses the round at once.</source>
        <translation>“%1” perde a rodada na hora.</translation>
    </message>
    <message>
        <source>%1 of the die’s %2 faces let you win at once.</source>
        <translation>Com %1 das %2 faces do dado você vence na hora.</translation>
    </message>
    <message>
        <source>%1 of the die’s %2 faces do better than “%3”.</source>
        <translation>Com %1 das %2 faces do dado você fica melhor que com “%3”.</translation>
    </message>
    <message>
        <source>“%1” costs a token, and %2 of the die’s %3 faces leave you worse off.</source>
        <translation>“%1” custa uma ficha, e com %2 das %3 faces você fica pior.</translation>
    </message>
    <message>
        <source>It leaves you better placed for the throws that follow than “%1” does.</source>
        <translation>Deixa você melhor que “%1” para os próximos lances.</translation>
    </message>
    <message numerus="yes">
        <source>You earn %n tokens.</source>
        <translation>
            <numerusform>Você ganha %n ficha.</numerusform>
            <numerusform>Você ganha %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board shows where the throw leads. K plays it so, for free.</source>
        <translation>O tabuleiro mostra aonde o lance leva. K o joga assim, de graça.</translation>
    </message>
    <message>
        <source>Lit squares</source>
        <translation>Casas acesas</translation>
    </message>
    <message>
        <source>Tokens swap the dice, or do tricks, to reach them. Point at one or use the arrows, then click or press Space.</source>
        <translation>As fichas chegam a elas com trocas ou truques. Aponte uma ou use as setas, e clique ou aperte Espaço.</translation>
    </message>
    <message>
        <source>One token throws a die again. Point at the die to see what it may bring, and click it.</source>
        <translation>Uma ficha relança um dado. Aponte para ver o que ele pode trazer, e clique.</translation>
    </message>
    <message>
        <source>H shows the best choice, and says why. U undoes a step. Both mark the round as helped.</source>
        <translation>H mostra a melhor escolha e diz por quê. U desfaz um passo. Ambos contam como ajuda.</translation>
    </message>
    <message>
        <source>Win for %1</source>
        <translation>Vença por %1</translation>
    </message>
    <message>
        <source>Spend %1</source>
        <translation>Gaste %1</translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation>Casa %1</translation>
    </message>
    <message>
        <source>Land on the milk to earn two tokens. Each cheese that the mouse eats earns you one.</source>
        <translation>Caia no leite para ganhar duas fichas. Cada queijo que o rato come rende uma.</translation>
    </message>
    <message>
        <source>Land on a red rug, and you slide off its far end.</source>
        <translation>Num tapete vermelho, você desliza até sair dele.</translation>
    </message>
    <message>
        <source>The mouse cannot run past the blocks: it stops on them.</source>
        <translation>O rato não passa dos blocos: ele para neles.</translation>
    </message>
    <message>
        <source>A mouse that lands on one secret door comes out of the other.</source>
        <translation>O rato que cai numa porta secreta sai pela outra.</translation>
    </message>
    <message>
        <source>Whoever lands on soap slides two squares further.</source>
        <translation>Quem cai no sabão desliza mais duas casas.</translation>
    </message>
    <message>
        <source>The mouse cannot be caught on a dark square.</source>
        <translation>Não dá para pegar o rato numa casa escura.</translation>
    </message>
    <message>
        <source>After a throw, tokens can take you or the mouse to a lit square. Point at one to see.</source>
        <translation>Após o lance, as fichas levam você ou o rato a uma casa acesa. Aponte para uma.</translation>
    </message>
    <message>
        <source>Steer the mouse onto a trap: it misses a move, while you close in.</source>
        <translation>Leve o rato a uma ratoeira: ele perde a vez, e você se aproxima.</translation>
    </message>
    <message>
        <source>A mouse that lands on you is caught too, so let it come up behind you.</source>
        <translation>O rato que cai em você também é pego: deixe-o vir por trás.</translation>
    </message>
    <message>
        <source>You do not fit in a mousehole: you back off two squares, which may be just what you need.</source>
        <translation>Você não cabe na toca: recua duas casas, o que pode vir a calhar.</translation>
    </message>
    <message>
        <source>Dodging a cheese costs a token, and allowing one earns a token. Only the last cheese loses.</source>
        <translation>Evitar um queijo custa uma ficha, e permitir rende uma. Só o último faz perder.</translation>
    </message>
    <message>
        <source>Point at a lit square: the small marks show the catches and cheeses of the next throw.</source>
        <translation>Aponte para uma casa acesa: as marcas mostram capturas e queijos do próximo lance.</translation>
    </message>
    <message>
        <source>When no lit square will do, a reroll may. Point at its button to see what it can bring.</source>
        <translation>Se nenhuma casa acesa serve, relançar pode servir. Aponte para o botão para ver.</translation>
    </message>
    <message>
        <source>A win that takes two or three tokens is not marked. Look for it before you keep.</source>
        <translation>Uma vitória de duas ou três fichas não é marcada. Procure-a antes de manter.</translation>
    </message>
    <message>
        <source>The mouse dares not eat within %1 squares of where you stand.</source>
        <translation>O rato não ousa comer a até %1 casas de você.</translation>
    </message>
    <message>
        <source>Each cheese that the mouse eats earns you an extra token.</source>
        <translation>Cada queijo que o rato come rende uma ficha extra.</translation>
    </message>
    <message>
        <source>Two more tokens in every room, but there is no milk.</source>
        <translation>Duas fichas a mais em cada sala, mas sem leite.</translation>
    </message>
    <message>
        <source>On a 6, you catch the mouse just by passing it, unless it is in a hole.</source>
        <translation>Com um 6, basta passar pelo rato, se ele não está na toca.</translation>
    </message>
    <message>
        <source>In every room, set a trap on any square.</source>
        <translation>Em cada sala, arme uma ratoeira em qualquer casa.</translation>
    </message>
    <message>
        <source>In every room, cover the cheese on any three squares in a row.</source>
        <translation>Em cada sala, cubra o queijo de três casas seguidas.</translation>
    </message>
    <message>
        <source>Every mousehole is boarded up, and becomes a trap.</source>
        <translation>Toda toca é fechada e vira uma ratoeira.</translation>
    </message>
    <message>
        <source>When she moves on two equal dice, the Duchess eats on any square but a trap.</source>
        <translation>Se anda com dados iguais, a Duquesa come em qualquer casa, menos na ratoeira.</translation>
    </message>
    <message>
        <source>When he runs a 6, the Mouse King eats on any square but a trap.</source>
        <translation>Se corre um 6, o Rei Rato come em qualquer casa, menos na ratoeira.</translation>
    </message>
    <message>
        <source>The milk is gone.</source>
        <translation>O leite acabou.</translation>
    </message>
    <message>
        <source>Milk. Land here, and you earn %1 tokens.</source>
        <translation>Leite. Caia aqui e ganhe %1 fichas.</translation>
    </message>
    <message>
        <source>Blocks. The mouse cannot run past them.</source>
        <translation>Blocos. O rato não passa deles.</translation>
    </message>
    <message>
        <source>Secret door. A mouse that lands here comes out of the other one.</source>
        <translation>Porta secreta. O rato que cai aqui sai pela outra.</translation>
    </message>
    <message>
        <source>Soap. Whoever lands here slides two squares further.</source>
        <translation>Sabão. Quem cai aqui desliza mais duas casas.</translation>
    </message>
    <message>
        <source>Rug. If you land here, you slide off its far end.</source>
        <translation>Tapete. Se você cai aqui, desliza até sair dele.</translation>
    </message>
    <message>
        <source>Dark. The mouse cannot be caught here.</source>
        <translation>Escuro. Não dá para pegar o rato aqui.</translation>
    </message>
    <message>
        <source>Mousehole. You are slim enough to follow the mouse in.</source>
        <translation>Toca. Você cabe nela e pode seguir o rato.</translation>
    </message>
    <message>
        <source>Mousetrap. A mouse that lands here misses two moves.</source>
        <translation>Ratoeira. O rato que cai aqui perde duas jogadas.</translation>
    </message>
    <message>
        <source>You slide along the rug.</source>
        <translation>Você desliza pelo tapete.</translation>
    </message>
    <message>
        <source>You slip on the soap.</source>
        <translation>Você escorrega no sabão.</translation>
    </message>
    <message>
        <source>The mouse slips on the soap.</source>
        <translation>O rato escorrega no sabão.</translation>
    </message>
    <message>
        <source>The blocks stop the mouse.</source>
        <translation>Os blocos param o rato.</translation>
    </message>
    <message>
        <source>The mouse takes the secret door.</source>
        <translation>O rato usa a porta secreta.</translation>
    </message>
    <message numerus="yes">
        <source>After %n throws in 36, only a reroll could save you.</source>
        <translation>
            <numerusform>Após %n lance em 36, só relançar salvaria você.</numerusform>
            <numerusform>Após %n lances em 36, só relançar salvaria você.</numerusform>
        </translation>
    </message>
    <message>
        <source>The mouse runs into you. You win!</source>
        <translation>O rato tromba em você. Vitória!</translation>
    </message>
    <message>
        <source>You catch the mouse!</source>
        <translation>Você pega o rato!</translation>
    </message>
    <message>
        <source>The mouse eats its last cheese, and you lose.</source>
        <translation>O rato come o último queijo, e você perde.</translation>
    </message>
    <message>
        <source>The mouse stays where it is.</source>
        <translation>O rato fica onde está.</translation>
    </message>
    <message>
        <source>The mouse eats nothing.</source>
        <translation>O rato não come nada.</translation>
    </message>
    <message>
        <source>The mouse eats a cheese.</source>
        <translation>O rato come um queijo.</translation>
    </message>
    <message>
        <source>The mouse runs into a trap.</source>
        <translation>O rato cai numa ratoeira.</translation>
    </message>
    <message numerus="yes">
        <source>Next turn, %n throws in 36 catch it.</source>
        <translation>
            <numerusform>Depois, %n lance em 36 o pega.</numerusform>
            <numerusform>Depois, %n lances em 36 o pegam.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next turn, no throw can catch it.</source>
        <translation>Depois, nenhum lance o pega.</translation>
    </message>
    <message>
        <source>It cannot move or eat.</source>
        <translation>Ele não pode andar nem comer.</translation>
    </message>
    <message>
        <source>It can reach no cheese.</source>
        <translation>Ele não alcança nenhum queijo.</translation>
    </message>
    <message>
        <source>It keeps the mouse from a cheese.</source>
        <translation>Assim o rato fica sem um queijo.</translation>
    </message>
    <message>
        <source>From there the mouse has cheese on %1 of its six squares, against %2.</source>
        <translation>Dali o rato tem queijo em %1 das suas seis casas, contra %2.</translation>
    </message>
    <message>
        <source>From there the mouse eats on %1 of the next 36 throws, against %2.</source>
        <translation>Dali o rato come em %1 dos 36 lances possíveis, contra %2.</translation>
    </message>
    <message>
        <source>The treasure is heaped in the middle. Each throw that you keep as it fell earns a token.</source>
        <translation>O tesouro fica no meio. Cada lance mantido como caiu rende uma ficha.</translation>
    </message>
    <message>
        <source>Treasure waits at the top of the ladder, and eaters at its foot.</source>
        <translation>No alto da escada há tesouros, e no pé, papões.</translation>
    </message>
    <message>
        <source>Two rails of treasure cross the cave from corner to corner.</source>
        <translation>Dois trilhos de tesouros cruzam a caverna de canto a canto.</translation>
    </message>
    <message>
        <source>The mushrooms grow: they are worth 5 more with each turn, up to 15.</source>
        <translation>Os cogumelos crescem: valem 5 a mais por turno, até 15.</translation>
    </message>
    <message>
        <source>The water rises a row with each turn, until the three richest rows are gone.</source>
        <translation>A água sobe uma fileira por turno, até cobrir as três mais ricas.</translation>
    </message>
    <message>
        <source>Every chest holds 15, but has an eater or a monster beside it.</source>
        <translation>Todo baú vale 15, mas tem um papão ou um monstro ao lado.</translation>
    </message>
    <message>
        <source>After a throw, tokens can take you to a lit square. Point at one to see what it pays.</source>
        <translation>Após o lance, as fichas levam você a uma casa acesa. Aponte para ver quanto ela rende.</translation>
    </message>
    <message>
        <source>Crossed swords start a battle. The higher die wins, and tokens can turn either die.</source>
        <translation>Espadas cruzadas iniciam uma luta. Vence o dado maior, e as fichas giram qualquer um.</translation>
    </message>
    <message>
        <source>A curse sets a number on fire: for three throws, that row costs 5.</source>
        <translation>Uma praga incendeia um número: por três lances, essa fileira custa 5.</translation>
    </message>
    <message>
        <source>One token swaps the dice, which can take you right across the board.</source>
        <translation>Uma ficha troca os dados, o que pode levar você ao outro lado do tabuleiro.</translation>
    </message>
    <message>
        <source>Keep your early throws and save up tokens, for when they buy the most.</source>
        <translation>Mantenha os primeiros lances e poupe fichas para quando renderem mais.</translation>
    </message>
    <message>
        <source>Here it pays to spend early, while the best chests are dry.</source>
        <translation>Aqui vale gastar cedo, enquanto os melhores baús estão secos.</translation>
    </message>
    <message>
        <source>Every chest of 5 is worth 10.</source>
        <translation>Todo baú de 5 vale 10.</translation>
    </message>
    <message>
        <source>The Glutton sits on every eater’s square, and takes twice as much.</source>
        <translation>O Glutão ocupa toda casa de papão e leva o dobro.</translation>
    </message>
    <message>
        <source>One turn fewer.</source>
        <translation>Um turno a menos.</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>Uma casa vazia</translation>
    </message>
    <message>
        <source>An eater</source>
        <translation>Um papão</translation>
    </message>
    <message>
        <source>A battle for %1</source>
        <translation>Uma luta por %1</translation>
    </message>
    <message>
        <source>A curse that burns the %1s</source>
        <translation>Uma praga que queima os %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You beat the monster</source>
        <translation>Você vence o monstro</translation>
    </message>
    <message>
        <source>The monster beats you</source>
        <translation>O monstro vence você</translation>
    </message>
    <message>
        <source>Under water. Nothing happens here.</source>
        <translation>Debaixo d’água. Nada acontece aqui.</translation>
    </message>
    <message>
        <source>Mushrooms. They will be worth 5 next turn.</source>
        <translation>Cogumelos. Valerão 5 no próximo turno.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstro</translation>
    </message>
    <message>
        <source>your die</source>
        <translation>seu dado</translation>
    </message>
    <message>
        <source>%1, in fire</source>
        <translation>%1, em chamas</translation>
    </message>
    <message>
        <source>Then you throw against the monster.</source>
        <translation>Depois você joga contra o monstro.</translation>
    </message>
    <message numerus="yes">
        <source>Next, %n throws in %1 win.</source>
        <translation>
            <numerusform>Depois, %n lance em %1 vence.</numerusform>
            <numerusform>Depois, %n lances em %1 vencem.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves you %1 points richer.</source>
        <translation>Deixa você com %1 pontos a mais.</translation>
    </message>
    <message>
        <source>From there you lose points on %1 of the next %2 throws, against %3.</source>
        <translation>Dali você perde pontos em %1 dos %2 lances possíveis, contra %3.</translation>
    </message>
    <message>
        <source>%1 (has left)</source>
        <translation>%1 (foi embora)</translation>
    </message>
    <message>
        <source>Pictures, please</source>
        <translation>Com figuras</translation>
    </message>
    <message>
        <source>%1, %2 min, counts double</source>
        <translation>%1, %2 min, vale o dobro</translation>
    </message>
    <message>
        <source>Plays with…</source>
        <translation>Joga com…</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Com %1</translation>
    </message>
    <message>
        <source>anybody</source>
        <translation>qualquer um</translation>
    </message>
    <message>
        <source>Which language is yours?</source>
        <translation>Qual é o seu idioma?</translation>
    </message>
    <message>
        <source>Who is to be in your team?</source>
        <translation>Quem você quer no seu time?</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Outra partida</translation>
    </message>
    <message>
        <source>Between rounds, T switches on tokens, which change a throw. The goal gets harder to match.</source>
        <translation>Entre partidas, T liga as fichas, que mudam uma jogada. Em troca, a meta fica mais difícil.</translation>
    </message>
    <message>
        <source>Options has other rules, the log, codes and the animation speed. Your round is always saved.</source>
        <translation>Em Opções há outras regras, o registro, os códigos e a velocidade. Sua partida é sempre salva.</translation>
    </message>
    <message>
        <source>Tokens, and more ways to play</source>
        <translation>Fichas e mais jeitos de jogar</translation>
    </message>
    <message>
        <source>On the menu: eight rooms, three lives, and a charm for each win.</source>
        <translation>No menu: oito salas, três vidas e um amuleto por vitória.</translation>
    </message>
    <message>
        <source>Also on the menu: everyone gets the same board and dice, and a grade for their choices.</source>
        <translation>Também no menu: o mesmo tabuleiro e os mesmos dados para todos, e uma nota pelas escolhas.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Lances</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>Os dados são justos?</translation>
    </message>
    <message>
        <source>Tokens: on</source>
        <translation>Fichas: sim</translation>
    </message>
    <message>
        <source>Tokens: off</source>
        <translation>Fichas: não</translation>
    </message>
    <message>
        <source>Want a say in the dice? Press T for tokens.</source>
        <translation>Quer influir nos dados? Aperte T para ter fichas.</translation>
    </message>
    <message>
        <source>A win: %1. Playing alone scores 1, once in each game.</source>
        <translation>Uma vitória: %1. Jogar sozinho vale 1, uma vez por jogo.</translation>
    </message>
    <message>
        <source>Turned the odds with a single choice</source>
        <translation>Virou a sorte com uma só escolha</translation>
    </message>
    <message>
        <source>Had the dice on their side</source>
        <translation>Teve os dados a seu favor</translation>
    </message>
    <message>
        <source>All %1 of them</source>
        <translation>Todos os %1</translation>
    </message>
    <message>
        <source>Still in the tournament: %1</source>
        <translation>Ainda no torneio: %1</translation>
    </message>
    <message>
        <source>Watch the laptop!</source>
        <translation>Olhe o notebook!</translation>
    </message>
    <message>
        <source>My certificate</source>
        <translation>Meu diploma</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Foguete</translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places in the standings</source>
        <translation>
            <numerusform>Subiu %n posição na tabela</numerusform>
            <numerusform>Subiu %n posições na tabela</numerusform>
        </translation>
    </message>
    <message>
        <source>Giant killer</source>
        <translation>Mata-gigantes</translation>
    </message>
    <message numerus="yes">
        <source>Beat the champion in %n games</source>
        <translation>
            <numerusform>Superou o campeão em um jogo</numerusform>
            <numerusform>Superou o campeão em %n jogos</numerusform>
        </translation>
    </message>
    <message>
        <source>Flying start</source>
        <translation>Largada perfeita</translation>
    </message>
    <message>
        <source>Led the whole party after the first game</source>
        <translation>Liderava depois do primeiro jogo</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>Foi por pouco</translation>
    </message>
    <message numerus="yes">
        <source>Was right behind the winners %n times</source>
        <translation>
            <numerusform>Ficou logo atrás dos vencedores</numerusform>
            <numerusform>Ficou %n vezes logo atrás dos vencedores</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect manners</source>
        <translation>Boas maneiras</translation>
    </message>
    <message numerus="yes">
        <source>Let everybody else go first, %n times</source>
        <translation>
            <numerusform>Deixou todo mundo passar na frente</numerusform>
            <numerusform>Deixou todo mundo passar %n vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>Champions of the night</source>
        <translation>Campeões da noite</translation>
    </message>
    <message>
        <source>Next you play %1 or %2.</source>
        <translation>Depois você enfrenta %1 ou %2.</translation>
    </message>
    <message>
        <source>Your team is out.</source>
        <translation>Seu time foi eliminado.</translation>
    </message>
    <message>
        <source>Next you play %1.</source>
        <translation>Depois você enfrenta %1.</translation>
    </message>
    <message>
        <source>Back the winners, for a point</source>
        <translation>Aposte em quem vence: um ponto</translation>
    </message>
    <message>
        <source>You backed the winners: a point for you!</source>
        <translation>Você acertou: um ponto para você!</translation>
    </message>
    <message>
        <source>You back %1.</source>
        <translation>Você aposta em %1.</translation>
    </message>
    <message>
        <source>One of you is the mouse. The others are cats.</source>
        <translation>Um de vocês é o rato. Os outros são gatos.</translation>
    </message>
    <message>
        <source>The dice light three squares.</source>
        <translation>Os dados acendem três casas.</translation>
    </message>
    <message>
        <source>The mouse secretly picks one. Each cat guesses.</source>
        <translation>O rato escolhe uma em segredo. Cada gato adivinha.</translation>
    </message>
    <message>
        <source>A cat that is right scores twice the square’s coins.</source>
        <translation>O gato que acerta ganha o dobro das moedas da casa.</translation>
    </message>
    <message>
        <source>The mouse scores them for each cat that is wrong.</source>
        <translation>O rato as ganha por cada gato que erra.</translation>
    </message>
    <message>
        <source>Take turns as the mouse. Most points wins.</source>
        <translation>Todos serão o rato. Vence quem fizer mais pontos.</translation>
    </message>
    <message>
        <source>Cat magnet</source>
        <translation>Ímã de gatos</translation>
    </message>
    <message numerus="yes">
        <source>Was caught by %n cats at once</source>
        <translation>
            <numerusform>Caiu nas garras de um gato</numerusform>
            <numerusform>Caiu nas garras de %n gatos de uma vez</numerusform>
        </translation>
    </message>
    <message>
        <source>Sixth sense</source>
        <translation>Sexto sentido</translation>
    </message>
    <message numerus="yes">
        <source>Was the only cat to guess right, %n times</source>
        <translation>
            <numerusform>Foi o único gato a acertar</numerusform>
            <numerusform>Foi o único gato a acertar, %n vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>Ghost hunter</source>
        <translation>Caça-fantasmas</translation>
    </message>
    <message numerus="yes">
        <source>Pounced on thin air %n times</source>
        <translation>
            <numerusform>Deu um bote no vazio</numerusform>
            <numerusform>Deu %n botes no vazio</numerusform>
        </translation>
    </message>
    <message>
        <source>Trap inspector</source>
        <translation>Fiscal de ratoeira</translation>
    </message>
    <message numerus="yes">
        <source>Ran straight into %n traps</source>
        <translation>
            <numerusform>Correu direto para uma ratoeira</numerusform>
            <numerusform>Correu direto para %n ratoeiras</numerusform>
        </translation>
    </message>
    <message>
        <source>Cheese lover</source>
        <translation>Fã de queijo</translation>
    </message>
    <message numerus="yes">
        <source>Went for the cheese %n times</source>
        <translation>
            <numerusform>Não resistiu ao queijo</numerusform>
            <numerusform>Foi %n vezes atrás do queijo</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide and squeak</source>
        <translation>Esconde-esconde</translation>
    </message>
    <message numerus="yes">
        <source>Dived into a mousehole %n times</source>
        <translation>
            <numerusform>Mergulhou em uma toca</numerusform>
            <numerusform>Mergulhou %n vezes em uma toca</numerusform>
        </translation>
    </message>
    <message>
        <source>With tokens you can change throws, but the mouse needs only %1 cheeses, not %2.</source>
        <translation>Com fichas você muda jogadas, mas o rato só precisa de %1 queijos, não %2.</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <translation>Lavada</translation>
    </message>
    <message numerus="yes">
        <source>Won with all four hands at once, %n times</source>
        <translation>
            <numerusform>Venceu com as quatro mãos de uma vez</numerusform>
            <numerusform>Venceu %n vezes com as quatro mãos</numerusform>
        </translation>
    </message>
    <message>
        <source>All thumbs</source>
        <translation>Mão furada</translation>
    </message>
    <message numerus="yes">
        <source>Lost with all four hands at once, %n times</source>
        <translation>
            <numerusform>Perdeu com as quatro mãos de uma vez</numerusform>
            <numerusform>Perdeu %n vezes com as quatro mãos</numerusform>
        </translation>
    </message>
    <message>
        <source>Sleight of hand</source>
        <translation>Passe de mágica</translation>
    </message>
    <message numerus="yes">
        <source>Stole %n rounds with a swap</source>
        <translation>
            <numerusform>Roubou uma rodada com uma troca</numerusform>
            <numerusform>Roubou %n rodadas com uma troca</numerusform>
        </translation>
    </message>
    <message>
        <source>Too clever by half</source>
        <translation>Esperteza demais</translation>
    </message>
    <message numerus="yes">
        <source>Swapped %n rounds away</source>
        <translation>
            <numerusform>Entregou uma rodada com uma troca</numerusform>
            <numerusform>Entregou %n rodadas com uma troca</numerusform>
        </translation>
    </message>
    <message>
        <source>By a tentacle</source>
        <translation>Por um tentáculo</translation>
    </message>
    <message>
        <source>Lost a match by a single round</source>
        <translation>Perdeu uma partida por uma só rodada</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Telepatia</translation>
    </message>
    <message numerus="yes">
        <source>Showed the same as the hand opposite %n times</source>
        <translation>
            <numerusform>Mostrou o mesmo que a mão oposta</numerusform>
            <numerusform>Mostrou %n vezes o mesmo que a mão oposta</numerusform>
        </translation>
    </message>
    <message>
        <source>Walking fortress</source>
        <translation>Fortaleza viva</translation>
    </message>
    <message numerus="yes">
        <source>Raised %n shields in one match</source>
        <translation>
            <numerusform>Ergueu um escudo em uma partida</numerusform>
            <numerusform>Ergueu %n escudos em uma partida</numerusform>
        </translation>
    </message>
    <message>
        <source>Hocus-pocus</source>
        <translation>Abracadabra</translation>
    </message>
    <message numerus="yes">
        <source>Cast %n spells in one match</source>
        <translation>
            <numerusform>Lançou uma magia em uma partida</numerusform>
            <numerusform>Lançou %n magias em uma partida</numerusform>
        </translation>
    </message>
    <message>
        <source>Swashbuckler</source>
        <translation>Capa e espada</translation>
    </message>
    <message numerus="yes">
        <source>Drew %n swords in one match</source>
        <translation>
            <numerusform>Sacou uma espada em uma partida</numerusform>
            <numerusform>Sacou %n espadas em uma partida</numerusform>
        </translation>
    </message>
    <message>
        <source>Fingers crossed</source>
        <translation>Dedos cruzados</translation>
    </message>
    <message numerus="yes">
        <source>Trusted to %n talismans in one match</source>
        <translation>
            <numerusform>Confiou em um talismã em uma partida</numerusform>
            <numerusform>Confiou em %n talismãs em uma partida</numerusform>
        </translation>
    </message>
    <message>
        <source>Each team secretly picks four symbols.</source>
        <translation>Cada time escolhe quatro símbolos em segredo.</translation>
    </message>
    <message>
        <source>Win more hands, and you take the round.</source>
        <translation>Quem vence mais mãos leva a rodada.</translation>
    </message>
    <message>
        <source>A tie? You may swap that hand with another of yours.</source>
        <translation>Empate? Vocês podem trocar essa mão por outra das suas.</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>O computador</translation>
    </message>
    <message>
        <source>Against the computer, alone or as a pair</source>
        <translation>Contra o computador, só ou em dupla</translation>
    </message>
    <message>
        <source>A duel of hand signs in pairs, with four hands a side. The winners go on.</source>
        <translation>Um duelo de gestos em duplas, com quatro mãos de cada lado. Quem vence avança.</translation>
    </message>
    <message>
        <source>A duel of hand signs, with four hands a side.</source>
        <translation>Um duelo de gestos, com quatro mãos de cada lado.</translation>
    </message>
    <message>
        <source>Play with your arms.</source>
        <translation>Joguem com os braços.</translation>
    </message>
    <message>
        <source>Stop refereeing</source>
        <translation>Parar de apitar</translation>
    </message>
    <message>
        <source>A duel of hand signs for two teams with four hands each. All eight hands are shown at once, and the team that wins more of them takes the round.</source>
        <translation>Um duelo de gestos para dois times de quatro mãos cada. As oito mãos são mostradas juntas, e o time que vence com mais delas leva a rodada.</translation>
    </message>
    <message>
        <source>Does one not fit? Tap it to object.</source>
        <translation>Algum não serve? Toque e conteste.</translation>
    </message>
    <message>
        <source>No way!</source>
        <translation>Nem pensar!</translation>
    </message>
    <message>
        <source>Which is the find of the night?</source>
        <translation>Qual é o achado da noite?</translation>
    </message>
    <message>
        <source>Tap your favourite.</source>
        <translation>Toque no seu favorito.</translation>
    </message>
    <message>
        <source>Enter another of my finds</source>
        <translation>Mostrar outro dos meus</translation>
    </message>
    <message>
        <source>%1: empty-handed!</source>
        <translation>%1: de mãos vazias!</translation>
    </message>
    <message>
        <source>%1, hold up your finds!</source>
        <translation>%1, mostre seus achados!</translation>
    </message>
    <message>
        <source>%1, hold up all your finds!</source>
        <translation>%1, mostrem seus achados!</translation>
    </message>
    <message>
        <source>Show the object. Does it fit?</source>
        <translation>Mostre o objeto. Serve?</translation>
    </message>
    <message>
        <source>%1 objects! Does it fit?</source>
        <translation>%1 contesta! Serve?</translation>
    </message>
    <message>
        <source>A tie, so it stands!</source>
        <translation>Empate, então vale!</translation>
    </message>
    <message>
        <source>Thrown out, %1 to %2!</source>
        <translation>Recusado, %1 a %2!</translation>
    </message>
    <message>
        <source>It stands, %1 to %2!</source>
        <translation>Vale, %1 a %2!</translation>
    </message>
    <message>
        <source>Find of the night: %1</source>
        <translation>Achado da noite: %1</translation>
    </message>
    <message>
        <source>Worth a try</source>
        <translation>Valeu a tentativa</translation>
    </message>
    <message numerus="yes">
        <source>Brought %n things that fooled nobody</source>
        <translation>
            <numerusform>Trouxe uma coisa que não colou</numerusform>
            <numerusform>Trouxe %n coisas que não colaram</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved by the bell</source>
        <translation>Salvo pelo gongo</translation>
    </message>
    <message numerus="yes">
        <source>Won %n challenges</source>
        <translation>
            <numerusform>Venceu um desafio</numerusform>
            <numerusform>Venceu %n desafios</numerusform>
        </translation>
    </message>
    <message>
        <source>The long way round</source>
        <translation>Sem pressa</translation>
    </message>
    <message numerus="yes">
        <source>Searched for %n seconds, and did not give up</source>
        <translation>
            <numerusform>Procurou por %n segundo sem desistir</numerusform>
            <numerusform>Procurou por %n segundos sem desistir</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is too hard</source>
        <translation>Nada é difícil</translation>
    </message>
    <message numerus="yes">
        <source>Found something for %n red cards</source>
        <translation>
            <numerusform>Achou algo para uma carta vermelha</numerusform>
            <numerusform>Achou algo para %n cartas vermelhas</numerusform>
        </translation>
    </message>
    <message>
        <source>Hard to please</source>
        <translation>Muito exigente</translation>
    </message>
    <message numerus="yes">
        <source>Threw away %n cards</source>
        <translation>
            <numerusform>Jogou fora uma carta</numerusform>
            <numerusform>Jogou fora %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect house guest</source>
        <translation>Visita exemplar</translation>
    </message>
    <message>
        <source>Left everything exactly where it was</source>
        <translation>Deixou tudo exatamente onde estava</translation>
    </message>
    <message>
        <source>Find of the night</source>
        <translation>Achado da noite</translation>
    </message>
    <message>
        <source>Crowd pleaser</source>
        <translation>Sucesso de público</translation>
    </message>
    <message>
        <source>Silver tongue</source>
        <translation>Lábia de ouro</translation>
    </message>
    <message>
        <source>Smooth talker</source>
        <translation>Boa lábia</translation>
    </message>
    <message numerus="yes">
        <source>Talked the room into %n doubtful finds</source>
        <translation>
            <numerusform>Salvou %n achado duvidoso</numerusform>
            <numerusform>Salvou %n achados duvidosos</numerusform>
        </translation>
    </message>
    <message>
        <source>Eagle eye</source>
        <translation>Olho de águia</translation>
    </message>
    <message>
        <source>Hard to fool</source>
        <translation>Difícil de enganar</translation>
    </message>
    <message numerus="yes">
        <source>Caught out %n wrong finds</source>
        <translation>
            <numerusform>Desmascarou %n achado errado</numerusform>
            <numerusform>Desmascarou %n achados errados</numerusform>
        </translation>
    </message>
    <message>
        <source>Everybody draws a card. There are no turns.</source>
        <translation>Todos tiram uma carta. Ninguém espera a vez.</translation>
    </message>
    <message>
        <source>Run and fetch one thing that fits it.</source>
        <translation>Corra e traga algo que sirva.</translation>
    </message>
    <message>
        <source>Back with it? Press Found, and your pawn moves.</source>
        <translation>Voltou com ele? Aperte “Achei”, e seu peão anda.</translation>
    </message>
    <message>
        <source>A pawn over a line? All race for one card.</source>
        <translation>Um peão cruzou a linha? Todos correm por uma carta.</translation>
    </message>
    <message>
        <source>Box 16 ends it. Then every find is judged.</source>
        <translation>Acaba na casa 16. Depois, cada achado é julgado.</translation>
    </message>
    <message>
        <source>Gentle: no hard cards</source>
        <translation>Leve: sem cartas difíceis</translation>
    </message>
    <message>
        <source>Relaxed: draw from any deck</source>
        <translation>Livre: qualquer baralho</translation>
    </message>
    <message>
        <source>Extreme: harder as you advance</source>
        <translation>Extremo: cada vez mais difícil</translation>
    </message>
    <message>
        <source>Count the votes</source>
        <translation>Contar os votos</translation>
    </message>
    <message>
        <source>They all stand</source>
        <translation>Todos valem</translation>
    </message>
    <message>
        <source>Clear the way, and leave anything sharp or fragile where it is.</source>
        <translation>Liberem o caminho e não mexam no que corta ou quebra.</translation>
    </message>
    <message>
        <source>Off limits: %1</source>
        <translation>Proibido: %1</translation>
    </message>
    <message>
        <source>Box 16 ends the search. Show your finds. Anyone may object, and one that is voted out costs its value. Furthest ahead wins.</source>
        <translation>A casa 16 encerra a busca. Mostrem os achados: o que for recusado no voto custa o seu valor. Vence quem estiver à frente.</translation>
    </message>
    <message>
        <source>With tokens you can change throws, but you have only %1 turns.</source>
        <translation>Com fichas você muda jogadas, mas só tem %1 turnos.</translation>
    </message>
    <message>
        <source>You all ride one cart, and the dice fill it with treasure.</source>
        <translation>Todos vão num só vagão, e os dados o enchem de tesouros.</translation>
    </message>
    <message>
        <source>Then choose in secret: stay, or go home.</source>
        <translation>Depois escolha em segredo: ficar ou ir para casa.</translation>
    </message>
    <message>
        <source>Whoever goes home scores all that is in the cart.</source>
        <translation>Quem vai para casa marca tudo o que há no vagão.</translation>
    </message>
    <message>
        <source>Stay, and there may be more…</source>
        <translation>Se ficar, pode haver mais…</translation>
    </message>
    <message>
        <source>…but on a red square, those aboard lose it all.</source>
        <translation>…mas numa casa vermelha, quem está a bordo perde tudo.</translation>
    </message>
    <message>
        <source>After six trips, the richest wins.</source>
        <translation>Depois de seis viagens, vence o mais rico.</translation>
    </message>
    <message>
        <source>Just one more throw</source>
        <translation>Só mais uma</translation>
    </message>
    <message>
        <source>Stayed aboard, and lost a haul of %1</source>
        <translation>Ficou a bordo e perdeu um tesouro de %1</translation>
    </message>
    <message>
        <source>Dish of the day</source>
        <translation>Prato do dia</translation>
    </message>
    <message numerus="yes">
        <source>Was eaten %n times in one raid</source>
        <translation>
            <numerusform>Virou comida do papão</numerusform>
            <numerusform>Virou comida do papão %n vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>Nicely toasted</source>
        <translation>Bem passado</translation>
    </message>
    <message numerus="yes">
        <source>Went up in flames %n times</source>
        <translation>
            <numerusform>Pegou fogo</numerusform>
            <numerusform>Pegou fogo %n vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>Close shave</source>
        <translation>Por um triz</translation>
    </message>
    <message numerus="yes">
        <source>Got out one throw before disaster, %n times</source>
        <translation>
            <numerusform>Saiu logo antes do desastre</numerusform>
            <numerusform>Saiu %n vezes logo antes do desastre</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <translation>Nervos de aço</translation>
    </message>
    <message numerus="yes">
        <source>Rode on all alone for %n throws</source>
        <translation>
            <numerusform>Seguiu sem ninguém por uma jogada</numerusform>
            <numerusform>Seguiu sem ninguém por %n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Home for tea</source>
        <translation>Hora do lanche</translation>
    </message>
    <message numerus="yes">
        <source>Was first to go home on %n trips</source>
        <translation>
            <numerusform>Voltou antes dos outros em uma viagem</numerusform>
            <numerusform>Voltou antes dos outros em %n viagens</numerusform>
        </translation>
    </message>
    <message>
        <source>No clock this time.</source>
        <translation>Desta vez, sem relógio.</translation>
    </message>
    <message>
        <source>A longer ring, and no milk.</source>
        <translation>Um anel mais longo, e sem leite.</translation>
    </message>
    <message>
        <source>Landing on doubles pays %1 more, but the target is 5 higher.</source>
        <translation>Cair com dados iguais rende %1 a mais, mas a meta sobe 5.</translation>
    </message>
    <message>
        <source>One more turn and one more token in every room.</source>
        <translation>Um turno e uma ficha a mais em cada sala.</translation>
    </message>
    <message>
        <source>Battles are for 15 and you win a tie, but you have one token fewer.</source>
        <translation>As lutas valem 15 e você vence os empates, mas tem uma ficha a menos.</translation>
    </message>
    <message>
        <source>In every room, turn any square, and the one that a swap leads to, into chests of 15.</source>
        <translation>Em cada sala, transforme uma casa e a da sua troca em baús de 15.</translation>
    </message>
    <message>
        <source>In every room, turn any three squares in a row into chests of 15.</source>
        <translation>Em cada sala, transforme três casas seguidas em baús de 15.</translation>
    </message>
    <message>
        <source>The Dragon keeps row 6 on fire: a 6 on the Square die always costs 5.</source>
        <translation>O Dragão mantém a fileira 6 em chamas: um 6 no dado Casa sempre custa 5.</translation>
    </message>
    <message>
        <source>Crystal ball</source>
        <translation>Bola de cristal</translation>
    </message>
    <message>
        <source>Backed the team that won the tournament</source>
        <translation>Apostou em quem venceu o torneio</translation>
    </message>
    <message>
        <source>Skip this</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>The mouse starts five squares further round, closer behind you.</source>
        <translation>O rato começa cinco casas adiante, mais perto das suas costas.</translation>
    </message>
    <message>
        <source>You start with 15 points, up to half the target in all.</source>
        <translation>Você começa com 15 pontos, até meia meta no total.</translation>
    </message>
    <message>
        <source>You start with 20 points, up to half the target. It costs two tokens.</source>
        <translation>20 pontos de vantagem, até meia meta. Custa duas fichas.</translation>
    </message>
    <message>
        <source>Eaters take nothing, and the smallest become chests of 10.</source>
        <translation>Os papões não levam nada, e os menores viram baús de 10.</translation>
    </message>
    <message>
        <source>One more token and 25 points to start with, but one turn fewer.</source>
        <translation>Uma ficha a mais e 25 pontos de saída, mas um turno a menos.</translation>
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
        <translation>Depois, nenhuma jogada pode vencer.</translation>
    </message>
    <message>
        <source>“%1” gains a little now, but leaves fewer tokens to mend a worse throw.</source>
        <translation>“%1” rende um pouco agora, mas deixa menos fichas para corrigir uma jogada pior.</translation>
    </message>
    <message>
        <source>“%1” gains nothing now, and leaves fewer tokens to mend a bad throw.</source>
        <translation>“%1” não rende nada agora e deixa menos fichas para corrigir uma jogada ruim.</translation>
    </message>
    <message>
        <source>Next: your first win with tokens.</source>
        <translation>Meta: a primeira vitória com fichas.</translation>
    </message>
    <message>
        <source>Next: your first win without tokens.</source>
        <translation>Meta: a primeira vitória sem fichas.</translation>
    </message>
    <message>
        <source>Your Glare stops the mouse from eating.</source>
        <translation>Seu Olhar feio impede o rato de comer.</translation>
    </message>
    <message>
        <source>Snake eyes freeze the mouse.</source>
        <translation>A Hipnose paralisa o rato.</translation>
    </message>
    <message>
        <source>It would eat on %1 of the 6 squares that it can reach.</source>
        <translation>Ele comeria em %1 das 6 casas que alcança.</translation>
    </message>
    <message>
        <source>Your Glare guards the cheese that it can reach.</source>
        <translation>Seu Olhar feio protege o queijo ao alcance dele.</translation>
    </message>
    <message>
        <source>The Duchess eats on %1 of the 6 doubles.</source>
        <translation>A Duquesa come em %1 das 6 duplas.</translation>
    </message>
    <message>
        <source>Counting what tokens can do, %1 of the next 36 throws catch it, against %2.</source>
        <translation>Contando as fichas, você o pega em %1 das próximas 36 jogadas, contra %2.</translation>
    </message>
    <message>
        <source>A lost battle pays you %1, and every eater of 15 (30 for the Glutton) becomes a battle.</source>
        <translation>Uma luta perdida rende %1, e todo papão de 15 (Glutão: 30) vira uma luta.</translation>
    </message>
    <message>
        <source>Fire gives you points instead of taking them.</source>
        <translation>O fogo dá pontos em vez de tirá-los.</translation>
    </message>
    <message>
        <source>Every eater of 10 (20 for the Glutton) becomes a battle.</source>
        <translation>Todo papão de 10 (Glutão: 20) vira uma luta.</translation>
    </message>
    <message>
        <source>The mushrooms grew only after you landed.</source>
        <translation>Os cogumelos só cresceram depois que você chegou.</translation>
    </message>
    <message>
        <source>Mushrooms that have yet to grow</source>
        <translation>Cogumelos ainda por crescer</translation>
    </message>
    <message>
        <source>%1, with Twin gems</source>
        <translation>%1, com Gemas gêmeas</translation>
    </message>
    <message>
        <source>Counting what tokens can do, %1 of the next %2 throws win, against %3.</source>
        <translation>Contando as fichas, você vence em %1 das próximas %2 jogadas, contra %3.</translation>
    </message>
    <message>
        <source>Points for each win: %1.</source>
        <translation>Pontos por vitória: %1.</translation>
    </message>
    <message>
        <source>Points, from first place down: %1</source>
        <translation>Pontos, do primeiro lugar para baixo: %1</translation>
    </message>
    <message>
        <source>%1, together with %2</source>
        <translation>%1, junto com %2</translation>
    </message>
    <message>
        <source>Brought a find that the room loved</source>
        <translation>Trouxe um achado que todos adoraram</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>That deck has no cards. Try another.</source>
        <translation>Esse baralho está vazio. Tente outro.</translation>
    </message>
    <message>
        <source>A game needs %1 cards.</source>
        <translation>Um jogo precisa de %1 cartas.</translation>
    </message>
    <message>
        <source>%1 has too few cards, so they count as %2.</source>
        <translation>“%1” tem poucas cartas: elas contam como “%2”.</translation>
    </message>
    <message>
        <source>End the game?</source>
        <translation>Encerrar o jogo?</translation>
    </message>
    <message>
        <source>It is scored as it stands. This cannot be taken back.</source>
        <translation>Os pontos valem como estão. Não dá para desfazer.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Ainda não</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>port %1 is in use by another program</source>
        <translation>a porta %1 está em uso por outro programa</translation>
    </message>
    <message>
        <source>%1 is not an address of this computer</source>
        <translation>%1 não é um endereço deste computador</translation>
    </message>
    <message>
        <source>%1 is not an IPv4 address</source>
        <translation>%1 não é um endereço IPv4</translation>
    </message>
</context>
<context>
    <name>parlour::ui::AboutSheet</name>
    <message>
        <source>Read the licences</source>
        <translation>Ler as licenças</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Parlour is free, under the MIT licence. It is made with the work below. The sources of the LGPL libraries are offered beside each download.</source>
        <translation>O Parlour é livre, sob a licença MIT. É feito com as obras abaixo. Os fontes das bibliotecas LGPL são oferecidos ao lado de cada download.</translation>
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
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Make me one</source>
        <translation>Crie para mim</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>Ainda não jogável</translation>
    </message>
    <message numerus="yes">
        <source>A typical round takes %n turns.</source>
        <translation>
            <numerusform>Uma partida típica dura %n turno.</numerusform>
            <numerusform>Uma partida típica dura %n turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A typical round takes over %1 turns.</source>
        <translation>Uma partida típica dura mais de %1 turnos.</translation>
    </message>
    <message>
        <source>This is the nearest to %1 at this size.</source>
        <translation>É o mais perto de %1 neste tamanho.</translation>
    </message>
    <message>
        <source>Making one…</source>
        <translation>Criando…</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Choice</name>
    <message>
        <source>As in this game</source>
        <translation>Como nesta partida</translation>
    </message>
    <message>
        <source>none</source>
        <translation>sem</translation>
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
        <translation>Truques, por uma ficha</translation>
    </message>
    <message>
        <source>nudge</source>
        <translation>toque</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>giro</translation>
    </message>
    <message>
        <source>match</source>
        <translation>cópia</translation>
    </message>
    <message>
        <source>nudge and flip</source>
        <translation>toque e giro</translation>
    </message>
    <message>
        <source>nudge, flip and match</source>
        <translation>toque, giro e cópia</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Velocidade das animações</translation>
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
        <translation>Imediata: sem movimento</translation>
    </message>
    <message>
        <source>The odds meter</source>
        <translation>As chances</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>ocultas</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>visíveis</translation>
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
        <translation>O código está errado. Confira as nove letras e números.</translation>
    </message>
    <message>
        <source>The same round on two laptops</source>
        <translation>A mesma partida em dois notebooks</translation>
    </message>
    <message>
        <source>Type a code from another laptop</source>
        <translation>Digite um código de outro notebook</translation>
    </message>
    <message>
        <source>The code of this round</source>
        <translation>O código desta partida</translation>
    </message>
    <message>
        <source>This round has no code.</source>
        <translation>Esta partida não tem código.</translation>
    </message>
    <message>
        <source>Play a code</source>
        <translation>Jogar código</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>On the other laptop, type it under Options in ONE or Xob.</source>
        <translation>No outro notebook, digite-o em Opções de ONE ou Xob.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Control</name>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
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
        <translation>Backspace</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ControllerService</name>
    <message>
        <source>A game controller is here. Press one of its buttons to play with it.</source>
        <translation>Há um controle. Aperte um dos botões para jogar com ele.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Quem é você?</translation>
    </message>
    <message>
        <source>Somebody new</source>
        <translation>Outra pessoa</translation>
    </message>
    <message>
        <source>Guest %1</source>
        <translation>Amigo %1</translation>
    </message>
    <message>
        <source>Which seat is yours?</source>
        <translation>Qual é o seu lugar?</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Entrar no jogo</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ninguém</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>Não é você?</translation>
    </message>
</context>
<context>
    <name>parlour::ui::DiceFelt</name>
    <message>
        <source>Grab the dice and flick them.</source>
        <translation>Pegue os dados e arremesse.</translation>
    </message>
    <message>
        <source>Click to reroll it, or drag it onto the other to swap. Each costs a token.</source>
        <translation>Clique para relançar, ou arraste sobre o outro para trocar. Custa uma ficha.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::DicePad</name>
    <message>
        <source>The %1 die has no %2. Type it again.</source>
        <translation>O dado %1 não tem %2. Digite de novo.</translation>
    </message>
    <message>
        <source>Click or type what you threw</source>
        <translation>Clique ou digite o que saiu</translation>
    </message>
</context>
<context>
    <name>parlour::ui::EditorScreen</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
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
        <translation>Em CSV</translation>
    </message>
    <message>
        <source>As JSON</source>
        <translation>Em JSON</translation>
    </message>
    <message>
        <source>Delete “%1” for good? Saved games that use it stay as they are.</source>
        <translation>Excluir “%1” de vez? Os jogos salvos que o usam ficam como estão.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>CSV opens in any spreadsheet. Parlour reads both kinds of file.</source>
        <translation>O CSV abre em qualquer planilha. O Parlour lê os dois tipos de arquivo.</translation>
    </message>
    <message>
        <source>CSV cannot hold pictures, so this deck is exported as JSON.</source>
        <translation>Um CSV não guarda imagens, então este baralho é exportado como JSON.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ExpeditionScreen</name>
    <message>
        <source>Who is playing?</source>
        <translation>Quem joga?</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>com ajuda</translation>
    </message>
    <message>
        <source>%1 to win room %2</source>
        <translation>%1 de vencer a sala %2</translation>
    </message>
    <message>
        <source>Another expedition</source>
        <translation>Outra expedição</translation>
    </message>
    <message>
        <source>Share its code</source>
        <translation>Enviar o código</translation>
    </message>
    <message>
        <source>%1 of your %2 choices were the best.</source>
        <translation>%1 das suas %2 escolhas foram as melhores.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::FinaleScreen</name>
    <message>
        <source>Party night</source>
        <translation>Noite de jogos</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Salvar imagem</translation>
    </message>
    <message>
        <source>Certificates as a PDF</source>
        <translation>Diplomas em PDF</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Nova noite</translation>
    </message>
    <message>
        <source>The finale</source>
        <translation>A premiação</translation>
    </message>
    <message>
        <source>Start a new evening?</source>
        <translation>Começar uma nova noite?</translation>
    </message>
    <message>
        <source>Tonight’s points and awards go. The guests and their records stay.</source>
        <translation>Os pontos e prêmios de hoje somem. Os amigos e seus históricos ficam.</translation>
    </message>
    <message>
        <source>Show it all</source>
        <translation>Mostrar tudo</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>The awards</source>
        <translation>Os prêmios</translation>
    </message>
    <message>
        <source>One for each of you. The champion comes last.</source>
        <translation>Um para cada um. O campeão vem por último.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::FullScreenButton</name>
    <message>
        <source>Leave full screen</source>
        <translation>Sair da tela cheia</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
</context>
<context>
    <name>parlour::ui::GuestPicker</name>
    <message>
        <source>Type a name</source>
        <translation>Digite um nome</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sem nome</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Incluir</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>The list is full: it holds 5,000 guests. Remove some under Guests.</source>
        <translation>A lista está cheia: cabem 5.000 amigos. Remova alguns em Amigos.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::GuestSheet</name>
    <message>
        <source>%1 changes places with…</source>
        <translation>%1 troca de lugar com…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Foi embora</translation>
    </message>
    <message>
        <source>Is back</source>
        <translation>Voltou</translation>
    </message>
    <message>
        <source>Swap teams</source>
        <translation>Trocar de time</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Another picture</source>
        <translation>Outra figura</translation>
    </message>
    <message>
        <source>anybody</source>
        <translation>qualquer um</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Pictures, please</source>
        <translation>Com figuras</translation>
    </message>
    <message>
        <source>no</source>
        <translation>não</translation>
    </message>
    <message>
        <source>Plays with</source>
        <translation>Joga com</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>yes: cannot read yet</source>
        <translation>sim: ainda não sabe ler</translation>
    </message>
</context>
<context>
    <name>parlour::ui::GuestsSheet</name>
    <message>
        <source>Guests</source>
        <translation>Amigos</translation>
    </message>
    <message>
        <source>Type a name, or several with commas</source>
        <translation>Digite um nome, ou vários com vírgulas</translation>
    </message>
    <message>
        <source>Nobody has given a name yet. Names are never needed, but they put you on tonight’s board.</source>
        <translation>Ninguém deu o nome ainda. Nomes nunca são obrigatórios, mas põem você no placar de hoje.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Incluir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Desfeito.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Another picture</source>
        <translation>Outra figura</translation>
    </message>
    <message>
        <source>Is the same person as…</source>
        <translation>É a mesma pessoa que…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>%1 is off the list, with all their results.</source>
        <translation>%1 saiu da lista, com todos os seus resultados.</translation>
    </message>
    <message>
        <source>%1 and %2 are now one guest.</source>
        <translation>%1 e %2 agora são uma só pessoa.</translation>
    </message>
    <message>
        <source>Who is %1 really?</source>
        <translation>Quem é %1, afinal?</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Use phones</source>
        <translation>Usar celulares</translation>
    </message>
</context>
<context>
    <name>parlour::ui::JoinCard</name>
    <message>
        <source>Code %1 at %2</source>
        <translation>Código %1 em %2</translation>
    </message>
    <message>
        <source>Use phones</source>
        <translation>Usar celulares</translation>
    </message>
    <message>
        <source>Nobody gets in?</source>
        <translation>Ninguém entra?</translation>
    </message>
    <message>
        <source>None are needed</source>
        <translation>São opcionais</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Escaneie e entre</translation>
    </message>
</context>
<context>
    <name>parlour::ui::JoinCorner</name>
    <message>
        <source>Code %1 at %2</source>
        <translation>Código %1 em %2</translation>
    </message>
    <message>
        <source>Show the code large (F4)</source>
        <translation>Ampliar o código (F4)</translation>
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
        <translation>Teclas padrão</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Pick a key to change it.</source>
        <translation>Escolha uma tecla para mudar.</translation>
    </message>
    <message>
        <source>Press a letter, a digit or a sign. If it is in use, the two trade places.</source>
        <translation>Aperte uma letra, um número ou um sinal. Se já estiver em uso, as duas trocam de lugar.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::LevelSheet</name>
    <message>
        <source>Expedition: %1</source>
        <translation>Expedição: %1</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Quem joga?</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Seu recorde: %1</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Ainda sem recorde</translation>
    </message>
    <message>
        <source>Finish level %1 first</source>
        <translation>Antes, vença o nível %1</translation>
    </message>
    <message>
        <source>Start level %1</source>
        <translation>Iniciar nível %1</translation>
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
        <translation>Retomar na sala %1</translation>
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
        <translation>Lances até agora</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Semente %1</translation>
    </message>
    <message>
        <source>The seed is shown once the round is over.</source>
        <translation>A semente aparece no fim da partida.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Voltar ao jogo</translation>
    </message>
    <message>
        <source>Nothing has been thrown yet.</source>
        <translation>Ainda não houve lances.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Menu</name>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Amigos</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Jogos salvos</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Oficina</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Continue the party night</source>
        <translation>Retomar a noite de jogos</translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Noite de jogos</translation>
    </message>
    <message>
        <source>Pick a game, or let Parlour host:</source>
        <translation>Escolha um jogo, ou deixe com o Parlour:</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Your own list</source>
        <translation>Sua lista</translation>
    </message>
    <message>
        <source>Paste a list of things to find, or drop a spreadsheet</source>
        <translation>Cole uma lista de coisas para achar, ou solte uma planilha</translation>
    </message>
</context>
<context>
    <name>parlour::ui::MuteButton</name>
    <message>
        <source>Unmute</source>
        <translation>Som</translation>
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
        <translation>Digite um nome e aperte Enter</translation>
    </message>
    <message>
        <source>%1 is here already. A namesake needs another name.</source>
        <translation>%1 já está aqui. Um xará precisa de outro nome.</translation>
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
        <translation>As chances, passo a passo</translation>
    </message>
</context>
<context>
    <name>parlour::ui::OddsMeter</name>
    <message>
        <source>The exact odds from here, if every choice is the best one.</source>
        <translation>As chances exatas daqui em diante, se toda escolha for ideal.</translation>
    </message>
    <message>
        <source>to go, on average</source>
        <translation>ainda, em média</translation>
    </message>
    <message>
        <source>chance to win</source>
        <translation>de vencer</translation>
    </message>
    <message>
        <source>cannot be won</source>
        <translation>não dá para vencer</translation>
    </message>
    <message>
        <source>too large for odds</source>
        <translation>grande demais</translation>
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
        <translation>Sorte ou talento?</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Depois</translation>
    </message>
    <message>
        <source>Costliest choice</source>
        <translation>Escolha mais cara</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Tentar daqui</translation>
    </message>
    <message>
        <source>With new dice. It is marked as helped, and counts for nothing.</source>
        <translation>Com novos dados. Fica “com ajuda”, e não conta.</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>Os dados são justos?</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Voltar ao jogo</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Na largada</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>Suas escolhas</translation>
    </message>
    <message>
        <source>In the end</source>
        <translation>No fim</translation>
    </message>
    <message>
        <source>The dice were on your side.</source>
        <translation>Os dados estavam do seu lado.</translation>
    </message>
    <message>
        <source>The dice were against you.</source>
        <translation>Os dados estavam contra você.</translation>
    </message>
    <message>
        <source>Your choices mattered more than the dice.</source>
        <translation>Suas escolhas pesaram mais que os dados.</translation>
    </message>
    <message>
        <source>Every choice you made was the best one.</source>
        <translation>Todas as suas escolhas foram ideais.</translation>
    </message>
    <message>
        <source>Best choices: %1 of %2. The red ring marks the costliest.</source>
        <translation>Escolhas ideais: %1 de %2. O círculo vermelho marca a mais cara.</translation>
    </message>
    <message>
        <source>You had help.</source>
        <translation>Você teve ajuda.</translation>
    </message>
    <message>
        <source>Chance to win: %1.</source>
        <translation>Chance de vencer: %1.</translation>
    </message>
    <message>
        <source>On course for %1.</source>
        <translation>Previsão: %1.</translation>
    </message>
    <message>
        <source>Nothing has been thrown yet.</source>
        <translation>Ainda não houve lances.</translation>
    </message>
    <message>
        <source>You chose %1, the best choice.</source>
        <translation>Você escolheu %1, a escolha ideal.</translation>
    </message>
    <message>
        <source>You chose %1. %2 was %3 better.</source>
        <translation>Você escolheu %1. %2 era %3 melhor.</translation>
    </message>
    <message>
        <source>This round was all luck: switch tokens on for choices of your own.</source>
        <translation>Esta partida foi pura sorte: ligue as fichas para fazer suas escolhas.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::OptionsSheet</name>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Novo jogo</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salvar como…</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Jogos salvos</translation>
    </message>
    <message>
        <source>The round you are playing will wait under Saved games.</source>
        <translation>A partida atual vai esperar em Jogos salvos.</translation>
    </message>
    <message>
        <source>That cannot be played: %1.</source>
        <translation>Assim não dá para jogar: %1.</translation>
    </message>
    <message>
        <source>Start a new round</source>
        <translation>Iniciar nova partida</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Voltar ao jogo</translation>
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
        <translation>Depois</translation>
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
        <translation>Usar celulares</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Não salvo</translation>
    </message>
    <message>
        <source>Turn phones on</source>
        <translation>Ativar celulares</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>%1: how it goes</source>
        <translation>%1: como se joga</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PhoneService</name>
    <message>
        <source>This game had phones. F4 turns them back on.</source>
        <translation>Este jogo usava celulares. F4 os ativa de novo.</translation>
    </message>
    <message>
        <source>The network has changed. Phones join with the new code.</source>
        <translation>A rede mudou. Os celulares entram com o novo código.</translation>
    </message>
    <message>
        <source>Watching, with no seat in this game: %1.</source>
        <translation>Assistindo, sem lugar nesta partida: %1.</translation>
    </message>
    <message>
        <source>Phones cannot join: %1.</source>
        <translation>Os celulares não podem entrar: %1.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PlanningScreen</name>
    <message>
        <source>Start the party</source>
        <translation>Começar a festa</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>Quanto tempo?</translation>
    </message>
    <message>
        <source>Tonight’s points so far</source>
        <translation>Os pontos de hoje</translation>
    </message>
    <message>
        <source>count too</source>
        <translation>contam</translation>
    </message>
    <message>
        <source>start from zero</source>
        <translation>são zerados</translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Noite de jogos</translation>
    </message>
    <message>
        <source>It takes two guests at least.</source>
        <translation>Precisa de ao menos dois amigos.</translation>
    </message>
    <message>
        <source>You’re in. The party starts in a moment.</source>
        <translation>Você entrou. A festa já vai começar.</translation>
    </message>
    <message>
        <source>On with the party</source>
        <translation>Segue a festa</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>up to %1 minutes</source>
        <translation>até %1 minutos</translation>
    </message>
    <message>
        <source>Rooms and cupboards (optional)</source>
        <translation>Cômodos e armários (opcional)</translation>
    </message>
    <message>
        <source>none: nobody runs about</source>
        <translation>nenhuma: ninguém corre</translation>
    </message>
    <message>
        <source>Things to find</source>
        <translation>Coisas para achar</translation>
    </message>
    <message>
        <source>Off limits</source>
        <translation>Proibido</translation>
    </message>
    <message>
        <source>Press an animal for its language, pictures or partner.</source>
        <translation>Clique em um bicho para idioma, figuras ou parceiro.</translation>
    </message>
    <message>
        <source>The party goes on in a moment.</source>
        <translation>A festa continua já, já.</translation>
    </message>
    <message>
        <source>Who is here?</source>
        <translation>Quem veio?</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PrintSheet</name>
    <message>
        <source>Print and play</source>
        <translation>Imprima e jogue</translation>
    </message>
    <message>
        <source>Make the PDF</source>
        <translation>Criar o PDF</translation>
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
        <translation>Em cores</translation>
    </message>
    <message>
        <source>Save ink</source>
        <translation>Economizar</translation>
    </message>
    <message>
        <source>The PDF has the pieces, and the rules on its last page. Print it at actual size.</source>
        <translation>O PDF traz as peças e, na última página, as regras. Imprima em tamanho real.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::PrintingSheet</name>
    <message>
        <source>Making the PDF</source>
        <translation>Criando o PDF</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1 was not saved: %2.</source>
        <translation>%1 não foi salvo: %2.</translation>
    </message>
    <message>
        <source>No program on this computer opens PDF files.</source>
        <translation>Nenhum programa deste computador abre PDFs.</translation>
    </message>
    <message>
        <source>The PDF is ready</source>
        <translation>O PDF está pronto</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvo como %1.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ProgrammeScreen</name>
    <message>
        <source>The tournament goes to: %1!</source>
        <translation>O torneio vai para: %1!</translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation>Pular este jogo</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Placar</translation>
    </message>
    <message>
        <source>Party night</source>
        <translation>Noite de jogos</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Amigos</translation>
    </message>
    <message>
        <source>Programme</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Encerrar</translation>
    </message>
    <message>
        <source>Finish the evening?</source>
        <translation>Encerrar a noite?</translation>
    </message>
    <message>
        <source>The games that are left are dropped, and the points stand as they are.</source>
        <translation>Os jogos que faltam são cancelados, e os pontos ficam como estão.</translation>
    </message>
    <message>
        <source>To the finale</source>
        <translation>À premiação</translation>
    </message>
    <message>
        <source>The final: %1 against %2</source>
        <translation>A final: %1 contra %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>It takes two guests at least.</source>
        <translation>Precisa de ao menos dois amigos.</translation>
    </message>
    <message>
        <source>That was the last game. Add another under Programme, or go on to the finale.</source>
        <translation>Esse foi o último jogo. Inclua outro em Programa, ou siga para a premiação.</translation>
    </message>
    <message>
        <source>Then: the finale.</source>
        <translation>Depois: premiação.</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Depois: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Agora: %1</translation>
    </message>
    <message>
        <source>the finale</source>
        <translation>a premiação</translation>
    </message>
    <message>
        <source>Your team: %1</source>
        <translation>Seu time: %1</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>place %1 of %2, points: %3</source>
        <translation>%1º de %2, pontos: %3</translation>
    </message>
    <message>
        <source>Game %1 of %2, for double points</source>
        <translation>Jogo %1 de %2, pontos em dobro</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>Jogo %1 de %2</translation>
    </message>
    <message>
        <source>The finale</source>
        <translation>A premiação</translation>
    </message>
    <message>
        <source>Skip a game that has begun?</source>
        <translation>Pular um jogo já começado?</translation>
    </message>
    <message>
        <source>It earns no points, unless it is put back under Programme.</source>
        <translation>Ele não dá pontos, a menos que volte em Programa.</translation>
    </message>
    <message>
        <source>A team that sat out the first round scores twice for its first win.</source>
        <translation>Quem folga na primeira rodada pontua em dobro ao vencer.</translation>
    </message>
    <message>
        <source>Who has won the night?</source>
        <translation>Quem vence a noite?</translation>
    </message>
    <message>
        <source>Press an animal to swap teams or correct points.</source>
        <translation>Toque em um bicho para trocar equipes ou corrigir pontos.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ProgrammeSheet</name>
    <message>
        <source>Add %1</source>
        <translation>Incluir %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>The programme: about %1 minutes to go</source>
        <translation>O programa: faltam uns %1 minutos</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jogado</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descer</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Repor</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ReviewSheet</name>
    <message>
        <source>Try again from here</source>
        <translation>Tentar daqui</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Voltar ao jogo</translation>
    </message>
    <message>
        <source>%1 mattered most</source>
        <translation>%1: o momento decisivo</translation>
    </message>
    <message>
        <source>%1 was your best choice</source>
        <translation>%1: sua melhor escolha</translation>
    </message>
    <message>
        <source>The odds, turn by turn</source>
        <translation>As chances, turno a turno</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Melhor: %1</translation>
    </message>
    <message>
        <source>You chose: %1</source>
        <translation>Sua escolha: %1</translation>
    </message>
    <message>
        <source>Instead of: %1</source>
        <translation>Em vez de: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::RoomScreen</name>
    <message>
        <source>There is room for %1 guests.</source>
        <translation>Há lugar para %1 amigos.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::RoomStage</name>
    <message>
        <source>Put it here</source>
        <translation>Pôr aqui</translation>
    </message>
</context>
<context>
    <name>parlour::ui::RulebookSheet</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Watch it played</source>
        <translation>Ver como se joga</translation>
    </message>
</context>
<context>
    <name>parlour::ui::SavesSheet</name>
    <message>
        <source>%1, try-out</source>
        <translation>%1, teste</translation>
    </message>
    <message>
        <source>Some time ago</source>
        <translation>Faz tempo</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Hoje, %1</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Jogos salvos</translation>
    </message>
    <message>
        <source>Nothing is unfinished. Any game that you leave will wait here.</source>
        <translation>Nada pela metade. Todo jogo que você deixar vai esperar aqui.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir arquivo…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sem nome</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Find a game or a guest</source>
        <translation>Buscar jogo ou amigo</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Try-outs</source>
        <translation>Testes</translation>
    </message>
    <message>
        <source>Over a week old</source>
        <translation>De mais de uma semana</translation>
    </message>
    <message>
        <source>Over a month old</source>
        <translation>De mais de um mês</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Backup…</translation>
    </message>
    <message>
        <source>Delete these…</source>
        <translation>Excluir estes…</translation>
    </message>
    <message numerus="yes">
        <source>Delete the %n games in this list? Undo brings them back until you close Saved games.</source>
        <translation>
            <numerusform>Excluir %n jogo desta lista? Você pode desfazer até fechar Jogos salvos.</numerusform>
            <numerusform>Excluir os %n jogos desta lista? Você pode desfazer até fechar Jogos salvos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>No saved game fits that.</source>
        <translation>Nenhum jogo salvo corresponde.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::ScorePanel</name>
    <message>
        <source>Half of all wins come within this many turns, by luck alone.</source>
        <translation>Só na sorte, metade das vitórias vem em até tantos turnos.</translation>
    </message>
    <message>
        <source>The ghost runs tonight’s quickest win again, turn by turn.</source>
        <translation>O fantasma repete a vitória mais rápida de hoje, turno a turno.</translation>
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
        <translation>Há um jogo em andamento</translation>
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
        <translation>Do sistema</translation>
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
        <translation>Feltro</translation>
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
        <translation>Maior</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Mudo</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Keys in %1</source>
        <translation>Teclas de %1</translation>
    </message>
    <message>
        <source>Demonstrations</source>
        <translation>Demonstrações</translation>
    </message>
    <message>
        <source>Once an evening</source>
        <translation>Uma vez por noite</translation>
    </message>
    <message>
        <source>Only from the rules</source>
        <translation>Só pelas regras</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
</context>
<context>
    <name>parlour::ui::Sheet</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>parlour::ui::SoloScreen</name>
    <message>
        <source>Working out the odds…</source>
        <translation>Calculando as chances…</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Quem joga?</translation>
    </message>
    <message>
        <source>Best tonight</source>
        <translation>Recorde de hoje</translation>
    </message>
    <message>
        <source>No dice can win this round any more.</source>
        <translation>Nenhum lance pode mais vencer esta partida.</translation>
    </message>
    <message>
        <source>Click to take it. A right click only turns the dice.</source>
        <translation>Clique para jogar. O botão direito só vira os dados.</translation>
    </message>
    <message>
        <source>A reroll costs a token. Point at one to see what it may bring.</source>
        <translation>Relançar custa uma ficha. Aponte para ver o que pode vir.</translation>
    </message>
    <message>
        <source>The best choice. %1</source>
        <translation>A melhor escolha. %1</translation>
    </message>
    <message>
        <source>The best choice is “%1”.</source>
        <translation>A melhor escolha é “%1”.</translation>
    </message>
    <message>
        <source>Point at a lit square, or use the arrows. A win for several tokens is not marked.</source>
        <translation>Aponte uma casa acesa ou use as setas. Vitórias com várias fichas não são marcadas.</translation>
    </message>
    <message>
        <source>Only if you press K to keep:</source>
        <translation>Só se você mantiver com K:</translation>
    </message>
    <message>
        <source>Space wins for one token: %1.</source>
        <translation>Espaço vence por uma ficha: %1.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::TallySheet</name>
    <message>
        <source>Are the dice fair?</source>
        <translation>Os dados são justos?</translation>
    </message>
    <message>
        <source>%1 die, this round</source>
        <translation>Dado %1, nesta partida</translation>
    </message>
    <message>
        <source>%1 die, all finished rounds</source>
        <translation>Dado %1, partidas terminadas</translation>
    </message>
    <message>
        <source>A round’s throws are fixed by its seed before it starts. The dice know nothing of the board, or of how you are doing.</source>
        <translation>Os lances de uma partida são fixados pela semente antes do início. Os dados nada sabem do tabuleiro, nem de como você vai.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Fair dice are this uneven, or more, %1 times in 100.</source>
        <translation>Dados justos variam assim, ou mais, %1 vezes em 100.</translation>
    </message>
    <message>
        <source>Too few throws to tell anything.</source>
        <translation>Poucos lances para dizer algo.</translation>
    </message>
    <message numerus="yes">
        <source>%n throws</source>
        <translation>
            <numerusform>%n lance</numerusform>
            <numerusform>%n lances</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ui::TokenSwitch</name>
    <message>
        <source>Switching goes back to the usual board and rules.</source>
        <translation>Ao trocar, voltam o tabuleiro e as regras de sempre.</translation>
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
        <translation>Ainda não jogou.</translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>Venceu %1 de %2</translation>
    </message>
    <message>
        <source>%1 in a row, at best %2</source>
        <translation>%1 seguidas, recorde %2</translation>
    </message>
    <message>
        <source>%1% best choices</source>
        <translation>%1% de escolhas ideais</translation>
    </message>
    <message>
        <source>tour stars: %1</source>
        <translation>estrelas da jornada: %1</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Recorde: %1</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Finish any game to get on the board.</source>
        <translation>Termine uma partida para entrar no placar.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sem nome</translation>
    </message>
    <message>
        <source>Whose record?</source>
        <translation>Histórico de quem?</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Amigos</translation>
    </message>
    <message>
        <source>Claim the nameless round</source>
        <translation>Assumir a partida sem nome</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Premiação</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Geral</translation>
    </message>
    <message>
        <source>won %1 of %2</source>
        <translation>venceu %1 de %2</translation>
    </message>
    <message>
        <source>Who played the last round of %1?</source>
        <translation>Quem jogou a última partida de %1?</translation>
    </message>
</context>
<context>
    <name>parlour::ui::UserFiles</name>
    <message>
        <source>%1 could not be used (%2). It is kept as %3.</source>
        <translation>Não deu para usar %1 (%2). Foi guardado como %3.</translation>
    </message>
    <message>
        <source>%1 could not be used (%2). It is left as it is, and nothing will be saved over it.</source>
        <translation>Não deu para usar %1 (%2). Fica como está, e nada será salvo por cima.</translation>
    </message>
    <message>
        <source>Parlour cannot save in %1 (%2). You can play on, and it will keep trying.</source>
        <translation>O Parlour não consegue salvar em %1 (%2). Pode continuar jogando: ele vai tentar de novo.</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Sair sem salvar</translation>
    </message>
    <message>
        <source>Parlour cannot save in %1. It tries again every few seconds.</source>
        <translation>O Parlour não consegue salvar em %1. Ele tenta a cada poucos segundos.</translation>
    </message>
    <message>
        <source>Not everything is saved</source>
        <translation>Nem tudo foi salvo</translation>
    </message>
    <message>
        <source>%1 was not saved: %2.</source>
        <translation>%1 não foi salvo: %2.</translation>
    </message>
    <message>
        <source>%1 was not opened: %2.</source>
        <translation>%1 não foi aberto: %2.</translation>
    </message>
    <message>
        <source>%1 is now in the workshop.</source>
        <translation>%1 agora está na oficina.</translation>
    </message>
    <message>
        <source>%1 is open, but is not saved in the workshop yet.</source>
        <translation>%1 está aberto, mas ainda não foi salvo na oficina.</translation>
    </message>
    <message>
        <source>%1 was not imported: %2.</source>
        <translation>%1 não foi importado: %2.</translation>
    </message>
    <message>
        <source>To put a picture on a card, open a deck in the workshop and drop it there.</source>
        <translation>Para pôr uma imagem numa carta, abra um baralho na oficina e solte-a lá.</translation>
    </message>
    <message>
        <source>Parlour’s files (%1);;All files (*)</source>
        <translation>Arquivos do Parlour (%1);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Salvar como</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Escolha uma imagem</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvo como %1.</translation>
    </message>
    <message>
        <source>Import a board or a deck</source>
        <translation>Importar tabuleiro ou baralho</translation>
    </message>
    <message>
        <source>That was a race. Each guest’s round is now in Saved games.</source>
        <translation>Era uma corrida. A rodada de cada convidado está agora nos jogos salvos.</translation>
    </message>
    <message>
        <source>That was a race, and none of its rounds is unfinished.</source>
        <translation>Era uma corrida, e nenhuma rodada dela ficou pela metade.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Backup…</translation>
    </message>
    <message>
        <source>A backup puts everything in one file, on a USB stick for example. Opening that file brings it all back.</source>
        <translation>Um backup põe tudo em um arquivo, em um pen drive por exemplo. Abra-o para ter tudo de volta.</translation>
    </message>
    <message>
        <source>%1 was not restored, and nothing has changed: %2.</source>
        <translation>%1 não foi restaurado, e nada mudou: %2.</translation>
    </message>
    <message>
        <source>Everything in %1 was here already.</source>
        <translation>Tudo de %1 já estava aqui.</translation>
    </message>
    <message>
        <source>%1 is restored. New guests: %2. Results: %3. Saved games: %4. Boards and decks: %5.</source>
        <translation>%1 foi restaurado. Novos amigos: %2. Resultados: %3. Jogos salvos: %4. Tabuleiros e baralhos: %5.</translation>
    </message>
    <message>
        <source>Open a saved game or a backup</source>
        <translation>Abrir jogo salvo ou backup</translation>
    </message>
    <message>
        <source>That file is not Unicode, so look over its accents.</source>
        <translation>Esse arquivo não é Unicode: confira os acentos.</translation>
    </message>
    <message>
        <source>That list was not imported: %1.</source>
        <translation>A lista não foi importada: %1.</translation>
    </message>
    <message>
        <source>Play with your own list</source>
        <translation>Jogue com a sua lista</translation>
    </message>
    <message>
        <source>Copy things to find from a note or a spreadsheet, one on each line, and paste them here. Or drop the file on this window.</source>
        <translation>Copie coisas para achar de uma nota ou planilha, uma por linha, e cole aqui. Ou solte o arquivo nesta janela.</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Colar uma lista</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De arquivo…</translation>
    </message>
</context>
<context>
    <name>parlour::ui::WorkshopScreen</name>
    <message>
        <source>Workshop</source>
        <translation>Oficina</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Importar arquivo</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Open anything to change it, play it or print it. A list or a spreadsheet that you drop here becomes a deck.</source>
        <translation>Abra qualquer coisa para mudar, jogar ou imprimir. Uma lista ou planilha solta aqui vira um baralho.</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Colar uma lista</translation>
    </message>
</context>
<context>
    <name>parlour::ui::one::Board</name>
    <message>
        <source>Start elsewhere? Drag a piece, or</source>
        <translation>Outro início? Arraste uma peça, ou</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Rato</translation>
    </message>
    <message>
        <source>Not there: the cat does not fit in a mousehole.</source>
        <translation>Aí não: o gato não cabe na toca.</translation>
    </message>
    <message>
        <source>Not there: the cat and the mouse start on different squares.</source>
        <translation>Aí não: gato e rato começam em casas diferentes.</translation>
    </message>
    <message>
        <source>Cat on square %1</source>
        <translation>Gato na casa %1</translation>
    </message>
    <message>
        <source>Mouse on square %1</source>
        <translation>Rato na casa %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::one::CheesePlates</name>
    <message>
        <source>%1 of %2 cheeses</source>
        <translation>%1 de %2 queijos</translation>
    </message>
</context>
<context>
    <name>parlour::ui::one::RingItem</name>
    <message>
        <source>This cheese has been eaten. Nothing happens here now.</source>
        <translation>Este queijo já foi comido. Aqui não acontece mais nada.</translation>
    </message>
    <message>
        <source>Cheese. The mouse scores one by landing here.</source>
        <translation>Queijo. O rato que cai aqui marca um ponto.</translation>
    </message>
    <message>
        <source>Mousehole. The mouse is safe here; a cat that lands here backs off two squares.</source>
        <translation>Toca. Aqui o rato está a salvo; o gato que cai aqui recua duas casas.</translation>
    </message>
    <message>
        <source>Mousetrap. A mouse that lands here misses its next move.</source>
        <translation>Ratoeira. O rato que cai aqui perde a próxima jogada.</translation>
    </message>
    <message>
        <source>A plain square. Nothing happens here.</source>
        <translation>Uma casa vazia. Aqui nada acontece.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::phones::ListeningAddress</name>
    <message>
        <source>this computer is on no network. Join the Wi-Fi or a phone’s hotspot first</source>
        <translation>este computador está sem rede. Conecte-se antes ao Wi-Fi ou a um hotspot</translation>
    </message>
</context>
<context>
    <name>parlour::ui::phones::LobbySheet</name>
    <message>
        <source>Scan to join</source>
        <translation>Escaneie e entre</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Turn phones off</source>
        <translation>Parar celulares</translation>
    </message>
    <message>
        <source>Or, on the same Wi-Fi, open</source>
        <translation>Ou, no mesmo Wi-Fi, abra</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>Wi-Fi</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>Phones stay where they were: %1.</source>
        <translation>Os celulares ficam onde estavam: %1.</translation>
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
        <translation>Ninguém entra? As causas mais comuns:

•  O celular está em outra rede, ou nos dados móveis.
•  O Wi-Fi de visitas isola os aparelhos. Tente um hotspot.
•  Um firewall neste computador bloqueia a porta %1.
•  Há uma VPN ativa, no celular ou aqui.</translation>
    </message>
    <message>
        <source>The keyboard still plays every seat.</source>
        <translation>O teclado ainda joga por todos os lugares.</translation>
    </message>
    <message>
        <source>Nobody has joined yet</source>
        <translation>Ninguém entrou ainda</translation>
    </message>
    <message numerus="yes">
        <source>%n guests</source>
        <translation>
            <numerusform>%n amigo</numerusform>
            <numerusform>%n amigos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · the room is locked</source>
        <translation>%1 · sala trancada</translation>
    </message>
    <message>
        <source>Unlock the room</source>
        <translation>Abrir a sala</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>Trancar a sala</translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <translation>%1 (ausente)</translation>
    </message>
    <message>
        <source>No seat</source>
        <translation>Sem lugar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Undo: a phone became %1</source>
        <translation>Desfazer: um celular virou %1</translation>
    </message>
    <message>
        <source>Undo: the name %1</source>
        <translation>Desfazer: o nome %1</translation>
    </message>
    <message>
        <source>Undo: moving %1</source>
        <translation>Desfazer: mover %1</translation>
    </message>
    <message>
        <source>Undo: removing %1</source>
        <translation>Desfazer: remover %1</translation>
    </message>
    <message>
        <source>Open the firewall’s settings</source>
        <translation>Abrir as configurações do firewall</translation>
    </message>
    <message>
        <source>The firewall must allow Parlour, on private and public networks. It asks only once, so if that was cancelled, allow Parlour in its settings.</source>
        <translation>O firewall precisa permitir o Parlour, em redes privadas e públicas. Ele só pergunta uma vez: se foi cancelado, permita o Parlour nas configurações dele.</translation>
    </message>
    <message>
        <source>Let it be %1</source>
        <translation>Pode ser %1</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
</context>
<context>
    <name>parlour::ui::phones::Room</name>
    <message>
        <source>That is not the code. Look at the laptop again.</source>
        <translation>O código não é esse. Olhe de novo o notebook.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Try again in a minute.</source>
        <translation>Muitos códigos errados. Tente em um minuto.</translation>
    </message>
    <message>
        <source>The room is locked. Ask the host to unlock it.</source>
        <translation>A sala está trancada. Peça ao anfitrião para abrir.</translation>
    </message>
    <message>
        <source>The room is full. Ask the host to remove somebody.</source>
        <translation>A sala está cheia. Peça ao anfitrião para tirar alguém.</translation>
    </message>
    <message>
        <source>The host has taken you off the list.</source>
        <translation>O anfitrião tirou você da lista.</translation>
    </message>
    <message>
        <source>That room has closed. Scan the code on the laptop to join again.</source>
        <translation>Essa sala fechou. Escaneie o código no notebook para voltar.</translation>
    </message>
    <message>
        <source>The host has turned phones off. Play goes on at the laptop.</source>
        <translation>O anfitrião desativou os celulares. O jogo segue no notebook.</translation>
    </message>
    <message>
        <source>Guest %1</source>
        <translation>Amigo %1</translation>
    </message>
    <message>
        <source>%1 is on a phone now. If that is a mistake, undo it under F4.</source>
        <translation>%1 agora está num celular. Se foi engano, desfaça com F4.</translation>
    </message>
    <message>
        <source>A guest has changed their name to %1. If that is a mistake, undo it under F4.</source>
        <translation>Um convidado agora se chama %1. Se foi engano, desfaça com F4.</translation>
    </message>
    <message>
        <source>A second phone asks to be %1. Answer under F4.</source>
        <translation>Outro celular pede para ser %1. Responda com F4.</translation>
    </message>
    <message>
        <source>%1 plays on a phone.</source>
        <translation>%1 joga no celular.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::Arena</name>
    <message numerus="yes">
        <source>of %n rounds</source>
        <translation>
            <numerusform>de %n rodada</numerusform>
            <numerusform>de %n rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Escolhido</translation>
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
        <translation>Sem símbolo favorito.</translation>
    </message>
    <message>
        <source>Changes most hands every round.</source>
        <translation>Muda quase tudo a cada rodada.</translation>
    </message>
    <message>
        <source>Repeats some hands, and changes others.</source>
        <translation>Repete algumas mãos e muda outras.</translation>
    </message>
    <message>
        <source>Shows much the same every round.</source>
        <translation>Mostra quase sempre as mesmas mãos.</translation>
    </message>
    <message>
        <source>Tends to keep its hands after a tie.</source>
        <translation>No empate, costuma manter as mãos.</translation>
    </message>
    <message>
        <source>Sometimes swaps after a tie.</source>
        <translation>No empate, às vezes troca.</translation>
    </message>
    <message>
        <source>Likes to swap after a tie.</source>
        <translation>No empate, gosta de trocar.</translation>
    </message>
    <message>
        <source>Your habits</source>
        <translation>Suas manias</translation>
    </message>
    <message>
        <source>Anybody looks predictable afterwards. Will they play the same way again?</source>
        <translation>Depois do jogo, todos parecem previsíveis. Vão jogar assim de novo?</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>How often each hand showed each symbol, before any swap.</source>
        <translation>Quantas vezes cada mão mostrou cada símbolo, antes das trocas.</translation>
    </message>
    <message>
        <source>Counting swaps, the best answer to %1 was:</source>
        <translation>Com as trocas, a melhor resposta a %1 era:</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::Lane</name>
    <message>
        <source>Right and left are each team’s own, so these two hands are diagonally opposite.</source>
        <translation>Direita e esquerda são as de cada time, então estas duas mãos ficam na diagonal.</translation>
    </message>
    <message>
        <source>%1: %2 wins</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tie: you may swap</source>
        <translation>Empate: pode trocar</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::MatchScreen</name>
    <message>
        <source>In each team, one stands in front and shows the upper hands. The other reaches round with the lower ones. Right and left are your own.</source>
        <translation>Em cada time, um fica na frente e mostra as mãos altas. O outro, por trás, mostra as baixas. Direita e esquerda são as suas.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Swap!</source>
        <translation>Troca!</translation>
    </message>
    <message>
        <source>Show!</source>
        <translation>Já!</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Watch the laptop!</source>
        <translation>Olhe o notebook!</translation>
    </message>
    <message>
        <source>Be the referee</source>
        <translation>Ser o juiz</translation>
    </message>
    <message>
        <source>%1 show one hand each.</source>
        <translation>%1 mostram uma mão cada.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::TeamPanel</name>
    <message>
        <source>%1 has chosen.</source>
        <translation>O %1 escolheu.</translation>
    </message>
    <message>
        <source>%1 has nothing to swap</source>
        <translation>%1 não tem trocas</translation>
    </message>
    <message>
        <source>%1, next round: %2?</source>
        <translation>%1, de novo: %2?</translation>
    </message>
    <message>
        <source>%1: %2?</source>
        <translation>%1: %2?</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1 está pronto</translation>
    </message>
    <message>
        <source>%1 is choosing…</source>
        <translation>%1 está escolhendo…</translation>
    </message>
    <message>
        <source>The referee has a phone</source>
        <translation>O juiz está no celular</translation>
    </message>
    <message>
        <source>%1: keep, or swap?</source>
        <translation>%1: mantém ou troca?</translation>
    </message>
</context>
<context>
    <name>parlour::ui::quadropus::WaysScreen</name>
    <message numerus="yes">
        <source>%n rounds</source>
        <translation>
            <numerusform>%n rodada</numerusform>
            <numerusform>%n rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>A match is won with</source>
        <translation>Vence quem levar</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Balanced: each beats just one</source>
        <translation>Parelhos: cada um vence um</translation>
    </message>
    <message>
        <source>Against each other</source>
        <translation>Um contra o outro</translation>
    </message>
    <message>
        <source>Against the computer, alone or as a pair</source>
        <translation>Contra o computador, só ou em dupla</translation>
    </message>
    <message>
        <source>Upper hands</source>
        <translation>Mãos altas</translation>
    </message>
    <message>
        <source>Lower hands</source>
        <translation>Mãos baixas</translation>
    </message>
    <message>
        <source>Ready. Your hands will come here.</source>
        <translation>Pronto. Suas mãos vão aparecer aqui.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::AuditScene</name>
    <message>
        <source>These would do: %1</source>
        <translation>Serviriam: %1</translation>
    </message>
    <message>
        <source>These would do (model-written): %1</source>
        <translation>Serviriam (escritos por um modelo): %1</translation>
    </message>
    <message>
        <source>%1 has reached the end.</source>
        <translation>%1 chegou ao fim.</translation>
    </message>
    <message>
        <source>%1 have reached the end.</source>
        <translation>%1 chegaram ao fim.</translation>
    </message>
    <message>
        <source>There is nothing to judge.</source>
        <translation>Não há nada a julgar.</translation>
    </message>
    <message>
        <source>Bring everything to the table: now each object is judged.</source>
        <translation>Tragam tudo à mesa: agora cada objeto é julgado.</translation>
    </message>
    <message>
        <source>By lot, %1 goes first.</source>
        <translation>Por sorteio, %1 começa.</translation>
    </message>
    <message>
        <source>By lot, %1 go first.</source>
        <translation>Por sorteio, %1 começam.</translation>
    </message>
    <message>
        <source>The search is over!</source>
        <translation>A busca acabou!</translation>
    </message>
    <message>
        <source>The pawn ran ahead, so it goes back %1.</source>
        <translation>O peão andou demais, então volta %1.</translation>
    </message>
    <message>
        <source>What would do?</source>
        <translation>O que serve?</translation>
    </message>
    <message>
        <source>Deal this again after all</source>
        <translation>Devolver ao jogo</translation>
    </message>
    <message>
        <source>Never deal this again</source>
        <translation>Nunca mais esta carta</translation>
    </message>
    <message>
        <source>Does one not fit? Click it.</source>
        <translation>Algum não serve? Clique nele.</translation>
    </message>
    <message>
        <source>Click the room’s favourite.</source>
        <translation>Clique no favorito da sala.</translation>
    </message>
    <message>
        <source>Discards cost %1.</source>
        <translation>Os descartes custam %1.</translation>
    </message>
    <message>
        <source>Objection!</source>
        <translation>Protesto!</translation>
    </message>
    <message>
        <source>Bring your finds, and your phone: the room is the jury.</source>
        <translation>Tragam os achados e o celular: o júri são vocês.</translation>
    </message>
    <message>
        <source>Click to let it stand after all.</source>
        <translation>Clique para aceitar mesmo assim.</translation>
    </message>
    <message>
        <source>Click to vote for %1, and again to change it.</source>
        <translation>Clique para votar em nome de %1, e de novo para mudar.</translation>
    </message>
    <message>
        <source>Vote on your phone!</source>
        <translation>Vote no celular!</translation>
    </message>
    <message>
        <source>Another find of %1</source>
        <translation>Outro achado de %1</translation>
    </message>
    <message>
        <source>Click for another of their finds.</source>
        <translation>Clique para outro achado.</translation>
    </message>
    <message>
        <source>The find of the night!</source>
        <translation>O achado da noite!</translation>
    </message>
    <message>
        <source>Does one not fit? Tap it on your phone, or click it.</source>
        <translation>Algum não vale? Toque nele no celular, ou clique.</translation>
    </message>
    <message>
        <source>No phone? Click your animal: again means no.</source>
        <translation>Sem celular? Clique no seu bicho: de novo é não.</translation>
    </message>
    <message>
        <source>No phone? Click your animal until it is on your favourite.</source>
        <translation>Sem celular? Clique no seu bicho até ele chegar ao seu favorito.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::CardChoiceSheet</name>
    <message>
        <source>Picture cards</source>
        <translation>Com figuras</translation>
    </message>
    <message>
        <source>Same cards</source>
        <translation>Cartas iguais</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>Só suas</translation>
    </message>
    <message>
        <source>Cards for %1</source>
        <translation>Cartas de %1</translation>
    </message>
    <message>
        <source>the same as the others</source>
        <translation>como as dos outros</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>A guest keeps these from game to game. If not everybody reads the same cards, challenges use pictures.</source>
        <translation>O amigo fica com elas de um jogo para outro. Se nem todos leem as mesmas cartas, os desafios usam figuras.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::CardsSheet</name>
    <message>
        <source>Pick a card to never deal it, or to bring it back</source>
        <translation>Escolha uma carta para excluir ou devolver ao jogo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Cards never dealt: %1</source>
        <translation>Cartas excluídas: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::ChallengeScene</name>
    <message>
        <source>Challenge!</source>
        <translation>Desafio!</translation>
    </message>
    <message>
        <source>Everyone back to the table!
One card for all, worth %1.</source>
        <translation>Todos à mesa!
Uma carta para todos, valendo %1.</translation>
    </message>
    <message>
        <source>When all are here, %1:</source>
        <translation>Com todos aqui, %1:</translation>
    </message>
    <message>
        <source>Run! First back with it, press your key.</source>
        <translation>Corram! Quem voltar primeiro aperta sua tecla.</translation>
    </message>
    <message>
        <source>(%1 is next.)</source>
        <translation>(Depois, %1.)</translation>
    </message>
    <message>
        <source>(%1 are next.)</source>
        <translation>(Depois, %1.)</translation>
    </message>
    <message>
        <source>Time’s up</source>
        <translation>Fim do tempo</translation>
    </message>
    <message>
        <source>Nobody wins this one, and nobody pays.</source>
        <translation>Desta vez ninguém vence, e ninguém paga.</translation>
    </message>
    <message>
        <source>win the challenge, and move %1.</source>
        <translation>vencem o desafio e andam %1.</translation>
    </message>
    <message>
        <source>wins the challenge, and moves %1.</source>
        <translation>vence o desafio e anda %1.</translation>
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
        <translation>Imagem</translation>
    </message>
    <message>
        <source>Add a card</source>
        <translation>Nova carta</translation>
    </message>
    <message>
        <source>Remove this card</source>
        <translation>Tirar esta carta</translation>
    </message>
    <message>
        <source>One letter means “starts with”. Enter starts the next card.</source>
        <translation>Uma letra só quer dizer “começa com”. Enter abre a próxima carta.</translation>
    </message>
    <message>
        <source>Card %1 in the list is unfinished.</source>
        <translation>A carta %1 da lista está incompleta.</translation>
    </message>
    <message>
        <source>The deck has no cards yet.</source>
        <translation>O baralho ainda não tem cartas.</translation>
    </message>
    <message>
        <source>A deck holds at most 10,000 cards.</source>
        <translation>Um baralho tem até 10.000 cartas.</translation>
    </message>
    <message>
        <source>%1 was not put on the card: %2.</source>
        <translation>%1 não foi posta na carta: %2.</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>repetida</translation>
    </message>
    <message>
        <source>new card</source>
        <translation>nova carta</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>incompleta</translation>
    </message>
    <message numerus="yes">
        <source>%n cards are duplicates.</source>
        <translation>
            <numerusform>%n carta é repetida.</numerusform>
            <numerusform>%n cartas são repetidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>optional, with commas</source>
        <translation>opcional, com vírgulas</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemplos</translation>
    </message>
    <message>
        <source>no font for it</source>
        <translation>falta a fonte</translation>
    </message>
    <message>
        <source>Add a card, and say what to fetch: a letter, a colour, or anything you like. Or paste a whole list.</source>
        <translation>Adicione uma carta e diga o que buscar: uma letra, uma cor ou o que quiser. Ou cole uma lista inteira.</translation>
    </message>
    <message>
        <source>…and also (optional)</source>
        <translation>…e também (opcional)</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::FindCard</name>
    <message>
        <source>Rejected: %1</source>
        <translation>Recusado: %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::GameScreen</name>
    <message>
        <source>End the search</source>
        <translation>Encerrar a busca</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>End the search?</source>
        <translation>Encerrar a busca?</translation>
    </message>
    <message>
        <source>What has been found so far is judged, and the game is scored. This cannot be taken back.</source>
        <translation>O que foi achado até agora é julgado, e os pontos são contados. Não dá para desfazer.</translation>
    </message>
    <message>
        <source>%1: that did not count, as the game is paused.</source>
        <translation>%1: não valeu, o jogo está em pausa.</translation>
    </message>
    <message>
        <source>%1: that did not count, as the search has stopped. Press again when it resumes.</source>
        <translation>%1: não valeu, a busca parou. Aperte de novo quando ela voltar.</translation>
    </message>
    <message>
        <source>%1: to claim, press %2.</source>
        <translation>%1: se achou, aperte %2.</translation>
    </message>
    <message>
        <source>Too late to put it back. Discard it?</source>
        <translation>Tarde demais para devolver. Descartar?</translation>
    </message>
    <message>
        <source>This round has reached the limit of 100,000 actions. Start a new one under Options.</source>
        <translation>Esta partida chegou ao limite de 100.000 ações. Inicie outra em Opções.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::ListSheet</name>
    <message>
        <source>What was left out or assumed</source>
        <translation>O que ficou de fora ou foi suposto</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Change them</source>
        <translation>Mudar</translation>
    </message>
    <message>
        <source>Wrong letters? Read it as</source>
        <translation>Letras erradas? Ler como</translation>
    </message>
    <message>
        <source>a new deck</source>
        <translation>um baralho novo</translation>
    </message>
    <message>
        <source>Put them in</source>
        <translation>Colocar em</translation>
    </message>
    <message>
        <source>thing to find</source>
        <translation>o que achar</translation>
    </message>
    <message>
        <source>its level</source>
        <translation>o nível</translation>
    </message>
    <message>
        <source>…and also</source>
        <translation>…e também</translation>
    </message>
    <message>
        <source>an example</source>
        <translation>um exemplo</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>de fora</translation>
    </message>
    <message>
        <source>Click to leave it out, or to bring it back.</source>
        <translation>Clique para deixar de fora ou trazer de volta.</translation>
    </message>
    <message>
        <source>All %1 notes</source>
        <translation>Todas as %1 notas</translation>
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
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>Adicionar mais</translation>
    </message>
    <message>
        <source>Play with these</source>
        <translation>Jogar com estas</translation>
    </message>
    <message>
        <source>My list</source>
        <translation>Minha lista</translation>
    </message>
    <message>
        <source>A deck holds at most 10,000 cards.</source>
        <translation>Um baralho tem até 10.000 cartas.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PauseScene</name>
    <message>
        <source>Find your pawn</source>
        <translation>Ache seu peão</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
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
        <translation>Escolha uma imagem, ou solte aqui a sua</translation>
    </message>
    <message>
        <source>The word’s own</source>
        <translation>A da palavra</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De arquivo…</translation>
    </message>
    <message>
        <source>A photo or a drawing, up to 100 MB</source>
        <translation>Uma foto ou um desenho, até 100 MB</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::PlayersSheet</name>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Add a guest</source>
        <translation>Incluir um amigo</translation>
    </message>
    <message>
        <source>End the search</source>
        <translation>Encerrar a busca</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Guests join and leave when the search resumes.</source>
        <translation>Os amigos entram e saem quando a busca voltar.</translation>
    </message>
    <message>
        <source>Click a name to correct it.</source>
        <translation>Clique num nome para corrigi-lo.</translation>
    </message>
    <message>
        <source>All six pawns are taken, but a latecomer can join a team.</source>
        <translation>Os seis peões têm dono, mas quem chega depois pode entrar num time.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Parceiro</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Ficar</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Who is joining?</source>
        <translation>Quem vai entrar?</translation>
    </message>
    <message>
        <source>%1 is already playing.</source>
        <translation>%1 já está jogando.</translation>
    </message>
    <message>
        <source>A team has at most four guests.</source>
        <translation>Um time tem no máximo quatro amigos.</translation>
    </message>
    <message>
        <source>Who plays with this pawn?</source>
        <translation>Quem joga com este peão?</translation>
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
        <translation>Saiu antes</translation>
    </message>
    <message>
        <source>Box %1</source>
        <translation>Casa %1</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::RenameSheet</name>
    <message>
        <source>Correct the name</source>
        <translation>Corrigir o nome</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Somebody else</source>
        <translation>Outra pessoa</translation>
    </message>
    <message>
        <source>Leaves the team</source>
        <translation>Sai do time</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Another guest is called %1.</source>
        <translation>Outro amigo já se chama %1.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::Scorepath</name>
    <message>
        <source>Pawns on %1</source>
        <translation>Peões em %1</translation>
    </message>
    <message>
        <source>The first pawn here ends the search.</source>
        <translation>O primeiro peão aqui encerra a busca.</translation>
    </message>
    <message>
        <source>Box %1.</source>
        <translation>Casa %1.</translation>
    </message>
    <message>
        <source>The first pawn over the QQ line starts a challenge.</source>
        <translation>O primeiro peão a cruzar a linha QQ abre um desafio.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::soqquadro::SeatCard</name>
    <message>
        <source>Click for another pawn.</source>
        <translation>Clique para outro peão.</translation>
    </message>
    <message>
        <source>%1 pawn</source>
        <translation>Peão %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Parceiro</translation>
    </message>
    <message>
        <source>Who has the %1 pawn?</source>
        <translation>Quem tem o peão %1?</translation>
    </message>
    <message>
        <source>Picture cards for a child, or cards in another language.</source>
        <translation>Cartas com figuras para crianças, ou em outro idioma.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Team of two</source>
        <translation>Em dupla</translation>
    </message>
    <message>
        <source>One player</source>
        <translation>Um jogador</translation>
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
        <translation>O celular está ausente</translation>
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
        <translation>Tire uma carta. Corra e traga algo que sirva.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Incluir</translation>
    </message>
    <message>
        <source>none</source>
        <translation>sem</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 segundos</translation>
    </message>
    <message>
        <source>Rooms and cupboards (optional)</source>
        <translation>Cômodos e armários (opcional)</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Relaxed: draw from any deck</source>
        <translation>Livre: qualquer baralho</translation>
    </message>
    <message>
        <source>Gentle: no hard cards</source>
        <translation>Leve: sem cartas difíceis</translation>
    </message>
    <message>
        <source>Extreme: harder as you advance</source>
        <translation>Extremo: cada vez mais difícil</translation>
    </message>
    <message>
        <source>Pawns</source>
        <translation>Peões</translation>
    </message>
    <message>
        <source>move by themselves</source>
        <translation>andam sozinhos</translation>
    </message>
    <message>
        <source>are moved by hand, or forgotten</source>
        <translation>são movidos à mão, ou esquecidos</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Ampulheta</translation>
    </message>
    <message>
        <source>Off limits</source>
        <translation>Proibido</translation>
    </message>
    <message>
        <source>This is a try-out, so it does not count on Tonight.</source>
        <translation>É um teste, então não conta em Hoje.</translation>
    </message>
    <message>
        <source>Too few cards: %1. Bring some back under Cards, or add some in the workshop.</source>
        <translation>Poucas cartas: %1. Devolva algumas ao jogo em Cartas, ou crie mais na oficina.</translation>
    </message>
    <message>
        <source>Ready. Your cards will come here.</source>
        <translation>Pronto. Suas cartas virão aqui.</translation>
    </message>
    <message>
        <source>Everyone plays at once, with their own keys.</source>
        <translation>Todos jogam juntos, cada um com suas teclas.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::xob::BattleCard</name>
    <message>
        <source>Battle for %1</source>
        <translation>Luta por %1</translation>
    </message>
    <message>
        <source>You: %1. The monster: %2.</source>
        <translation>Você: %1. O monstro: %2.</translation>
    </message>
    <message>
        <source>Battle for %1 points!</source>
        <translation>Luta por %1 pontos!</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You win the battle!</source>
        <translation>Você vence a luta!</translation>
    </message>
    <message>
        <source>You lose the battle</source>
        <translation>Você perde a luta</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstro</translation>
    </message>
    <message>
        <source>The higher die wins.</source>
        <translation>Vence o dado maior.</translation>
    </message>
</context>
<context>
    <name>parlour::ui::xob::Board</name>
    <message>
        <source>The %1s burn!</source>
        <translation>O %1 queima!</translation>
    </message>
</context>
<context>
    <name>parlour::ui::xob::PurseItem</name>
    <message>
        <source>Your treasure. The pieces always add up to your score.</source>
        <translation>Seus tesouros. A soma deles é sempre a sua pontuação.</translation>
    </message>
    <message>
        <source>Your purse is empty.</source>
        <translation>A bolsa está vazia.</translation>
    </message>
    <message>
        <source>%1 points in the purse</source>
        <translation>%1 pontos na bolsa</translation>
    </message>
</context>
</TS>
