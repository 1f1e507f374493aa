# "At the table": a first game with real models, one step a screen. See docs/chapters.md.
fleets:
- 2
- 3
- 4
steps:
- id: goal
  stage: Avant de commencer
  title: Le jeu en bref
  picture: amiraux/figures/three-ships
  text: |
    Chaque équipe a une flotte de trois navires. On navigue, on tire et on se bat jusqu’à ce qu’il ne reste qu’une flotte.

    S’il en reste plusieurs après le tour <data value="turns">8</data>, <span data-when="scoring=sum">le meilleur pointage l’emporte</span><span data-when="scoring=ranked" hidden="hidden">celle qui a gardé le plus de résistance l’emporte</span> (A10.3).
- id: kit
  stage: Avant de commencer
  title: Le matériel
  text: |
    - Trois maquettes par flotte : une petite **caravelle**, un **galion** et une grosse **frégate**.
    - Un ruban à mesurer, six dés, et de quoi écrire pour chaque navire.
    - Un triangle de carton de <data value="arc">15</data>° pour viser, et un de <data value="turn_angle">30</data>° pour virer.
    - Par flotte, les <data value="powers">dix</data> cartes de pouvoir, et une pièce par navire en guise de trésor.

    Les triangles et les cartes sont dans la trousse de jeu. Imprimez-la dans [l’atelier](build.ipynb).
- id: crews
  stage: Mise en place
  title: Un navire pour chacun
  text: |
    Chaque équipe choisit un **amiral**, qui mène la frégate. Les deux autres prennent le galion et la caravelle. S’il manque de monde, on peut mener plusieurs navires.

    Notez la **structure** de votre navire : les dégâts qu’il peut subir.

    | Navire | Structure | Vitesse |
    |---|---|---|
    | Caravelle | <data value="structure_caravel">10</data> | <data value="speed_caravel" data-unit="in">10 po</data> |
    | Galion | <data value="structure_galleon">15</data> | <data value="speed_galleon" data-unit="in">8 po</data> |
    | Frégate | <data value="structure_frigate">20</data> | <data value="speed_frigate" data-unit="in">6 po</data> |

    Donnez <data value="starting_treasure">un</data> trésor à chaque navire (A9.3).
- id: table
  stage: Mise en place
  title: Délimitez la mer
  text: |
    Dégagez une table <span data-when="own_table=false">carrée de <data value="table" data-unit="in">48 po</data> de côté</span><span data-when="own_table=true" hidden="hidden">de <data value="table_width" data-unit="in">48 po</data> sur <data value="table_height" data-unit="in">48 po</data></span> et posez un dé au centre. Décidez quel bord est le nord.

    Les bords sont des rochers : un navire qui les heurte subit des dégâts (A2.2). Pour une première partie, jouez sans îles.
- id: seats
  stage: Mise en place
  title: Placez les deux frégates
  fleets:
  - 2
  picture: amiraux/two-fleets
  text: |
    Tirez au sort les positions de départ. Une frégate va au nord-ouest du centre et l’autre au sud-est, chacune à <data value="ring_2" data-unit="in">16 po</data> de celui-ci.

    Tournez-les vers le centre (A2.4).
- id: seats
  stage: Mise en place
  title: Placez les trois frégates
  fleets:
  - 3
  picture: amiraux/three-fleets
  text: |
    Tirez au sort les positions de départ. Posez chaque frégate à <data value="ring_3" data-unit="in">20 po</data> du centre, tournée vers lui.

    Imaginez une horloge, midi au nord. Les frégates sont à 11 h 30, à 3 h 30 et à 7 h 30 (A2.4).
- id: seats
  stage: Mise en place
  title: Placez les quatre frégates
  fleets:
  - 4
  picture: amiraux/four-fleets
  text: |
    Tirez au sort les positions de départ. Les frégates vont au nord-ouest, au nord-est, au sud-est et au sud-ouest, chacune à <data value="ring_4" data-unit="in">20 po</data> du centre.

    Tournez-les toutes vers le centre (A2.4).
- id: escorts
  stage: Mise en place
  title: Placez les autres navires
  text: |
    Posez votre galion à droite de la frégate et votre caravelle à sa gauche, à <data value="abeam" data-unit="in">4 po</data> de centre à centre. Les trois pointent du même côté (A2.3).

    Retirez le dé de la table. Tout est prêt.
