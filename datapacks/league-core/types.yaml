# The standard chart: what each type's moves do to other types. A pair left out is 1.
types:
  Normal:
    category: physical
    against: {rock: 0.5, steel: 0.5, ghost: 0}
  Fighting:
    category: physical
    against: {normal: 2, rock: 2, steel: 2, ice: 2, dark: 2, flying: 0.5, poison: 0.5, bug: 0.5, psychic: 0.5, fairy: 0.5, ghost: 0}
  Flying:
    category: physical
    against: {fighting: 2, bug: 2, grass: 2, rock: 0.5, steel: 0.5, electric: 0.5}
    traits: [airborne]
  Poison:
    category: physical
    against: {grass: 2, fairy: 2, poison: 0.5, ground: 0.5, rock: 0.5, ghost: 0.5, steel: 0}
  Ground:
    category: physical
    against: {poison: 2, rock: 2, steel: 2, fire: 2, electric: 2, bug: 0.5, grass: 0.5, flying: 0}
    needs_ground: true
  Rock:
    category: physical
    against: {flying: 2, bug: 2, fire: 2, ice: 2, fighting: 0.5, ground: 0.5, steel: 0.5}
  Bug:
    category: physical
    against: {grass: 2, psychic: 2, dark: 2, fighting: 0.5, flying: 0.5, poison: 0.5, ghost: 0.5, steel: 0.5, fire: 0.5, fairy: 0.5}
  Ghost:
    category: physical
    against: {ghost: 2, psychic: 2, dark: 0.5, normal: 0}
    traits: [untrappable, escapes]
  Steel:
    category: physical
    against: {rock: 2, ice: 2, fairy: 2, steel: 0.5, fire: 0.5, water: 0.5, electric: 0.5}
  Fire:
    category: special
    against: {bug: 2, steel: 2, grass: 2, ice: 2, rock: 0.5, fire: 0.5, water: 0.5, dragon: 0.5}
  Water:
    category: special
    against: {ground: 2, rock: 2, fire: 2, water: 0.5, grass: 0.5, dragon: 0.5}
  Grass:
    category: special
    against: {ground: 2, rock: 2, water: 2, flying: 0.5, poison: 0.5, bug: 0.5, steel: 0.5, fire: 0.5, grass: 0.5, dragon: 0.5}
    hooks: [{when: targeted, order: 50, if: {flag: powder}, block: true}]
  Electric:
    category: special
    against: {flying: 2, water: 2, grass: 0.5, electric: 0.5, dragon: 0.5, ground: 0}
  Psychic:
    category: special
    against: {fighting: 2, poison: 2, steel: 0.5, psychic: 0.5, dark: 0}
  Ice:
    category: special
    against: {flying: 2, ground: 2, grass: 2, dragon: 2, steel: 0.5, fire: 0.5, water: 0.5, ice: 0.5}
  Dragon:
    category: special
    against: {dragon: 2, steel: 0.5, fairy: 0}
  Dark:
    category: special
    against: {ghost: 2, psychic: 2, fighting: 0.5, dark: 0.5, fairy: 0.5}
  Fairy:
    category: physical
    against: {fighting: 2, dragon: 2, dark: 2, poison: 0.5, steel: 0.5, fire: 0.5}
