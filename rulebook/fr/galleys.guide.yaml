# "At the table": a first game with real models, one step a screen. See docs/chapters.md.
fleets:
- 2
steps:
- id: goal
  stage: Avant de commencer
  title: Le jeu en bref
  picture: galleys/figures/first-ram
  text: |
    Deux flottes de navires à rames cherchent à s’éperonner, de préférence par le flanc.

    Chaque navire a une valeur. Quand votre flotte a perdu la moitié de sa valeur totale, vous perdez (G8.1).
- id: kit
  stage: Avant de commencer
  title: Le matériel
  text: |
    - Quatre maquettes chacun, sur des socles de <data value="base_width" data-unit="cm">4 cm</data> de large sur <data value="base_depth" data-unit="cm">8 cm</data> de long. Des bouts de carton font l’affaire.
    - Un ruban à mesurer, dix dés, du papier et un crayon.
    - Quelques pions, pour marquer les navires en pleine confusion.
    - Une table <span data-when="own_table=false">carrée de <data value="small_table" data-unit="cm">80 cm</data> de côté</span><span data-when="own_table=true" hidden="hidden">de <data value="table_width" data-unit="cm">80 cm</data> sur <data value="table_height" data-unit="cm">80 cm</data></span>. Pour une première partie, jouez sans terres.
- id: fleets
  stage: Mise en place
  title: Notez votre flotte
  text: |
    Pour cette première partie, vous avez chacun quatre **trirèmes**, aux équipages de classe B. Écrivez une ligne par navire :

    - force (VBU) **<data value="vbu_triremis">3</data>**
    - mouvement **<data value="rate_triremis" data-unit="cm">8 cm</data>**
    - bonus d’impetus (I) **<data value="impetus_triremis">2</data>**
    - **un** soldat, pour l’abordage

    Choisissez votre **navire amiral**. Il porte votre commandant, qui a un bonus de +1. Il vaut <data value="flagship_vd">4</data>, et les autres, <data value="vd_triremis">2</data> chacun : vous perdez dès que vos pertes atteignent 5.
- id: deploy
  stage: Mise en place
  title: Placez les navires
  text: |
    Installez-vous face à face. Lancez deux dés chacun : le plus haut total désigne le **défenseur** (G2.1). En cas d’égalité, relancez.

    Le défenseur place trois navires, à <data value="deployment_depth" data-unit="cm">25 cm</data> au plus de son bord, dans n’importe quel sens. L’autre joueur place ses quatre navires de la même façon. Le défenseur ajoute ensuite le dernier (G2.7).

    Laissez une largeur de socle entre vos navires, pour qu’ils puissent tourner.
- id: first
  stage: Tour 1
  title: Qui commence?
  text: |
    Lancez deux dés chacun et ajoutez le bonus de votre commandant. En cas d’égalité, relancez.

    Celui qui a le plus haut total joue tous ses navires, en finissant avec l’un avant de passer au suivant. Puis c’est à l’autre joueur (G3.1).
- id: move
  stage: Tour 1
  title: Déplacez un navire
  picture: galleys/figures/wheeling
  text: |
    Avancez tout droit de <data value="rate_triremis" data-unit="cm">8 cm</data> au plus, <span data-when="wheel_and_advance=false">**ou** tournez, mais pas les deux.</span><span data-when="wheel_and_advance=true" hidden="hidden">ou tournez d’abord et avancez de ce qui reste.</span> <span data-when="must_move=true">Chaque navire doit bouger d’au moins <data value="least_move" data-unit="cm">1 cm</data>.</span><span data-when="must_move=false" hidden="hidden">Un navire peut aussi rester sur place.</span>

    Pour tourner, maintenez un coin avant en place et faites tourner le socle autour, de <data value="wheel">90</data>° au plus. Le trajet de l’autre coin avant ne peut pas dépasser le mouvement du navire. C’est un **pivot** (G4.3).
- id: further
  stage: Tour 1
  title: Tentez un autre déplacement
  text: |
    Le même navire peut repartir, mais lancez d’abord un dé. Il faut **<data value="pass_b">4</data> ou plus** pour le deuxième déplacement, et 1 de plus pour chacun des suivants (G3.4).

    Ajoutez 1 au dé pour le navire amiral. Retirez 1 pour un navire à plus de <data value="radius_average" data-unit="cm">30 cm</data> de lui (G3.2).

    En cas d’échec, il se déplace quand même, et peut éperonner et aborder. Ensuite seulement, il est **désorganisé** : posez un pion dessus. Il ne se déplace plus (G3.5).
- id: limits
  stage: Tour 1
  title: Ce qui arrête un navire
  text: |
    - On ne peut pas pivoter si une partie du socle est dans la bande de <data value="zone_depth" data-unit="cm">5 cm</data> située droit devant un ennemi, sauf si celui-ci est désorganisé ou immobilisé par un éperonnage (G4.4).
    - Un pivot s’arrête contre un navire. Ce n’est pas un éperonnage (G4.3).
    - Le bord de la table arrête un navire, sans dégât (G4.6).
    - Un navire qui fonce dans un allié l’éperonne (G6.4).
    - Un navire sans issue peut rester sur place, ou reculer et être désorganisé (G4.6).
- id: others
  stage: Tour 1
  title: Déplacez les autres navires
  text: |
    Faites de même avec chacun de vos navires. L’autre joueur déplace ensuite tous les siens.

    Si un navire fonce dans un autre, passez à « Éperonnez ». Sinon, le tour 1 est fini.
