id: knight-classic
name: Knight Classic
version: 1.1.0
description: Three classes, three keys, and the Dragon that cursed Javanest.
game: knight
extends: []

starting_coins: 20
key_chance: 25
repair_price: 1
levels: {max: 20, first: 80, step: 220}

locations:
  Ashen Fields: {description: "The wheat stands grey, and crumbles at a touch."}
  Hollow Mill: {description: "The wheel still turns, though the river ran dry in spring."}
  Whisper Wood: {description: "The trees fall silent as you pass, and start again behind you."}
  Sunken Chapel: {description: "Somewhere under the black water, a bell is ringing."}
  Crow Bridge: {description: "The toll keeper is long gone. The crows collect for him."}
  Cinder Pass: {description: "Warm soot drifts down from the castle on the peak."}

story:
  banner: |
    +------------------------------------------------+
    |                K  N  I  G  H  T                |
    |        three keys, one dragon, one life        |
    +------------------------------------------------+
  welcome: |
    Since the Dragon took the castle, nothing has ripened in Javanest. Its curse
    has soured the wells, woken the graves, and set hungry things on the roads.
    Everyone with any sense has left. That leaves you.
  send_off: |
    The castle gate has three locks, and the cursed creatures carry the keys.
    Win them, {hero}, spend your coins well, and then kill the {boss}.
  merchant: |
    "A customer, and a live one! Everything is for sale but the mule."
  castle: |
    One by one the keys turn. The hall beyond is hot as an oven, and what you
    took for a heap of rubble opens one eye. There is no way back, {hero}.
  victory: |
    The {boss} shudders and lies still. Outside, a clean rain begins to fall.
    By harvest the exiles are home, and every child knows the name {hero}.
  defeat: |
    {hero} does not get up. Javanest will have to wait for another hero.
  goodbye: |
    Thanks for playing!
