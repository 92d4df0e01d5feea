# The plot is in the numbered files. The places and trainers under region/ start these scenes with `play`.
#
# - Nothing on the road waits for a scene, so a save from before the story can join it anywhere.
# - `on_arriving` and `on_challenge` are played every time, so a flag keeps each of those scenes to once.
# - Every scene and quest names its place or trainer in a test. A pack that removes that is then rid of the scene too.
scenes:
  Setting Out:
    - if: {visited: wickstead, not: [set-out, {visited: lantern-point}]}
      then:
        - set: set-out
        - if: {not: {visited: tide-path}}
          then:
            - chapter: "Chapter 1: Small Burnt Footprints"
            - by: Nan Tallow
              say: A new flame, fresh from my stove. Never mind who puts the old one out. It's rude to wonder.
        - give: carriers-lantern

  Prints in the Sand:
    - if: {visited: tide-path, not: [saw-prints, {visited: bramble-lane}]}
      then:
        - set: saw-prints
        - Small burnt footprints cross the sand. They come from a long way off, and they lead to Wickstead.

  Wrens Theory:
    - if: {beaten: wren-1}
      then:
        - Every year the great lamp goes out, and every year those footprints come running from it.
        - So somebody does it on purpose. You carry your candle. I'm going to catch them, and get a statue.

  The Idle Boats:
    - if: {visited: gullhaven, not: [saw-boats, {beaten: tamsin}]}
      then:
        - set: saw-boats
        - Forty boats are tied up in the harbour. While the great lamp is dark, none dares go past the rocks.
        - by: Captain Orrin
          say: That's our winter's fish that you're carrying. No hurry. I only mention it.

  Tamsin Looks Inside:
    - if: {beaten: tamsin}
      then:
        - Now, I rained on that lantern for the whole battle. Professional pride. It ought to be out.
        - tell: She unscrews the oil cap. Inside is one dry spider. There has never been any oil.
        - Then what is it burning? Show Osric. He notices things, when he's up.

items:
  Carriers Lantern:
    name: Carrier's Lantern
    use: key
    description: Brass, dented, and warm on one side. Look into it now and then.
    on_use:
      - if: {beaten: ysolde}
        then: [It is empty now. You find that you still carry it level., {stop: true}]
      - if: {beaten: hesper}
        tell: The flame has its feet up. It sees you looking, and waves.
        else:
          - if: {beaten: tamsin}
            tell: The flame is perfectly still, like somebody pretending to be asleep.
            else: ["The flame leans towards {creature}. The wind is blowing the other way."]
      - if: kindness
        tell: "It is brighter for every good turn that you do. So far: {#kindness}."
        else: [It is rather small. It perks up when you stop to help somebody.]
