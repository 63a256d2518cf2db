export const CLASSICAL_TEXT = {
  en: {
    'guide.classical.aim':
      'The classical rules follow Claude de Boissière’s book of 1556. Pieces march a fixed number of cells and capture from a distance, without leaving their place. You win by taking prisoners or, more nobly, by bringing a progression into the enemy’s half.',
    'guide.classical.opening':
      'This is White’s half of the board. White moves first, then the players take turns, one move each. Choose a piece that has room and march it forward.',
    'guide.classical.circle':
      'A circle moves exactly one cell along a rank or file. No piece moves diagonally, and every move ends on an empty cell.',
    'guide.classical.triangle':
      'A triangle moves exactly two cells in a straight line, never fewer.',
    'guide.classical.square': 'A square moves exactly three cells, so it needs a clear road.',
    'guide.classical.pyramid':
      'The pyramid moves like a square. It is a stack of layers, and shows their total. White’s are 36, 25, 16, 9, 4, 1, making 91. Black’s are 64, 49, 36, 25, 16, making 190.',
    'guide.classical.captures':
      'After your move, every enemy that your pieces have caught is removed, all at once and by itself. Your pieces stay where they are, and need not have moved. A piece reaches an enemy that stands exactly one of its moves away, with nothing between them.',
    'guide.classical.meeting':
      'Reach an enemy with the same number. Bring the triangle to two cells from the circle: 25 = 25.',
    'guide.classical.ambush':
      'Reach an enemy with two pieces whose sum or difference is its number. The circle is already in place: 9 + 16 = 25.',
    'guide.classical.assault':
      'Any piece can strike down an open rank or file. Count the empty cells between the two, which must be two or more, and multiply or divide your number by that count. Leave three cells between: 4 × 3 = 12.',
    'guide.classical.siege':
      'An enemy hemmed in on all four sides, by your pieces or the edge of the board, falls whatever its number. Close the ring.',
    'guide.classical.layers':
      'A pyramid attacks with its total or with any one layer. It falls whole to a siege, or when its total is caught. Otherwise it crumbles layer by layer, and is a prisoner once none is left. Knock one off: 16 = 16.',
    'guide.classical.mutual':
      'An assault works in both directions, so it goes to whoever lines it up. Look for cells one move away from which you would strike, and see that the enemy has no such cell against you.',
    'guide.classical.unmask.title': 'Open a line',
    'guide.classical.unmask':
      'The piece that captures need not be the one that moves. Take the triangle out of the way, and 4 × 3 = 12.',
    'guide.classical.hunt.title': 'Small numbers hunt best',
    'guide.classical.hunt':
      'A 2, 3, 4 or 6 can assault many pieces, and be assaulted by as many. The largest squares are nearly safe and nearly harmless, which makes them good shields.',
    'guide.classical.room.title': 'Make room early',
    'guide.classical.room':
      'A piece that cannot move cannot dodge. Develop your front rows so that those behind can breathe, and aim at enemies that are still boxed in.',
    'guide.classical.harmony':
      'Once the enemy’s pyramid has fallen entirely, a progression wins at once. Your pieces may stand anywhere beyond the red line, in the enemy’s half, in no particular pattern. Your pyramid counts as its total.',
    'guide.classical.kinds':
      'There are three kinds. An arithmetic progression adds the same amount at each step, as in 4, 6, 8. A geometric one multiplies by the same amount, as in 4, 6, 9. In a harmonic one the two steps are in the same proportion as the two ends, as in 9, 15, 45.',
    'guide.classical.smallWin.title': 'Small victory',
    'guide.classical.smallWin':
      'Three of your pieces form a progression. Cross the line to make 4, 6, 8.',
    'guide.classical.bigWin.title': 'Big victory',
    'guide.classical.bigWin':
      'Four different numbers hold progressions of two kinds. At least two must be your pieces there, and the rest may be your prisoners. Make 4, 6, 8, 9.',
    'guide.classical.greatWin.title': 'Great victory',
    'guide.classical.greatWin':
      'Four numbers hold all three kinds, which no army can manage without a prisoner. Take the one that you lack, by 4 × 3 = 12, to make 4, 6, 9, 12.',
    'guide.classical.agreed':
      'Before the game you agree on one common victory, won by captures, and one proper victory, won by a progression. Whoever first achieves either has won. In this game:',
    'guide.classical.by.body': 'Body (de corpore): your prisoners number {{bodies}} or more.',
    'guide.classical.by.goods':
      'Goods (de bonis): capture a value of {{goods}} or more. A pyramid’s layers count as they fall.',
    'guide.classical.by.lawsuit':
      'Lawsuit (de lite): some of your prisoners total {{goods}} or more, written with at most {{digits}} digits.',
    'guide.classical.by.honour':
      'Honour (de honore): at most {{honour}} of your prisoners total {{goods}} or more.',
    'guide.classical.by.honour-and-lawsuit':
      'Honour and lawsuit: at most {{honour}} prisoners, with at most {{digits}} digits, total {{goods}} or more.',
    'guide.classical.by.small':
      'Small victory: the enemy’s pyramid has fallen, and three of your pieces in the enemy’s half form a progression.',
    'guide.classical.by.big':
      'Big victory: the enemy’s pyramid has fallen, and four numbers hold progressions of two kinds.',
    'guide.classical.by.great':
      'Great victory: the enemy’s pyramid has fallen, and four numbers hold progressions of all three kinds.',
    'guide.classical.double.title': 'Two at a stroke',
    'guide.classical.double':
      'On this board two prisoners win by body. One move catches both: 6 × 2 = 12 and 6 ÷ 2 = 3.',
    'guide.classical.choices.title': 'For another game',
  },
  de: {
    'guide.classical.aim':
      'Die klassischen Regeln folgen dem Buch von Claude de Boissière aus dem Jahr 1556. Die Steine marschieren eine feste Zahl von Feldern und schlagen aus der Entfernung, ohne ihren Platz zu verlassen. Du gewinnst durch Gefangene oder, edler, mit einer Zahlenfolge in der gegnerischen Hälfte.',
    'guide.classical.opening':
      'Das ist die weiße Hälfte des Bretts. Weiß beginnt, dann wird abwechselnd je ein Zug gemacht. Wähle einen Stein, der Platz hat, und rücke mit ihm vor.',
    'guide.classical.circle':
      'Ein Kreis zieht genau ein Feld, längs oder quer. Kein Stein zieht diagonal, und jeder Zug endet auf einem freien Feld.',
    'guide.classical.triangle':
      'Ein Dreieck zieht genau zwei Felder in gerader Linie, nie weniger.',
    'guide.classical.square': 'Ein Quadrat zieht genau drei Felder und braucht dafür freie Bahn.',
    'guide.classical.pyramid':
      'Die Pyramide zieht wie ein Quadrat. Sie ist ein Stapel aus Stufen und zeigt deren Summe. Bei Weiß ergeben 36, 25, 16, 9, 4, 1 zusammen 91. Bei Schwarz ergeben 64, 49, 36, 25, 16 zusammen 190.',
    'guide.classical.captures':
      'Nach deinem Zug verschwinden alle Gegner, die deine Steine gefangen haben, zugleich und von selbst. Deine Steine bleiben stehen und müssen nicht gezogen haben. Ein Stein erreicht einen Gegner, der genau einen seiner Züge entfernt steht, wenn nichts dazwischen ist.',
    'guide.classical.meeting':
      'Erreiche einen Gegner mit derselben Zahl. Bringe das Dreieck auf zwei Felder an den Kreis heran: 25 = 25.',
    'guide.classical.ambush':
      'Erreiche einen Gegner mit zwei Steinen, deren Summe oder Differenz seine Zahl ist. Der Kreis steht schon bereit: 9 + 16 = 25.',
    'guide.classical.assault':
      'Jeder Stein kann über eine freie gerade Linie angreifen. Zähle die leeren Felder dazwischen, es müssen mindestens zwei sein, und multipliziere oder teile deine Zahl damit. Lass drei Felder frei: 4 × 3 = 12.',
    'guide.classical.siege':
      'Ein Gegner, den deine Steine oder der Brettrand an allen vier Seiten einschließen, fällt ungeachtet seiner Zahl. Schließe den Ring.',
    'guide.classical.layers':
      'Eine Pyramide greift mit ihrer Summe oder mit einer einzelnen Stufe an. Ganz fällt sie bei Belagerung oder wenn ihre Summe getroffen wird. Sonst bröckelt sie Stufe um Stufe und ist gefangen, wenn keine mehr bleibt. Schlage eine heraus: 16 = 16.',
    'guide.classical.mutual':
      'Ein Ansturm wirkt in beide Richtungen und gelingt dem, der die Linie herstellt. Suche Felder, von denen aus du im nächsten Zug zuschlägst, und achte darauf, dass der Gegner keines gegen dich hat.',
    'guide.classical.unmask.title': 'Öffne eine Linie',
    'guide.classical.unmask':
      'Der Stein, der schlägt, muss nicht der sein, der zieht. Nimm das Dreieck aus dem Weg, und es gilt 4 × 3 = 12.',
    'guide.classical.hunt.title': 'Kleine Zahlen jagen am besten',
    'guide.classical.hunt':
      'Eine 2, 3, 4 oder 6 kann viele Steine bestürmen und von ebenso vielen bestürmt werden. Die größten Quadrate sind fast sicher und fast harmlos, also gute Schilde.',
    'guide.classical.room.title': 'Schaffe früh Platz',
    'guide.classical.room':
      'Wer nicht ziehen kann, kann nicht ausweichen. Entwickle die vorderen Reihen, damit die hinteren Luft bekommen, und ziele auf Gegner, die noch eingekeilt sind.',
    'guide.classical.harmony':
      'Ist die gegnerische Pyramide ganz gefallen, gewinnt eine Zahlenfolge sofort. Deine Steine dürfen irgendwo jenseits der roten Linie in der gegnerischen Hälfte stehen, in beliebiger Anordnung. Deine Pyramide zählt mit ihrer Summe.',
    'guide.classical.kinds':
      'Es gibt drei Arten. Eine arithmetische Folge fügt mit jedem Schritt gleich viel hinzu, wie 4, 6, 8. Eine geometrische vervielfacht um gleich viel, wie 4, 6, 9. Bei einer harmonischen verhalten sich die beiden Schritte wie die beiden Enden, wie bei 9, 15, 45.',
    'guide.classical.smallWin.title': 'Kleiner Sieg',
    'guide.classical.smallWin':
      'Drei deiner Steine bilden eine Folge. Überschreite die Linie und bilde 4, 6, 8.',
    'guide.classical.bigWin.title': 'Großer Sieg',
    'guide.classical.bigWin':
      'Vier verschiedene Zahlen enthalten Folgen von zwei Arten. Mindestens zwei müssen deine Steine dort sein, der Rest darf aus deinen Gefangenen stammen. Bilde 4, 6, 8, 9.',
    'guide.classical.greatWin.title': 'Größter Sieg',
    'guide.classical.greatWin':
      'Vier Zahlen enthalten alle drei Arten, was kein Heer ohne Gefangene schafft. Hole dir mit 4 × 3 = 12 die fehlende Zahl und bilde 4, 6, 9, 12.',
    'guide.classical.agreed':
      'Vor der Partie vereinbart ihr einen gemeinen Sieg, den man durch Schlagen erringt, und einen edlen Sieg durch eine Zahlenfolge. Wer zuerst einen davon schafft, hat gewonnen. In dieser Partie gilt:',
    'guide.classical.by.body':
      'Steine (de corpore): Die Zahl deiner Gefangenen erreicht {{bodies}}.',
    'guide.classical.by.goods':
      'Güter (de bonis): Schlage einen Wert von mindestens {{goods}}. Die Stufen einer Pyramide zählen, sobald sie fallen.',
    'guide.classical.by.lawsuit':
      'Rechtsstreit (de lite): Einige deiner Gefangenen ergeben mindestens {{goods}} und haben zusammen höchstens {{digits}} Ziffern.',
    'guide.classical.by.honour':
      'Ehre (de honore): Höchstens {{honour}} deiner Gefangenen ergeben mindestens {{goods}}.',
    'guide.classical.by.honour-and-lawsuit':
      'Ehre und Rechtsstreit: Höchstens {{honour}} Gefangene mit höchstens {{digits}} Ziffern ergeben mindestens {{goods}}.',
    'guide.classical.by.small':
      'Kleiner Sieg: Die gegnerische Pyramide ist gefallen, und drei deiner Steine in der gegnerischen Hälfte bilden eine Folge.',
    'guide.classical.by.big':
      'Großer Sieg: Die gegnerische Pyramide ist gefallen, und vier Zahlen enthalten Folgen von zwei Arten.',
    'guide.classical.by.great':
      'Größter Sieg: Die gegnerische Pyramide ist gefallen, und vier Zahlen enthalten Folgen aller drei Arten.',
    'guide.classical.double.title': 'Zwei auf einen Streich',
    'guide.classical.double':
      'Auf diesem Brett genügen zwei Gefangene zum Sieg. Ein Zug fängt beide: 6 × 2 = 12 und 6 ÷ 2 = 3.',
    'guide.classical.choices.title': 'Für eine andere Partie',
  },
};
