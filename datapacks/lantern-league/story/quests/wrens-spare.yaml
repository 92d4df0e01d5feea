# One item is changed for another. The quest starts from a thing to look at, which is a person with an `action`.
people:
  Bubbling Bog:
    at: peat-moor
    action: Reach into the bog
    if: {beaten: wren-2, not: spare-found}
    scene:
      - You find a cheese, and put it back. Under it is Wren's spare lantern, with every pane cracked.
      - Scratched on the bottom, in a much younger hand, is "WREN, CARRIER (ONE DAY)".
      - give: cracked-lantern
      - set: spare-found

  Pontil:
    at: emberwell
    description: A glazier
    scene:
      - if: {has: cracked-lantern}
        then:
          - take: cracked-lantern
          - Home-made, out of jam jars. Somebody wanted this very much. No, put your money away.
          - give: mended-lantern
          - set: spare-mended
        else: ["I mend glass. In a town of blacksmiths, I shall never be out of work."]

  Wren:
    at: rimeholm
    sprite: portraits/wren.svg
    if: {has: mended-lantern}
    scene:
      - That's my... I was six. I used to carry a Glimgrub round the garden in it. You read the bottom, didn't you?
      - take: mended-lantern
      - Have this. I was saving it to beat you with. There's ice in my eye; it's a local problem.
      - give: scope-lens
      - set: spare-returned
      - add: kindness

items:
  Cracked Lantern: {use: key, description: It smells of bog and ambition.}
  Mended Lantern: {use: key, description: One pane still says "Gooseberry".}

quests:
  Wrens Spare:
    name: Wren's Spare
    if: {flag: spare-found, has: cracked-lantern, visited: peat-moor}
    hint: Pontil, in Emberwell, mends glass.
  Good as New:
    if: {flag: spare-mended, has: mended-lantern, visited: emberwell}
    hint: Take the lantern to Wren, who has a room in Rimeholm.
