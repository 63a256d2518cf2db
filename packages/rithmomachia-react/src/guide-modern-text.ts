export const MODERN_TEXT = {
  en: {
    'guide.modern.aim':
      'Under the modern rules pieces slide as in chess, and capture by landing on an enemy whose number is related to their own. You win by capturing enough, or by lining up three numbers in harmony in the enemy’s half.',
    'guide.modern.opening':
      'This is White’s half of the board. White moves first, then the players take turns, one move each. Choose any piece in the front rows and send it forward.',
    'guide.modern.circle':
      'A circle slides diagonally, as far as the way is clear, so it never leaves its colour. Capturing one scores 1 point.',
    'guide.modern.triangle':
      'A triangle slides along a rank or a file, as far as the way is clear. Capturing one scores 2 points.',
    'guide.modern.square':
      'A square slides either way, straight or diagonally. Capturing one scores 3 points.',
    'guide.modern.pyramid':
      'The pyramid takes one step in any direction, and has four faces: 64, 49, 36, 25 for White and 36, 25, 16, 4 for Black. Capturing it scores 5 points, but it is no king: the game goes on.',
    'guide.modern.landing':
      'To capture, move onto an enemy that your piece can reach. That is allowed only when the two numbers are related. Capturing is never compulsory, and a captured piece is gone for good.',
    'guide.modern.equality':
      'Equal numbers capture each other, whatever their shapes: 16 = 16. Take the black triangle.',
    'guide.modern.multiple': 'A number captures any number that divides it: 72 = 8 × 9.',
    'guide.modern.divisor':
      'It works upwards too. A number captures any of its multiples: 3 × 4 = 12.',
    'guide.modern.sum':
      'When the numbers do not fit, borrow one. Any other piece of yours except the pyramid can be the helper. It may stand anywhere, and it stays there. Here the circle helps the triangle: 9 + 16 = 25.',
    'guide.modern.difference': 'A helper can also be subtracted, either way round: 20 − 8 = 12.',
    'guide.modern.ambush':
      'After your move you may take one more enemy, if two of your other pieces both reach it and their numbers make its number. Neither of them moves, and neither may be the pyramid. Move the square, then spring the trap: 20 + 8 = 28.',
    'guide.modern.product':
      'Partners in an ambush may add, subtract, multiply or divide. Here your own square is in the way. Step aside, and 6 × 2 = 12.',
    'guide.modern.ratio': 'Move the square, and let the other two divide: 72 ÷ 8 = 9.',
    'guide.modern.faces':
      'A pyramid fights with whichever face suits it: 49 = 7 × 7. In return an attacker may aim at any one face, and takes the whole pyramid.',
    'guide.modern.mutual':
      'Multiples and divisors work both ways, so the piece that you threaten can often take you first. Attack along a line that it cannot use: circles against triangles, and triangles against circles.',
    'guide.modern.fork.title': 'Attack two at once',
    'guide.modern.fork':
      'Small numbers divide many others, which makes them fine hunters. Put the circle on I4, where it threatens both triangles. Only one can get away.',
    'guide.modern.trade.title': 'Count before you trade',
    'guide.modern.trade':
      'Points go by shape, not by number. A circle given for a square gains two points. A full army has a helper for nearly every sum, so expect any piece that the enemy can reach to be in danger.',
    'guide.modern.watch.title': 'Watch your own half',
    'guide.modern.watch':
      'Two enemies side by side in your half may be one move from a harmony. Capture one, or stand on the cell that they need.',
    'guide.modern.harmony':
      'A harmony is three of your pieces in a row, side by side, straight or diagonally, all beyond the red line in the enemy’s half. Their numbers must form a progression, with its middle term in the middle. A pyramid may lend any one face. There are three kinds.',
    'guide.modern.arithmetic': 'Each step adds the same amount. Complete 4, 6, 8.',
    'guide.modern.geometric':
      'Each step multiplies by the same amount, here by one and a half. Complete 4, 6, 9 on the diagonal.',
    'guide.modern.harmonic':
      'The two steps are in the same proportion as the two ends. In 9, 15, 45 the steps are 6 and 30, one to five, just like 9 and 45. Bring up the 45.',
    'guide.modern.break.title': 'Breaking a harmony',
    'guide.modern.break':
      'The opponent has one turn to capture one of the three. You are Black now, so save the game: 12 = 2 × 6.',
    'guide.modern.pointsOn':
      'You win as soon as you have captured {{points}} points, or when a harmony of yours survives the opponent’s turn. Points are counted first.',
    'guide.modern.pointsOff':
      'In this game points do not win. You win when a harmony of yours survives the opponent’s turn.',
    'guide.modern.points.title': 'On points',
    'guide.modern.points':
      'A circle is worth 1, a triangle 2, a square 3 and the pyramid 5. On this board three points are enough: 6 × 20 = 120.',
    'guide.modern.stands.title': 'By harmony',
    'guide.modern.stands':
      'White has just made 4, 6, 8. Play any move for Black: the 7 can capture none of them, and White wins. No automatic draw can cut a standing harmony short.',
  },
  de: {
    'guide.modern.aim':
      'Nach den modernen Regeln gleiten die Steine wie im Schach und schlagen, indem sie auf einen Gegner ziehen, dessen Zahl zu ihrer passt. Du gewinnst, wenn du genug schlägst oder in der gegnerischen Hälfte drei Zahlen in Harmonie aufreihst.',
    'guide.modern.opening':
      'Das ist die weiße Hälfte des Bretts. Weiß beginnt, dann wird abwechselnd je ein Zug gemacht. Wähle einen Stein aus den vorderen Reihen und schicke ihn voran.',
    'guide.modern.circle':
      'Ein Kreis gleitet diagonal, so weit der Weg frei ist, und bleibt daher auf seiner Farbe. Geschlagen bringt er 1 Punkt.',
    'guide.modern.triangle':
      'Ein Dreieck gleitet gerade, längs oder quer, so weit der Weg frei ist. Geschlagen bringt es 2 Punkte.',
    'guide.modern.square':
      'Ein Quadrat kann beides, gerade und diagonal. Geschlagen bringt es 3 Punkte.',
    'guide.modern.pyramid':
      'Die Pyramide geht ein Feld in jede Richtung und hat vier Seiten: 64, 49, 36, 25 bei Weiß und 36, 25, 16, 4 bei Schwarz. Geschlagen bringt sie 5 Punkte, doch sie ist kein König: Das Spiel geht weiter.',
    'guide.modern.landing':
      'Um zu schlagen, ziehst du auf einen Gegner, den dein Stein erreicht. Das geht nur, wenn die beiden Zahlen zusammenpassen. Schlagen ist nie Pflicht, und ein geschlagener Stein kehrt nicht zurück.',
    'guide.modern.equality':
      'Gleiche Zahlen schlagen einander, egal in welcher Form: 16 = 16. Nimm das schwarze Dreieck.',
    'guide.modern.multiple': 'Eine Zahl schlägt jeden ihrer Teiler: 72 = 8 × 9.',
    'guide.modern.divisor':
      'Es geht auch aufwärts. Eine Zahl schlägt jedes ihrer Vielfachen: 3 × 4 = 12.',
    'guide.modern.sum':
      'Passen die Zahlen nicht, leih dir eine. Jeder andere eigene Stein außer der Pyramide kann Helfer sein. Er darf irgendwo stehen und bleibt auch dort. Hier hilft der Kreis dem Dreieck: 9 + 16 = 25.',
    'guide.modern.difference':
      'Mit dem Helfer darfst du auch subtrahieren, in beiden Richtungen: 20 − 8 = 12.',
    'guide.modern.ambush':
      'Nach deinem Zug darfst du noch einen Gegner nehmen, wenn zwei deiner anderen Steine ihn erreichen und zusammen seine Zahl ergeben. Keiner der beiden zieht, und keiner darf die Pyramide sein. Ziehe das Quadrat und lass die Falle zuschnappen: 20 + 8 = 28.',
    'guide.modern.product':
      'Im Hinterhalt darf addiert, subtrahiert, multipliziert und geteilt werden. Hier steht dein eigenes Quadrat im Weg. Tritt beiseite, und es gilt 6 × 2 = 12.',
    'guide.modern.ratio': 'Ziehe das Quadrat und lass die beiden anderen teilen: 72 ÷ 8 = 9.',
    'guide.modern.faces':
      'Eine Pyramide kämpft mit der Seite, die gerade passt: 49 = 7 × 7. Dafür darf ein Angreifer auf jede ihrer Seiten zielen und nimmt dann die ganze Pyramide.',
    'guide.modern.mutual':
      'Vielfache und Teiler gelten in beide Richtungen: Wen du bedrohst, der kann dich oft zuerst schlagen. Greife auf einer Linie an, die er nicht nutzen kann, also mit Kreisen gegen Dreiecke und mit Dreiecken gegen Kreise.',
    'guide.modern.fork.title': 'Greife zwei zugleich an',
    'guide.modern.fork':
      'Kleine Zahlen teilen viele andere und sind darum gute Jäger. Stelle den Kreis auf I4, wo er beide Dreiecke bedroht. Nur eines kann entkommen.',
    'guide.modern.trade.title': 'Rechne vor dem Tausch',
    'guide.modern.trade':
      'Die Punkte hängen an der Form, nicht an der Zahl. Ein Kreis gegen ein Quadrat bringt zwei Punkte Gewinn. Ein volles Heer hat für fast jede Rechnung einen Helfer. Rechne also damit, dass jeder Stein in Gefahr ist, den der Gegner erreicht.',
    'guide.modern.watch.title': 'Behalte deine Hälfte im Blick',
    'guide.modern.watch':
      'Zwei Gegner nebeneinander in deiner Hälfte sind vielleicht nur einen Zug von einer Harmonie entfernt. Schlage einen, oder besetze das Feld, das ihnen fehlt.',
    'guide.modern.harmony':
      'Eine Harmonie sind drei eigene Steine in lückenloser Reihe, gerade oder diagonal, alle jenseits der roten Linie in der gegnerischen Hälfte. Ihre Zahlen müssen eine Folge bilden, deren mittleres Glied in der Mitte steht. Eine Pyramide darf eine ihrer Seiten beisteuern. Es gibt drei Arten.',
    'guide.modern.arithmetic': 'Jeder Schritt fügt gleich viel hinzu. Vollende 4, 6, 8.',
    'guide.modern.geometric':
      'Jeder Schritt vervielfacht um gleich viel, hier um das Anderthalbfache. Vollende 4, 6, 9 auf der Diagonale.',
    'guide.modern.harmonic':
      'Die beiden Schritte verhalten sich wie die beiden Enden. Bei 9, 15, 45 sind die Schritte 6 und 30, also eins zu fünf, genau wie 9 und 45. Hole die 45 heran.',
    'guide.modern.break.title': 'Eine Harmonie brechen',
    'guide.modern.break':
      'Der Gegner hat einen Zug Zeit, einen der drei Steine zu schlagen. Jetzt bist du Schwarz. Rette die Partie: 12 = 2 × 6.',
    'guide.modern.pointsOn':
      'Du gewinnst, sobald du {{points}} Punkte geschlagen hast oder wenn deine Harmonie den Zug des Gegners übersteht. Die Punkte zählen zuerst.',
    'guide.modern.pointsOff':
      'In dieser Partie gewinnen Punkte nicht. Du gewinnst, wenn deine Harmonie den Zug des Gegners übersteht.',
    'guide.modern.points.title': 'Nach Punkten',
    'guide.modern.points':
      'Ein Kreis zählt 1, ein Dreieck 2, ein Quadrat 3 und die Pyramide 5. Auf diesem Brett genügen drei Punkte: 6 × 20 = 120.',
    'guide.modern.stands.title': 'Durch Harmonie',
    'guide.modern.stands':
      'Weiß hat eben 4, 6, 8 gebildet. Mache irgendeinen Zug für Schwarz: Die 7 kann keinen der drei schlagen, und Weiß gewinnt. Solange eine Harmonie steht, tritt kein Remis von selbst ein.',
  },
};
