campaign:
  start: wickstead
  final: ysolde
  money: 1500
  bag: {poke-ball: 8, potion: 3}
  experience: 1
  story:
    banner: THE LANTERN LEAGUE
    welcome: |
      Every autumn a new flame is carried the length of the isles, to light the great lamp at Lantern Point.
      Six leaders and a champion make sure that whoever carries it is up to the stairs.
    starter_offer: Nobody carries the flame alone. Three young creatures have been waiting on the jetty since dawn.
    send_off: Here is the lantern, {trainer}. Keep it dry, and do not let {creature} eat it.
    victory: |
      {trainer} lifts the lantern, {creature} holds the door, and the great lamp catches.
      One by one, all the way back to Wickstead, the little lights answer. You are the champion of the Lantern League!
    goodbye: The flame will keep. Come back soon!