- id: talk
  stage: Tour 1
  title: Discutez en équipe
  text: |
    Chaque tour se joue ainsi : **discussion, déplacement, tir, abordage** (A3.1).

    Décidez maintenant où iront vos navires. Les canons sont plus nombreux sur les côtés : tâchez de présenter le flanc à l’ennemi.

    Dès qu’un navire bouge, plus personne ne dit ni ne montre où aller (A3.3). Gardez les cartes de pouvoir pour le tour 2.
- id: first
  stage: Tour 1
  title: Qui commence?
  fleets:
  - 2
  text: |
    <span data-when="first_to_move=caravel">Les deux caravelles se déplacent, puis les deux galions, puis les deux frégates.</span><span data-when="first_to_move=frigate" hidden="hidden">Les deux frégates se déplacent, puis les deux galions, puis les deux caravelles.</span>

    Avant chaque type de navire, jouez à pile ou face pour savoir qui commence (A3.5).
- id: first
  stage: Tour 1
  title: Qui commence?
  fleets:
  - 3
  - 4
  text: |
    <span data-when="first_to_move=caravel">Toutes les caravelles se déplacent, puis tous les galions, puis toutes les frégates.</span><span data-when="first_to_move=frigate" hidden="hidden">Toutes les frégates se déplacent, puis tous les galions, puis toutes les caravelles.</span>

    Avant chaque type de navire, chaque flotte qui en a un lance un dé. Le plus haut commence, et les autres suivent dans le sens horaire. En cas d’égalité, relancez (A3.5).
- id: move
  stage: Tour 1
  title: Déplacez les navires
  picture: amiraux/figures/moving
  text: |
    Avancez tout droit, entre la moitié de votre vitesse et votre vitesse entière (A4.1). Elle est de <data value="speed_caravel" data-unit="in">10 po</data> pour une caravelle, <data value="speed_galleon" data-unit="in">8 po</data> pour un galion et <data value="speed_frigate" data-unit="in">6 po</data> pour une frégate.

    <span data-when="turns_per_move=1">Vous pouvez virer une fois, de <data value="turn_angle">30</data>° au plus : au début, au milieu ou à la fin.</span><span data-when="turns_per_move=3" hidden="hidden">Vous pouvez virer de <data value="turn_angle">30</data>° au plus au début, puis au milieu, puis à la fin.</span> Un navire vire autour de son centre. Déplacez tous les navires, dans l’ordre.
- id: contact
  stage: Tour 1
  title: Un navire a heurté quelque chose?
  picture: amiraux/figures/ram-past-half
  text: |
    Il s’arrête là, et son déplacement est fini.

    - **Un ennemi** subit <data value="light_ram">1</data> dégât, ou <data value="heavy_ram">2</data> si vous avez parcouru <span data-when="ram_at_half=1">plus de la moitié de votre vitesse</span><span data-when="ram_at_half=2" hidden="hidden">au moins la moitié de votre vitesse</span>. Repoussez-le de <data value="push" data-unit="in">1 po</data>, dans votre direction (A5.1).
    - **Un allié, une terre ou le bord** : votre navire subit <data value="collision_damage">1</data> dégât et peut virer de <data value="reorient_angle">30</data>° au plus (A5.5).
- id: crash
  stage: Tour 1
  title: Après un choc
  text: |
    - Tout obstacle arrête un navire poussé. Si c’est une terre, le bord ou un de ses alliés, il subit <data value="collision_damage">1</data> dégât de plus. Un navire accroché dans un abordage n’est jamais poussé (A5.4).
    - Un navire qui tombe à 0 pendant les déplacements coule aussitôt. Il ne tire pas (A5.7).
    - Une terre, le bord ou des alliés bloquent même votre déplacement minimal, tout droit et à <data value="turn_angle">30</data>° de chaque côté? Vous pouvez alors reculer de la moitié de votre vitesse au plus, puis virer (A4.6).
- id: aim
  stage: Tour 1
  title: Voyez qui peut tirer
  picture: amiraux/figures/firing-arcs
  text: |
    Posez la pointe du triangle de <data value="arc">15</data>° au milieu de votre flanc, droit vers le large. Essayez aussi l’autre flanc, l’avant et l’arrière.

    Vous pouvez tirer sur un ennemi qui est sous le triangle, à <data value="long_range" data-unit="in">16 po</data> ou moins, si aucune terre ni aucun navire, même allié, ne fait obstacle (A6.3). Mesurez de la pointe au plus proche point visible sous le triangle.
