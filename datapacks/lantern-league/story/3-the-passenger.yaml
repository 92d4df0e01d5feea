scenes:
  The Flame Steps Out:
    - if: {beaten: hesper}
      then:
        - Now give me that lantern. The catch is loose. I'll just open the little door, and... oh.
        - tell: The flame climbs out, crosses the anvil, and sits down by your hand. It leaves small burnt footprints.
        - by: Wren
          say: I have hunted that for four badges, I have hidden in this COAL, and you've been carrying it?
        - So there's no new flame, and nobody puts out the old one. It gets down, and it leaves.
        - tell: The forge door is wide open. The flame looks at it, climbs back into the lantern, and waits.
        - chapter: "Chapter 3: The Passenger"

  Wrens Second Theory:
    - if: {visited: rimeholm, not: [heard-second-theory, {beaten: sunniva}]}
      then:
        - set: heard-second-theory
        - by: Wren
          say: New theory. The flame's a prisoner. Every year it escapes, and every year some fool takes it back.
        - by: Wren
          say: No offence. I liked it better when I was getting a statue.

  Ten Paces:
    - if: {beaten: sunniva}
      then:
        - Wren calls your flame a prisoner. I know light, and that one is not afraid. Put it down, and walk away.
        - tell: At five paces the flame sinks. At ten it is a blue bead. You turn round, and the ceiling starts to drip.
        - There. Ask Perpetua what it burns. She will take all day, but she knows.

  The Door Left Open:
    - if: {beaten: wren-3}
      then:
        - I opened your lantern last night, while you slept. I'm not sorry. I told it to run.
        - It came out, sat on my foot until morning, and went back in. That was my good boot.

  What It Burns:
    - if: {beaten: perpetua}
      then:
        - Your flame burns company, dear. A road's worth lasts it most of a year, up in that lamp on its own.
        - When that runs out it walks to Wickstead, the farthest place there is. Now, why go so far?
        - tell: The flame is leaning on the glass, on the side where your hand is.
        - Yes. It's the longest way to be carried. Gyms were only ever meant to make the walk last.
        - if: {counter: {name: kindness, at_least: 3}}
          say: Nobody can mend that alone. But I hear that you've been making friends. Good.
          else: ["Nobody can mend that alone. Do three good turns on these isles before you climb, and you won't have to."]
