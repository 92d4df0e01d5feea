# An errand there and back. Each stage is an entry under `quests`, and the item in the bag says which one holds.
people:
  Mr Pell:
    at: gullhaven
    scene:
      - if: pell-answered
        then: ["We've set a date. It is going to rain.", {stop: true}]
      - if: {has: short-reply}
        then:
          - take: short-reply
          - It says yes. Oh! Oh, my. And underneath, she asks what the other six hundred were about.
          - Take this. I bought it to help me get to the point, and I shan't need it now.
          - give: quick-claw
          - set: pell-answered
          - add: kindness
          - stop: true
      - if: pell-asked
        then: ["Dilys, at the bridge in Murkmere. Knock softly, but for a long time.", {stop: true}]
      - I've written to Dilys every week for twelve years. Every letter has arrived as porridge.
      - ask: It looks dry, next to that lantern. Would you carry one?
        answers:
          Gladly: [{give: dry-letter}, {set: pell-asked}]
          Not now: [No. Well. There is always next week.]

  Dilys:
    at: murkmere
    description: The bridge keeper
    scene:
      - if: {has: dry-letter}
        then:
          - tell: The smell of dry paper does what no bell could. She opens one eye, and reads.
          - take: dry-letter
          - They're LETTERS? I've been feeding them to the ducks. Give me a pencil.
          - give: short-reply
          - set: dilys-replied
        else: ["Mm. Five more minutes. The bridge isn't going anywhere; that's the point of it."]

items:
  Dry Letter: {use: key, description: "Nine pages, of which eight are about the weather."}
  Short Reply: {use: key, description: "One word, a postscript, and the print of a pillow."}

quests:
  The Dry Letter:
    if: {flag: pell-asked, has: dry-letter, visited: gullhaven}
    hint: Take it to Dilys, in Murkmere.
  The Short Reply:
    if: {flag: dilys-replied, has: short-reply, visited: murkmere}
    hint: Take it to Mr Pell, in Gullhaven.