- id: rally
  stage: Tour 2
  title: Relancez, puis ralliez
  text: |
    Relancez les dés pour savoir qui commence.

    Un navire désorganisé lance d’abord un dé, en ajoutant ou en retirant 1 comme avant. Sur **<data value="pass_b">4</data> ou plus**, enlevez son pion (G3.3).

    Tant qu’il est désorganisé, il ne fait qu’un déplacement et lance un dé de moins pour éperonner ou aborder, mais toujours au moins un (G5.5).

    Si vous perdez votre navire amiral, vous perdez le bonus du commandant, et tous vos navires retirent 1 au dé pour se rallier ou repartir (G3.5).
- id: ram
  stage: Tour 2
  title: Éperonnez
  picture: galleys/figures/ramming
  text: |
    Avancez tout droit jusqu’à ce que votre avant touche un ennemi. Lancez un dé par point de force, et <data value="impetus_triremis">2</data> de plus si votre navire est intact et a parcouru au moins <data value="least_run" data-unit="cm">1 cm</data> dans ce déplacement (G6.2).

    **Chaque 6 est une touche, tout comme chaque paire de 5** (G5.1). L’ennemi ne riposte pas, et votre navire ne se déplace plus.
- id: test
  stage: Tour 2
  title: Le navire touché lance un dé
  text: |
    Sans touche, pas de jet. Sinon, partez de sa force et retirez les touches. Retirez encore 1 s’il est désorganisé; ajoutez 1 si c’est le navire amiral. Ce seuil vaut au moins 1 (G5.2). Lancez un dé.

    - **Égal ou inférieur** : il est désorganisé. S’il l’était déjà, il perd 1 de force.
    - **Supérieur, ou <data value="always_fails">6</data>** : il est désorganisé et perd l’écart, au moins 1 (G5.3).

    À 0 de force, il coule. Endommagé, il va deux fois moins loin.
- id: side
  stage: Tour 2
  title: 'Encore mieux : visez le flanc'
  picture: galleys/figures/periplous
  text: |
    Frappez le flanc ou l’arrière d’un ennemi sans traverser, dans ce déplacement, la bande devant lui : votre bonus d’impetus est doublé. L’ennemi est désorganisé avant votre jet, même si vous le manquez. Un coin avant ne compte pas.

    <span data-when="periplous_sinks=true">S’il rate ensuite son test, il coule sur le coup</span><span data-when="periplous_sinks=false" hidden="hidden">S’il rate ensuite son test, il subit les pertes habituelles</span> (G6.8).
- id: board
  stage: Tour 2
  title: Abordez
  picture: galleys/figures/boarding
  text: |
    Si l’ennemi flotte encore, les deux navires sont immobilisés. Un navire qui a un soldat peut **aborder** : l’éperonneur aussitôt, ou l’un des deux quand il rejoue. Les deux lancent en même temps un dé par point de force et par soldat. <span data-when="boarding_losses=cohesion">Un navire touché fait son test, comme après un éperonnage.</span><span data-when="boarding_losses=hits" hidden="hidden">Chaque touche coûte 1 de force.</span> À 0, un navire est capturé (G7.3). Si les deux tombent à 0, celui qui a abordé gagne, et garde sa force d’avant ce jet (G7.5).
- id: stuck
  stage: Tour 2
  title: Combattez, ou reculez
  text: |
    Dans un abordage, le combat reprend chaque fois que l’un des deux navires joue. Les autres navires immobilisés peuvent ne rien faire (G7.12).

    Un navire immobilisé peut plutôt reculer tout droit, de <data value="least_move" data-unit="cm">1 cm</data> à la moitié de son mouvement. Il est alors libre et désorganisé, et ne fait rien d’autre (G4.8).

    Un navire est libre aussi quand plus aucun autre ne le retient. Deux alliés se libèrent à la fin du tour.
- id: crowd
  stage: Tour 2
  title: À plusieurs contre un
  text: |
    Jusqu’à <data value="most_boarders">trois</data> navires peuvent aborder un même ennemi. Ils combattent ensemble, une fois quand chaque camp joue (G7.10).

    <span data-when="support_dice=full">Chaque navire lance tous ses dés.</span><span data-when="support_dice=half" hidden="hidden">Le premier à aborder lance tous ses dés, et les autres, la moitié, arrondie vers le haut.</span> Chacun compte ses touches, puis on les additionne. Seul le premier à aborder subit celles de l’ennemi.

    On peut aussi éperonner un navire engagé dans un abordage. S’il coule, ceux qu’il combattait perdent leurs soldats (G7.8).
- id: score
  stage: La suite de la partie
  title: Jouez jusqu’à la victoire
  text: |
    À la fin de chaque tour, additionnez la valeur de vos navires perdus. Un navire capturé compte pour <data value="capture_bonus">1</data> de plus. À 5 ou plus, votre flotte est **mise en déroute** et vous perdez (G8.1). <span data-when="both_break=draw">Si les deux le sont, la partie est nulle.</span><span data-when="both_break=share" hidden="hidden">Si les deux le sont, celle qui a le moins de pertes gagne.</span>

    Sans déroute après le tour <data value="turns">12</data>, celui qui a le moins de pertes gagne. À pertes égales, la partie est nulle (G8.3).

    La prochaine fois, ajoutez des terres, des colonnes et [votre propre flotte](galleys.ipynb#G9). Une question? Tapez-la dans la recherche, en haut.
