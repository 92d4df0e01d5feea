scenes:
  Wrens Sums:
    - if: {beaten: wren-4}
      then:
        - Wait. I've done the sums. With your flame in it, the lamp shows for forty miles. With oil and a match, nine.
        - The fish are at twenty. So it's a thin winter for the boats, or another lonely year for that.
        - I wanted your job so much. I'm so glad that I didn't get it.

  The Top of the Stair:
    - if: {visited: lantern-point, not: [reached-top, {beaten: ysolde}]}
      then:
        - set: reached-top
        - chapter: "Chapter 4: The Great Lamp"
        - The flame has seen where it is. It makes itself as small as it can, and then, with an effort, big again.

  Ysoldes Key:
    - if: {not: [heard-ysolde, {beaten: ysolde}]}
      then:
        - set: heard-ysolde
        - So you know that it's alive, and lonely. Every carrier finds out. Then we come up here and shut the door.
        - My father's boat was out, my year. I'd do it again. I told it that I'd be back soon, and it believed me.
        - Your friend is right about the key. Each autumn, when it has burned down to a bead, I let it out.

  # `campaign.on_victory` plays this, and then ends the game by the flag that it has set.
  The Choice:
    - if: {beaten: ysolde}
      then:
        - The lamp room is small and very clean. Far below, the boats are waiting. The flame looks up at you.
        - if: {counter: {name: kindness, at_least: 3}}
          tell: There are voices on the stair. Some people seem to have followed you.
          else: ["You listen for anybody on the stair. With a few more friends on the road, there might have been."]
        - ask: What will you do?
          answers:
            - answer: Put the flame in the lamp
              then:
                - It steps in by itself, and stands where the floor is worn. Forty miles of sea turn gold.
                - Every boat will come home full. You shut the door. You do not say that you'll be back soon.
                - by: Wren
                  say: Next autumn I'm carrying it. I'm going to lose to every leader twice, and take until spring.
                - play: Small Returns
            - answer: Let it go, and strike a match
              then:
                - set: struck-match
                - It takes three matches. The light is small and yellow, and reaches a little way past the rocks.
                - by: Ysolde
                  say: It will be a thin winter, and they'll blame us both. I wish that I had done it. I'll fetch more oil.
                - The flame goes to the top of the stair, and for once has nowhere to be. It comes back, and sits on your foot.
                - play: Small Returns
            - answer: Prop the door open, and call your friends up
              if: {counter: {name: kindness, at_least: 3}}
              then:
                - set: door-open
                - by: Ysolde
                  say: Somebody to sit with it? Every night, up all those stairs? Who on earth would...
                - play: The Rota
                - by: Perpetua
                  say: And we six will take what's left. Tamsin will sit outside.
                - Ysolde drops the key into the sea. The flame looks round at all the chairs, and is seen for sixty miles.

  # The same good turns are remembered in each ending.
  Small Returns:
    - if: {beaten: ysolde, flag: pell-answered}
      tell: Out on the water a very damp man and a very sleepy woman are rowing in circles, and waving.
    - if: sheep-home
      tell: A parcel has come from Hob. It is a scarf, and it crackles.
    - if: sole-seen
      tell: Effie is standing on Wickstead jetty in one boot, telling everybody that she lent you the rod.
    - if: spare-returned
      tell: Wren hangs the mended lantern at the top of the stair, so that there are two lights, and says nothing.
    - if: sat-with-aldous
      tell: Aldous has cut your name in the clear space. He has spelled it nearly right.

  The Rota:
    - if: {beaten: ysolde, flag: pell-answered}
      by: Mr Pell
      say: Dilys and I will take Mondays. It's the first dry room that I have ever been in.
    - if: sheep-home
      by: Hob
      say: Tuesdays. I've brought the sheep. They won't go down again, so it may be longer.
    - if: sole-seen
      by: Effie
      say: Wednesdays. I've sat by water for fifty years with less to show for it.
    - if: sat-with-aldous
      by: Aldous
      say: Thursdays. It walked behind me once. I can sit beside it.
    - by: Wren
      if: spare-returned
      say: Weekends. I've a spare lantern, if it wants taking out. Somebody had it mended. Don't make it a thing.
      else: [{by: Wren, say: "Weekends. It has already ruined one boot, and it may as well have the pair."}]

people:
  Ysolde:
    at: lantern-point
    sprite: portraits/ysolde.svg
    if: {beaten: ysolde}
    scene:
      - if: struck-match
        say: Two cans of oil a night, up all those stairs. I have never slept so well.
        else:
          - if: door-open
            say: There's a waiting list. I am the keeper of this lamp, and I can't get in until March.
            else: ["I go up in the evenings now, and read to it. It isn't enough. It likes the tide tables."]

  # A legendary. Only a catch sets the flag, so it is still here after a defeat, a flight or a knockout.
  The Flame:
    at: lantern-point
    action: Visit the flame
    if: {beaten: ysolde, not: flame-caught}
    scene:
      - It looks at {creature}, and then at the road. It has watched a great many battles, and never had a turn.
      - if: {not: struck-match}
        tell: If it goes with you, the lamp will have to make do with oil whenever you are both away.
      - ask: It puts up two small fists.
        answers:
          Give it a battle:
            - battle: {species: everwick, level: 50, iv: 31}
              caught:
                - set: flame-caught
                - It settles in for the longest walk of its life. It will want to be home for foggy nights.
              won: ["It goes out. Then it opens one eye, relights itself, and would clearly like to do that again."]
              lost: [It runs twice round the lamp with its arms up. It will be here when you are ready.]
              fled: [It waves. It is good at waiting.]
          Just sit with it: [You sit. The room gets slowly brighter., {heal: true}]