- id: shoot
  stage: Tour 1
  title: Lancez les dés
  text: |
    Le sort fixe l’ordre des flottes. Chaque flanc, l’avant et l’arrière peuvent tirer une fois, chacun sur un seul ennemi.

    | Dés | Chaque flanc | Avant ou arrière |
    |---|---|---|
    | Frégate | <data value="shots_frigate_port">3</data> | <data value="shots_frigate_bow">2</data> |
    | Autres navires | <data value="shots_galleon_port">2</data> | <data value="shots_galleon_bow">1</data> |

    Jusqu’à <data value="short_range" data-unit="in">8 po</data>, un dé touche sur **<data value="short_hit">3</data> ou plus**. Au-delà, il faut **<data value="long_hit">5</data> ou plus**. Une touche enlève <data value="hit_damage">1</data> point de structure, et un 6 en enlève <data value="six_damage">2</data> (A6.6).

    Un navire canonné jusqu’à 0 tire quand même, et coule quand tous ont tiré (A6.2). Fin du tour 1.
- id: powers
  stage: Tour 2
  title: Discutez et attribuez les pouvoirs
  text: |
    Chaque amiral peut maintenant donner une carte de **pouvoir** à chaque navire qui n’en a pas, face cachée (A8.1). La carte dit ce qu’elle fait et quand la jouer.

    <span data-when="powers_return=false">Chaque pouvoir ne sert qu’une fois.</span><span data-when="powers_return=true" hidden="hidden">Un pouvoir utilisé revient à l’amiral.</span> La réparation et la salve sont les plus simples pour commencer.

    Quand un navire coule, sa carte inutilisée revient à l’amiral, mais un baril explose (A8.2). Quand la frégate coule, l’amiral perd les cartes de sa main (A8.3).

    Entendez-vous sur un plan. Ensuite, plus un mot.
- id: alongside
  stage: Tour 2
  title: Avancez, et abordez peut-être
  picture: amiraux/figures/coming-alongside
  text: |
    Déplacez-vous comme avant. Vous avez un nouveau choix : dites « **J’aborde** » et avancez tout droit, même très peu, pour finir le long d’un ennemi, à <data value="boarding_gap" data-unit="in">0,5 po</data> ou moins, parallèle à <data value="boarding_angle">30</data>° près (A7.2).

    Rangez votre navire contre lui. La place doit être libre, et les flancs se toucher sur <data value="boarding_overlap" data-unit="in">1 po</data>. Ce n’est pas un éperonnage. Chacun subit <data value="boarding_damage">1</data> dégât, et ils ne bougent plus avant que l’un coule (A7.3).
- id: fight
  stage: Tour 2
  title: Tirez, puis combattez sur le pont
  picture: amiraux/figures/boarding-fight
  text: |
    Tout le monde tire comme avant, même les navires accrochés.

    Ensuite, chaque navire accroché lance <data value="boarding_dice">2</data> dés et ajoute sa structure. Le perdant subit l’écart en dégâts (A7.5). Le vainqueur en subit la moitié, arrondie vers le bas, mais jamais plus que la structure <span data-when="winner_loss_cap=before">du perdant avant le jet</span><span data-when="winner_loss_cap=after" hidden="hidden">qui reste au perdant</span> (A7.6). Une égalité ne fait rien.

    S’il y a plusieurs abordages, commencez par le plus ancien (A7.8).
- id: sinking
  stage: Tour 2
  title: Quand un navire coule
  text: |
    La flotte ennemie qui lui a enlevé son dernier point note un **trophée** : <data value="trophy_caravel">2</data> pour une caravelle, <data value="trophy_galleon">4</data> pour un galion, <data value="trophy_frigate">6</data> pour une frégate. Personne n’en gagne s’il coule par la faute de sa propre flotte (A10.4).

    S’il coule à l’abordage, l’autre navire prend son trésor, à moins de couler aussi. Dans tout autre naufrage, le trésor est perdu (A9.3).

    Un navire qui lui était accroché est libéré (A7.8).
- id: score
  stage: La suite de la partie
  title: Jouez jusqu’à la victoire
  text: |
    Continuez : **discussion, déplacement, tir, abordage.**

    S’il ne reste qu’une flotte à la fin d’une phase, elle gagne. S’il n’en reste aucune, les trophées décident. Sinon, arrêtez après le tour <data value="turns">8</data>. <span data-when="scoring=sum">Chaque flotte à flot additionne sa structure et ses trophées, et le plus haut total l’emporte</span><span data-when="scoring=ranked" hidden="hidden">La flotte qui a gardé le plus de structure l’emporte, et les trophées départagent</span> (A10.3). Si l’égalité persiste, l’amiral qui a le plus de cartes en main gagne. Sinon, la victoire est partagée.

    Une question? Tapez-la dans la recherche, en haut. Tout le reste est dans [le livre de règles](amiraux.ipynb).
