campaign:
  start: wickstead
  final: ysolde
  money: 1500
  bag: {poke-ball: 8, potion: 3}
  experience: 1
  # The test keeps these endings from a pack that has a final trainer of its own.
  on_victory:
    - if: {beaten: ysolde}
      then:
        - play: the-choice
        - {if: door-open, end: The Open Door}
        - {if: struck-match, end: A Box of Matches}
        - end: The Old Light
  story:
    banner: THE LANTERN LEAGUE
    welcome: |
      Every autumn a new flame is carried the length of the isles, to light the great lamp at Lantern Point.
      Six leaders and a champion make sure that whoever carries it is up to the stairs.
    starter_offer: Nobody carries the flame alone. Three young creatures have been waiting on the jetty since dawn.
    send_off: Here is the lantern, {trainer}. Keep it dry, and do not let {creature} eat it.
    victory: |
      The great lamp is alight. {trainer} and {creature} stand at the rail, and look back the way that they came.
      One by one, all the way back to Wickstead, the little lights answer. You are the champion of the Lantern League!
    goodbye: The flame will keep. Come back soon!
