scenes:
  The Quiet News:
    - if: {visited: murkmere, not: [heard-crier, {beaten: osric}]}
      then:
        - set: heard-crier
        - chapter: "Chapter 2: No Oil"
        - by: Town Whisperer
          say: Oyez. The footprints came through last month. They stopped under every lit window. Oyez. Sorry.

  One Dream Too Many:
    - if: {beaten: osric}
      then:
        - One more thing. I hear every dream in this room, and today there was one too many.
        - Somebody dreamed of a small glass room, very high up, and of steps going away down the stairs.
        - tell: He looks at you, and at {creature}, and for rather longer at the lantern. Then he is asleep.

  Wrens Suspect:
    - if: {beaten: wren-2}
      then:
        - I've measured the footprints. Our villain is eight inches tall and very hot. That ruins my list.
        - So there's an accomplice. Ysolde has the only key to the great lamp, and she won't answer my letters.

  Brannochs Doorstep:
    - if: {beaten: brannoch}
      then:
        - I hear that you're asking about footprints. I know floors. Come and look at my doorstep.
        - tell: The burnt prints go straight across it. Under the soot, they are worn an inch into the granite.
        - Three hundred years of the same two feet, and always towards Wickstead. So how does it get back?
        - Your lantern's catch is loose, by the way. It's been picked at. Have Hesper see to it.
