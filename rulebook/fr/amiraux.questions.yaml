# For search: each clause's answer in one sentence, and what players ask of it. See docs/chapters.md.
A1.1:
  answer: Chaque flotte compte une caravelle, un galion et une frégate.
  asked:
  - On a combien de bateaux chacun?
  - C’est quoi les bateaux dans une flotte?
  - Je peux-tu prendre deux frégates?
  - C’est lequel, le vaisseau amiral?
  - On peut-tu choisir nos bateaux?
  - Ça prend combien de navires par équipe?
  - De quoi se compose une flotte?
  - Combien de navires possède chaque équipe?
A1.2:
  answer: Trois personnes se partagent une flotte, un navire chacune, et l’amiral mène la frégate.
  asked:
  - On est combien de joueurs par équipe?
  - Qui contrôle quel bateau?
  - L’amiral conduit quel bateau?
  - Ça fait quoi, un capitaine?
  - Ça prend combien de monde pour jouer?
  - Je peux-tu jouer toute la flotte tout seul?
  - C’est quoi le rôle de l’amiral?
  - Combien faut-il de personnes pour jouer?
  - Qui dirige la frégate, le galion et la caravelle?
  - Que fait l’amiral?
A1.3:
  answer: Une caravelle a <data value="structure_caravel">10</data> points de structure, un galion <data value="structure_galleon">15</data> et une frégate <data value="structure_frigate">20</data>.
  asked:
  - Le galion a combien de points de vie?
  - Ça prend combien de dégâts pour couler un bateau?
  - Quand est-ce qu’un bateau coule?
  - La frégate commence avec combien de vie?
  - C’est quoi la différence entre les bateaux?
  - C’est quoi les stats de la caravelle?
  - Quel bateau est le plus fort?
  - Il se passe quoi à zéro de structure?
  - Quelle est la structure de chaque navire?
  - Combien de coups un navire peut-il encaisser?
  - Quel navire est le plus résistant?
A1.4:
  answer: Une frégate lance <data value="shots_frigate_port">3</data> dés par flanc et <data value="shots_frigate_bow">2</data> devant ou derrière; les autres navires en lancent <data value="shots_galleon_port">2</data> et <data value="shots_galleon_bow">1</data>.
  asked:
  - Je lance combien de dés pour tirer?
  - La frégate a combien de canons?
  - Ça veut dire quoi, 2+2+1+1?
  - Bâbord, c’est à gauche ou à droite?
  - Je peux-tu tirer par en avant?
  - Combien de dés en arrière avec la caravelle?
  - Le galion brasse combien de dés sur le côté?
  - Combien de tirs a chaque navire?
  - Peut-on tirer de la proue ou de la poupe?
  - Combien de dés pour une bordée?
A1.5:
  answer: En un déplacement, une caravelle parcourt jusqu’à <data value="speed_caravel" data-unit="in">10 po</data>, un galion <data value="speed_galleon" data-unit="in">8 po</data> et une frégate <data value="speed_frigate" data-unit="in">6 po</data>.
  asked:
  - J’avance de combien de pouces?
  - C’est quoi la vitesse du galion?
  - La caravelle peut aller jusqu’où?
  - Quel bateau va le plus vite?
  - Les bateaux sont de quelle grosseur?
  - C’est quoi le déplacement maximum de la frégate?
  - La coque mesure combien de long?
  - Quelle distance un navire peut-il parcourir?
  - Quelle est la vitesse maximale de chaque bateau?
  - Quel navire est le plus rapide ou le plus lent?
A2.1:
  answer: La table a quatre zones égales, et chaque flotte commence dans la sienne.
  asked:
  - On commence où?
  - Deux flottes peuvent-tu partir dans le même coin?
  - La table est divisée comment?
  - C’est quoi ma zone de départ?
  - On peut-tu jouer à deux ou à trois flottes?
  - Combien d’équipes peuvent jouer ensemble?
A2.2:
  answer: 'On ne peut pas sortir de la table : son bord est un récif.'
  asked:
  - Je peux-tu sortir de la table?
  - Il se passe quoi si je pogne le bord?
  - Mon bateau dépasse de la map, je fais quoi?
  - Le bord de la table fait-tu des dégâts?
  - J’arrive au bout du plateau, je tombe-tu?
  - Est-ce qu’on peut se sauver hors du jeu?
  - Que se passe-t-il quand on atteint la limite du terrain?
  - Un bateau peut-il quitter le plateau?
A2.3:
  answer: 'Côte à côte, face au centre : la frégate au milieu, le galion à sa droite et la caravelle à sa gauche.'
  asked:
  - Je place mes bateaux comment au début?
  - Quel bateau va au milieu?
  - Le galion va de quel côté?
  - Mes bateaux pointent vers où au départ?
  - C’est quoi la formation de départ?
  - Faut-tu les mettre un à côté de l’autre en commençant?
  - Comment disposer ses navires au début de la partie?
  - Dans quel ordre aligner les trois bateaux?
A2.4:
  answer: La table mesure <span data-when="own_table=false"><data value="table" data-unit="in">48 po</data> de côté</span><span data-when="own_table=true" hidden="hidden"><data value="table_width" data-unit="in">48 po</data> sur <data value="table_height" data-unit="in">48 po</data></span>, et les frégates commencent en cercle autour du centre.
  asked:
  - Ça prend une table de quelle grandeur?
  - On se place où à trois flottes?
  - On part à quelle distance du centre?
  - Ma table est plus petite, on fait quoi?
  - Combien d’espace entre mes bateaux au départ?
  - C’est quoi les dimensions du plateau?
  - Quelle est la taille de l’aire de jeu?
  - À quelle distance les flottes commencent-elles?
  - Où placer la frégate au départ?
A2.5:
  answer: Toute terre est un récif pour un navire, et aucun tir ne passe par-dessus.
  asked:
  - Je peux-tu tirer par-dessus une île?
  - Ça fait quoi, les îles?
  - On peut-tu ajouter du décor?
  - Je peux-tu me cacher derrière une île?
  - Une île compte-tu comme un récif?
  - Les roches bloquent-tu les tirs?
  - Une île protège-t-elle des canons?
  - Il y a de la terre entre nous deux?
A2.6:
  answer: Chaque coque doit être dans la zone et pointer vers le centre, à <data value="facing_margin">45</data>° près.
  asked:
  - Mon bateau peut-tu dépasser de la zone?
  - Faut-tu viser exactement le centre?
  - Je peux-tu commencer en angle?
  - On peut-tu placer les bateaux à l’œil?
  - Mes bateaux peuvent-tu être décalés au départ?
  - Toute la coque doit-tu être dans ma zone?
A2.7:
  answer: Le sens horaire est l’ordre dans lequel les flottes entouraient la table au départ.
  asked:
  - Le sens horaire change-tu quand les bateaux bougent?
  - C’est horaire selon les joueurs ou les bateaux?
  - Qui prend quelle flotte?
  - Ça sert à quoi de piger les places?
  - Qui s’assoit où?
  - L’ordre autour de la table reste-tu pareil?
A3.1:
  answer: 'Un tour compte quatre phases : discussion, déplacement, tir, abordage.'
  asked:
  - Comment se déroule un tour?
  - C’est quoi l’ordre des phases?
  - On tire-tu avant ou après avoir bougé?
  - L’abordage, c’est avant ou après le tir?
  - C’est quoi les étapes d’un tour?
  - Je peux-tu tirer pendant mon déplacement?
  - On fait quoi après les déplacements?
  - Dans quel ordre fait-on les actions?
  - Quelles sont les phases du tour?
  - Que fait-on à son tour?
A3.2:
  answer: Faites votre plan en équipe au début du tour; l’amiral attribue alors les pouvoirs.
  asked:
  - Quand est-ce qu’on peut se parler?
  - On fait quoi pendant la discussion?
  - Quand l’amiral donne-t-il les cartes?
  - On a-tu le droit de faire une stratégie?
  - On a combien de temps pour jaser?
  - C’est quand qu’on planifie?
  - À quel moment discute-t-on du plan?
  - Quand peut-on planifier en équipe?
A3.3:
  answer: Une fois les déplacements commencés, il est interdit d’en parler à son équipe.
  asked:
  - Je peux-tu parler pendant les déplacements?
  - J’ai-tu le droit de dire à mon coéquipier où aller?
  - On peut-tu se faire des signes?
  - L’amiral peut-tu donner des ordres pendant qu’on bouge?
  - Je peux-tu pointer du doigt?
  - Faut-tu garder le silence?
  - Je peux-tu aider ou conseiller mon partenaire?
  - Est-il interdit de communiquer avec son équipe?
  - Les gestes sont-ils permis?
  - Mon capitaine me dit quoi faire pendant le mouvement?
A3.4:
  answer: <span data-when="first_to_move=caravel">Les caravelles se déplacent d’abord, puis les galions, puis les frégates.</span><span data-when="first_to_move=frigate" hidden="hidden">Les frégates se déplacent d’abord, puis les galions, puis les caravelles.</span>
  asked:
  - Qui commence?
  - Quel bateau bouge en premier?
  - C’est quoi l’ordre des déplacements?
  - La frégate joue-tu en dernier?
  - Comment marche l’initiative?
  - La caravelle passe-tu avant le galion?
  - C’est à qui de jouer?
  - Quel type de navire se déplace d’abord?
  - Dans quel ordre les bateaux avancent-ils?
  - Les petits ou les gros d’abord?
A3.5:
  answer: À chaque tour, tirez au sort pour chaque type de navire, puis suivez le sens horaire.
  asked:
  - Entre deux caravelles, laquelle bouge en premier?
  - On repige-tu l’ordre à chaque tour?
  - Quelle équipe part en premier?
  - On joue-tu dans le sens des aiguilles d’une montre?
  - On a la même initiative, qui y va?
  - L’ordre est-tu au hasard?
  - Quelle flotte commence entre deux galions?
  - L’ordre des joueurs change-t-il à chaque tour?
  - Comment départager deux navires pareils?
A3.6:
  answer: Toute flotte qui a encore un navire de ce type participe au tirage, et un navire libre quand vient son tour peut avancer.
  asked:
  - Mon galion est coulé, je suis-tu encore dans la pige?
  - Un bateau accroché compte-tu dans le tirage?
  - Je viens d’être libéré de l’abordage, je peux-tu bouger?
  - Un bateau enchaîné participe-tu au tirage?
  - Celui qui m’abordait a coulé avant mon tour, j’avance-tu?
  - On pige-tu tous les types d’avance?
A4.1:
  answer: À chaque tour, votre navire doit parcourir au moins la moitié de sa vitesse.
  asked:
  - Suis-je obligé de bouger?
  - Je peux-tu rester sur place?
  - C’est quoi le minimum à avancer?
  - Je peux-tu passer mon tour?
  - On mesure à partir d’où?
  - Faut-tu avancer de toute sa vitesse?
  - Je peux-tu arrêter mon bateau?
  - Je peux-tu avancer juste d’un pouce?
  - Dois-je me déplacer?
  - Un navire peut-il ne pas avancer?
  - Quelle est la distance minimale?
  - On mesure de la coque ou du mât?
A4.2:
  answer: 'Vous pouvez virer de <data value="turn_angle">30</data>° au plus, <span data-when="turns_per_move=1">une fois : au début, au milieu ou à la fin du déplacement.</span><span data-when="turns_per_move=3" hidden="hidden">au début, au milieu et à la fin du déplacement.</span>'
  asked:
  - Comment je fais pour tourner?
  - Je peux tourner de combien de degrés?
  - Je tourne avant ou après avoir avancé?
  - Je peux-tu tourner à la fin de mon move?
  - Quand est-ce que je peux virer?
  - Je peux-tu changer de direction en chemin?
  - C’est quoi l’angle maximum?
  - De quel angle peut-on virer?
  - Peut-on pivoter au début du mouvement?
  - Comment diriger son bateau?
A4.3:
  answer: <span data-when="turns_per_move=1">Vous pouvez virer une fois par déplacement</span><span data-when="turns_per_move=3" hidden="hidden">Vous pouvez virer trois fois par déplacement</span>, de tout angle jusqu’à <data value="turn_angle">30</data>°, et seulement en avançant.
  asked:
  - Je peux-tu tourner deux fois?
  - Combien de virages par déplacement?
  - Je peux-tu tourner de moins que 30 degrés?
  - J’ai-tu le droit de reculer?
  - Je peux-tu séparer mon virage en deux?
  - C’est où, le milieu du déplacement?
  - Je peux-tu aller de côté ou à reculons?
  - Peut-on aller vers l’arrière?
  - Combien de fois peut-on tourner?
  - Faut-il tourner de tout l’angle?
A4.4:
  answer: Un navire vire autour de son centre, sans causer de dégât, et glisse pour se dégager de ce qu’il chevaucherait.
  asked:
  - J’ai pas de place pour tourner, je fais quoi?
  - Mon arrière accroche un bateau en tournant?
  - On pivote à partir de quel point?
  - Tourner dans un bateau, ça fait-tu des dégâts?
  - Ma coque embarque sur une île quand je vire?
  - Je peux-tu tasser mon bateau pour tourner?
A4.5:
  answer: Un navire s’arrête au premier obstacle qu’il heurterait, mais il peut le frôler.
  asked:
  - Je peux-tu passer à travers un bateau?
  - Si je fais juste frôler, ça compte-tu?
  - Je continue-tu d’avancer après avoir touché?
  - Je peux-tu passer entre deux bateaux?
  - Je frappe deux choses en même temps, laquelle compte?
  - Je peux-tu finir mon mouvement après un éperonnage?
  - On est déjà collés, je peux-tu m’éloigner?
  - Le bateau s’arrête-t-il quand il touche quelque chose?
  - Un navire est sur mon chemin, puis-je passer?
A4.6:
  answer: Un navire sans route libre devant lui peut reculer tout droit, de la moitié de sa vitesse au plus.
  asked:
  - Je suis pogné, je fais quoi?
  - Mon bateau est pris dans un coin?
  - Quand est-ce que je peux reculer?
  - Je peux plus avancer nulle part?
  - Comment me déprendre des roches?
  - Je suis bloqué face à une île?
  - Je recule de combien si je suis coincé?
  - Mon navire n’a plus de place pour avancer?
  - Impossible de faire mon minimum sans frapper un récif?
  - Comment sortir d’un cul-de-sac?
A5.1:
  answer: Un éperonnage inflige <data value="heavy_ram">2</data> dégâts après <span data-when="ram_at_half=1">plus de la moitié de votre vitesse</span><span data-when="ram_at_half=2" hidden="hidden">au moins la moitié de votre vitesse</span>, et <data value="light_ram">1</data> après un élan plus court.
  asked:
  - Il se passe quoi si je fonce dans un ennemi?
  - Ça fait combien de dégâts de rentrer dans un bateau?
  - Comment on éperonne?
  - Je peux-tu lui rentrer dedans?
  - Ça prend combien d’élan pour faire 2 dégâts?
  - Un adversaire m’a foncé dedans, je perds combien?
  - Faut-tu lancer un dé pour éperonner?
  - Quels dommages cause un éperonnage?
  - Je percute un navire adverse?
  - Que se passe-t-il en cas de collision avec un ennemi?
A5.2:
  answer: L’éperonneur ne subit jamais rien, et un élan d’exactement la moitié de sa pleine vitesse inflige <data value="ram_at_half">1</data> dégât.
  asked:
  - Je prends-tu des dégâts quand j’éperonne?
  - J’ai fait pile la moitié, c’est 1 ou 2?
  - On se rentre dedans face à face, qui mange les dégâts?
  - C’est la moitié de ma vitesse ou de mon déplacement?
  - Celui qui fonce se fait-tu mal aussi?
  - Une collision nez à nez, ça fait quoi?
  - L’attaquant est-il endommagé par son éperonnage?
  - Est-ce que ça abîme mon bateau de foncer dans l’autre?
A5.3:
  answer: Le navire éperonné est repoussé de <data value="push" data-unit="in">1 po</data>.
  asked:
  - Je le pousse de combien?
  - Le bateau frappé recule-tu?
  - L’éperonnage déplace-tu la cible?
  - C’est quoi la distance de la poussée?
  - Il se fait tasser de combien de pouces?
  - Est-ce qu’on bouge le bateau qu’on a éperonné?
A5.4:
  answer: Il glisse dans la direction de l’éperonneur, et perd encore <data value="collision_damage">1</data> point si un récif ou un de ses alliés l’arrête.
  asked:
  - Je le pousse dans quelle direction?
  - Il se passe quoi si je le pousse dans les roches?
  - Je me fais pousser dans un autre bateau?
  - Je peux-tu le pousser en bas de la table?
  - Le bateau poussé tourne-tu?
  - On peut-tu pousser un bateau en abordage?
  - Mon navire est repoussé contre une île ou le bord?
  - Y a-t-il un dégât de plus s’il est poussé sur un obstacle?
A5.5:
  answer: Votre navire s’arrête, perd <data value="collision_damage">1</data> point de structure et peut se réorienter de <data value="reorient_angle">30</data>° au plus.
  asked:
  - J’ai foncé dans une île, il se passe quoi?
  - Je suis rentré dans mon coéquipier?
  - Ça fait combien de dégâts de pogner une roche?
  - J’ai frappé mon propre bateau?
  - Je m’échoue, je coule-tu?
  - Je perds quoi si je touche un récif?
  - Deux bateaux de la même équipe se rentrent dedans?
  - Que se passe-t-il si on heurte la terre?
  - Collision avec un navire allié?
  - Mon bateau accroche un rocher?
A5.6:
  answer: Seul le navire qui se déplaçait subit le dégât, et il peut se réorienter même s’il a déjà viré.
  asked:
  - Qui prend le dégât dans une collision entre alliés?
  - Mon ami perd-tu un point lui aussi?
  - Je peux-tu tourner après une collision?
  - J’ai déjà viré, je peux-tu me réorienter?
  - J’ai-tu un virage gratuit après avoir éperonné?
  - Je me replace de combien après avoir frappé un récif?
A5.7:
  answer: Un navire qui coule pendant les déplacements quitte aussitôt la table et ne tire pas.
  asked:
  - Coulé par un éperonnage, je tire-tu quand même?
  - J’ai coulé sur un récif, je peux-tu tirer?
  - On enlève-tu le bateau tout de suite après l’éperonnage?
  - Un bateau mort pendant le mouvement peut-tu riposter?
  - Il m’a coulé en me rentrant dedans, j’ai-tu ma dernière salve?
  - L’épave reste-tu là pendant les déplacements?
A5.8:
  answer: Dégagez-le en le faisant glisser si possible; sinon, ne le réorientez qu’autant que la place le permet.
  asked:
  - Pas de place pour me réorienter, je fais quoi?
  - Ma réorientation embarque sur le récif?
  - Je peux-tu glisser pour me réorienter?
  - Après la collision, les 30 degrés passent pas?
  - Je peux-tu me réorienter juste en partie?
  - Un bateau gêne ma réorientation?
A6.1:
  answer: Tirez au sort l’ordre des flottes; chacune fait tirer tous ses navires à son tour.
  asked:
  - Qui tire en premier?
  - C’est quoi l’ordre pour tirer?
  - On tire-tu selon l’initiative?
  - Toute la flotte tire-tu d’un coup?
  - Quelle équipe commence à tirer du canon?
  - On pige-tu pour la phase de tir?
  - Dans quel ordre les flottes font-elles feu?
  - Qui lance ses dés de tir d’abord?
A6.2:
  answer: Un navire qui vient d’être coulé au canon tire quand même, car tous les tirs sont simultanés.
  asked:
  - Je viens de couler, je peux-tu tirer pareil?
  - Un bateau mort peut-tu riposter?
  - Les tirs sont-tu simultanés?
  - On peut-tu se couler tous les deux?
  - Il m’a coulé avant mon tour de tirer?
  - Je tire-tu encore si je tombe à zéro?
  - Un navire détruit peut-il encore faire feu?
  - Coulé pendant la phase de tir, puis-je répliquer?
A6.3:
  answer: Vous pouvez tirer sur un navire dont une partie est sous le gabarit de <data value="arc">15</data>°, bien en vue.
  asked:
  - Comment on tire?
  - Comment je sais si je peux le viser?
  - Je mets le gabarit où?
  - Juste un bout du bateau est dans le cône, ça compte-tu?
  - C’est quoi l’angle de tir?
  - Faut-tu que la cible soit au complet dans le triangle?
  - Je peux-tu tirer en diagonale?
  - Quelle est la largeur de l’arc de tir?
  - Sur qui puis-je tirer?
  - Comment utiliser le gabarit?
  - Seule sa proue est dans mon arc?
A6.4:
  answer: La terre et tout autre navire bloquent le tir, et il faut donc une ligne dégagée dans le gabarit, perpendiculaire à la coque.
  asked:
  - Je peux-tu tirer à travers un bateau?
  - Mon allié est dans le chemin, je tire-tu?
  - Comment marche la ligne de vue?
  - Je peux-tu tourner le gabarit?
  - La cible est à moitié cachée?
  - Je peux-tu tirer par-dessus mon coéquipier?
  - Un ennemi bloque-tu mon tir?
  - Un autre navire se trouve entre moi et la cible?
  - Faut-il voir tout le bateau pour tirer?
  - La vue est obstruée?
A6.5:
  answer: La courte portée va jusqu’à <data value="short_range" data-unit="in">8 po</data>, et la longue portée jusqu’à <data value="long_range" data-unit="in">16 po</data>.
  asked:
  - Je peux tirer jusqu’où?
  - C’est quoi la portée des canons?
  - Pile à 8 pouces, c’est courte ou longue?
  - On mesure la distance de tir comment?
  - Il est-tu trop loin pour tirer?
  - Y a-tu une distance minimum pour tirer?
  - À quelle distance peut-on tirer?
  - Quelle est la différence entre courte et longue portée?
  - Quelle est la portée maximale?
A6.6:
  answer: Un dé touche sur <data value="short_hit">3</data> ou plus à courte portée et sur <data value="long_hit">5</data> ou plus à longue portée, et un 6 inflige <data value="six_damage">2</data> dégâts.
  asked:
  - Ça prend combien pour toucher?
  - Ça fait quoi, un 6?
  - Un coup de canon fait combien de dégâts?
  - Faut rouler quoi à longue portée?
  - Y a-tu des coups critiques?
  - Un 4 touche-tu de proche?
  - Quel chiffre il faut sur le dé?
  - Quel résultat faut-il obtenir aux dés?
  - Combien de dommages par touche?
  - Le six compte-t-il double?
  - Comment savoir si mon tir réussit?
A6.7:
  answer: Chacun de vos quatre arcs peut tirer une fois par tour, sur un seul ennemi, et ne touche jamais un allié.
  asked:
  - Je peux-tu tirer des deux bords?
  - Je peux-tu tirer sur deux bateaux?
  - Je tire combien de fois par tour?
  - Je peux-tu séparer mes dés entre plusieurs cibles?
  - Je peux-tu toucher mon allié en tirant?
  - Suis-je obligé de tirer?
  - Quand est-ce qu’on enlève un bateau coulé?
  - L’épave bloque-tu les tirs?
  - Peut-on tirer à bâbord et à tribord le même tour?
  - Peut-on viser plusieurs ennemis?
  - Peut-on tirer sur son équipe?
A6.8:
  answer: Choisissez chaque cible juste avant de lancer ses dés, dans l’ordre qui vous plaît.
  asked:
  - Faut-tu annoncer toutes mes cibles d’avance?
  - Je peux-tu changer de cible après un jet?
  - Lequel de mes bateaux tire d’abord?
  - Les dégâts en trop vont où?
  - Je peux-tu voir le résultat avant de viser?
  - Quand est-ce que je choisis ma cible?
A7.1:
  answer: Avancez droit sur votre cible, puis virez de <data value="boarding_angle">30</data>° au plus pour vous ranger bord à bord.
  asked:
  - Comment on aborde?
  - Comment je monte sur son bateau?
  - C’est quoi un abordage?
  - Faut-tu être côte à côte pour aborder?
  - Comment partir à l’abordage?
  - Je fais quoi pour me coller sur lui?
  - Comment déclencher un abordage?
  - Que faut-il faire pour aborder un ennemi?
A7.2:
  answer: Annoncez-le avant de bouger, et finissez à <data value="boarding_gap" data-unit="in">0,5 po</data> ou moins de la cible, parallèle à <data value="boarding_angle">30</data>° près.
  asked:
  - Faut-tu annoncer l’abordage avant?
  - Faut être à quelle distance pour aborder?
  - Je peux-tu aborder de face ou par en arrière?
  - Ça prend quel angle pour aborder?
  - On est en sens contraire, je peux-tu aborder?
  - Je peux-tu tourner avant d’aborder?
  - C’est quoi les conditions pour un abordage?
  - Quand a-t-on le droit d’aborder?
  - Faut-il être parallèle ou se toucher pour aborder?
  - Peut-on aborder perpendiculairement?
A7.3:
  answer: Aucun des deux ne se déplace avant que l’un coule, mais tous deux peuvent tirer.
  asked:
  - Je peux-tu me sauver d’un abordage?
  - Je peux-tu tirer pendant un abordage?
  - L’abordage finit quand?
  - Comment je me décroche?
  - Je suis pogné en abordage, je peux-tu bouger?
  - On peut-tu tirer sur un bateau en abordage?
  - Je peux-tu quitter le combat?
  - Peut-on s’éloigner ou se désengager d’un abordage?
  - Combien de temps dure un abordage?
  - Un navire abordé peut-il utiliser ses canons?
A7.4:
  answer: Chaque navire subit <data value="boarding_damage">1</data> dégât une seule fois, au contact, et le premier combat a lieu le même tour.
  asked:
  - Le dégât d’abordage, c’est-tu à chaque tour?
  - On se bat-tu tout de suite le premier tour?
  - Je me fais aborder avant d’avoir bougé?
  - Je perds-tu mon déplacement si on m’aborde?
  - Le point de contact me coule, ça compte comment?
  - C’est quand, le premier combat?
A7.5:
  answer: Chaque navire lance <data value="boarding_dice">2</data> dés et ajoute sa structure; le plus petit total subit l’écart en dégâts.
  asked:
  - Qui gagne l’abordage?
  - On lance combien de dés à l’abordage?
  - Comment on calcule le combat?
  - Le perdant de l’abordage mange combien?
  - J’ajoute quoi à mes dés?
  - J’ai combien de combattants?
  - Comment se règle le corps à corps?
  - Comment résoudre un abordage?
  - Quels dégâts fait un abordage?
  - Quels dés pour le combat sur le pont?
A7.6:
  answer: Le vainqueur subit la moitié des dégâts du perdant, arrondie vers le bas, sans dépasser les combattants qui restent au perdant.
  asked:
  - Le gagnant de l’abordage prend-tu des dégâts?
  - J’ai gagné le combat, je perds combien?
  - On arrondit en haut ou en bas?
  - Pourquoi je perds de la vie si je gagne?
  - C’est quoi le maximum de pertes du gagnant?
  - La moitié de 7 dégâts, ça fait combien?
  - Le vainqueur subit-il aussi des pertes?
  - Combien perd celui qui remporte l’abordage?
A7.7:
  answer: Une égalité ne cause aucun dégât, et <span data-when="winner_loss_cap=before">un seul jet peut couler les deux navires.</span><span data-when="winner_loss_cap=after" hidden="hidden">un jet qui coule le perdant ne coûte rien au vainqueur.</span>
  asked:
  - Égalité à l’abordage, on fait quoi?
  - On a le même total, on relance-tu?
  - Les deux peuvent-tu couler dans l’abordage?
  - Combien de jets d’abordage par tour?
  - Les combattants se comptent avant ou après les dégâts?
  - Le combat est nul, qui perd?
  - Les deux totaux sont égaux dans le combat?
  - Même résultat aux dés d’abordage?
A7.8:
  answer: Un navire peut avoir un abordage de chaque côté, et chaque paire combat séparément.
  asked:
  - On peut-tu aborder à deux contre un?
  - Je suis abordé des deux bords?
  - Je peux-tu aider mon allié dans son abordage?
  - Deux bateaux peuvent-tu aborder le même?
  - Quel abordage on règle en premier?
  - Je peux-tu aborder un bateau déjà abordé?
  - Un navire peut-il être abordé par plusieurs ennemis?
  - Un troisième bateau peut-il se joindre à l’abordage?
A7.9:
  answer: Des navires qui finissent côte à côte par hasard ne sont pas accrochés.
  asked:
  - On est collés, c’est-tu un abordage automatique?
  - Je peux-tu aborder mon allié?
  - Suis-je obligé d’aborder si je finis à côté?
  - Faut-tu faire le minimum pour aborder?
  - Un abordage compte-tu comme un éperonnage?
  - Je peux-tu éperonner et aborder en même temps?
A7.10:
  answer: Un navire qui coule dans un abordage laisse à l’autre un trophée et son trésor, même s’il a gagné le jet.
  asked:
  - J’ai gagné l’abordage mais je coule?
  - Les deux coulent à l’abordage, qui a le trophée?
  - L’abordeur coule, qui prend son trésor?
  - Le défenseur gagne-tu le trophée?
  - Je meurs en abordant, il se passe quoi?
  - Le vainqueur coule de ses pertes, qui a les points?
A8.1:
  answer: L’amiral attribue les pouvoirs face cachée, et un navire n’en porte qu’un à la fois.
  asked:
  - Un bateau peut-tu avoir deux cartes?
  - Comment on donne les pouvoirs?
  - Combien de cartes par bateau?
  - L’amiral peut-tu se donner une carte?
  - Qui distribue les cartes?
  - Je peux-tu recevoir une autre carte après?
  - Comment marchent les cartes?
  - Combien de pouvoirs un navire peut-il porter?
  - Comment obtenir une carte de pouvoir?
A8.2:
  answer: Le pouvoir inutilisé d’un navire qui coule revient à l’amiral.
  asked:
  - Mon bateau coule avec sa carte, elle va où?
  - On récupère-tu la carte d’un bateau coulé?
  - Je perds-tu mon pouvoir si je coule?
  - La carte pas jouée retourne-tu à l’amiral?
  - L’ennemi prend-tu ma carte en me coulant?
  - Ma caravelle est morte avec un pouvoir dessus?
  - Que devient la carte d’un navire détruit?
  - Un pouvoir non utilisé est-il perdu au naufrage?
A8.3:
  answer: La main de l’amiral est perdue, mais les pouvoirs déjà sur les autres navires servent encore.
  asked:
  - Il se passe quoi si l’amiral meurt?
  - Ma frégate est coulée, on a-tu perdu?
  - On garde-tu nos cartes sans la frégate?
  - Qui donne les cartes si l’amiral a coulé?
  - Le vaisseau amiral est détruit, on continue-tu?
  - Je peux-tu jouer mon pouvoir sans amiral?
  - Que deviennent les pouvoirs quand la frégate est détruite?
  - On a perdu notre amiral?
A8.4:
  answer: <span data-when="powers_return=false">Chaque pouvoir ne sert qu’une fois</span><span data-when="powers_return=true" hidden="hidden">Un pouvoir utilisé revient à l’amiral</span>, et un pouvoir attribué reste sur son navire jusqu’à ce qu’il serve.
  asked:
  - Je peux-tu réutiliser une carte?
  - L’amiral peut-tu reprendre une carte?
  - On peut-tu échanger nos pouvoirs?
  - Qui décide quand jouer la carte?
  - Je peux-tu garder ma carte pour plus tard?
  - On commence avec combien de cartes?
  - Une carte jouée revient-tu?
  - Je peux-tu jouer le même pouvoir deux fois?
  - Combien de fois un pouvoir peut-il servir?
  - Les cartes sont-elles à usage unique?
  - Peut-on changer la carte d’un bateau?
A8.5:
  answer: La potion compte deux fois votre structure dans un jet d’abordage.
  asked:
  - Ça fait quoi, la potion?
  - La potion double-tu les dés ou la structure?
  - Je joue la potion avant ou après les dés?
  - La potion dure combien de temps?
  - Comment doubler ma force?
  - L’héroïsme marche-tu pour tout l’abordage?
A8.6:
  answer: Les tromblons font lancer <data value="blunderbuss_dice">quatre</data> dés au lieu de <data value="boarding_dice">2</data>, pour un jet d’abordage.
  asked:
  - Ça fait quoi, les tromblons?
  - Combien de dés avec le tromblon?
  - La ferraille, c’est pour le tir ou l’abordage?
  - Les tromblons durent-tu tout le combat?
  - Quelle carte double les dés d’abordage?
  - Quand jouer les tromblons?
A8.7:
  answer: Quand son navire coule, le baril inflige <data value="keg_damage">5</data> dégâts à <span data-when="keg_harms=all">tout navire, allié ou ennemi,</span><span data-when="keg_harms=enemies" hidden="hidden">tout navire ennemi</span> à <data value="keg_reach" data-unit="in">1 po</data> ou moins, malgré toute évasion et tout pacte.
  asked:
  - L’évasion contre le baril, qui gagne?
  - Le pacte contre le baril, qui gagne?
  - Ça fait quoi, le baril?
  - L’explosion touche-tu mes alliés?
  - Le baril explose quand?
  - Je peux-tu me faire sauter exprès?
  - C’est quoi le rayon de l’explosion?
  - La bombe fait combien de dégâts?
  - L’évasion protège-tu du baril?
  - Qui est touché quand le baril saute?
  - Faut-il activer le baril explosif?
A8.8:
  answer: L’ancre fait virer votre navire de <data value="anchor_angle">180</data>°, avant ou après son déplacement, sauf s’il est accroché ou enchaîné.
  asked:
  - Ça fait quoi, l’ancre?
  - Comment faire demi-tour?
  - Enchaîné, je peux-tu jouer l’ancre?
  - L’ancre contre le canon à chaînes, qui gagne?
  - Je peux-tu virer de bord d’un coup?
  - Je peux-tu tourner en plus de l’ancre?
  - L’ancre me permet-tu de rester sur place?
  - Je peux-tu jeter l’ancre en abordage?
A8.9:
  answer: La grande voilure donne un second déplacement, aussitôt après le premier.
  asked:
  - Ça fait quoi, la grande voilure?
  - Je peux-tu bouger deux fois?
  - Je peux-tu tourner encore au deuxième déplacement?
  - Je peux-tu éperonner deux fois avec la voilure?
  - Quelle carte fait aller plus vite?
  - La grande voile double-tu ma vitesse?
A8.10:
  answer: La réparation rend <data value="repair">5</data> points de structure, sans dépasser la valeur de départ, même à un navire accroché ou enchaîné.
  asked:
  - La réparation contre le canon à chaînes, qui gagne?
  - Enchaîné, je peux-tu jouer la réparation?
  - Comment réparer mon bateau?
  - Je peux-tu regagner de la vie?
  - La réparation redonne combien?
  - Je peux-tu réparer pendant un abordage?
  - Je peux-tu dépasser mon maximum de vie?
  - Quand est-ce que je me soigne?
A8.11:
  answer: Le canon à chaînes empêche un navire à courte portée de se déplacer au prochain tour, sans jet, même avec la grande voilure, mais un éperonnage peut le pousser.
  asked:
  - La grande voilure contre le canon à chaînes, qui gagne?
  - Enchaîné, je peux-tu jouer la grande voilure?
  - Un éperonnage contre le canon à chaînes, qui gagne?
  - Ça fait quoi, le canon à chaînes?
  - Comment immobiliser un ennemi?
  - Faut-tu lancer un dé pour les chaînes?
  - Enchaîné, je peux-tu tourner?
  - Les chaînes durent combien de temps?
  - C’est quoi la portée des chaînes?
A8.12:
  answer: L’évasion annule tous les dégâts de tir que votre navire subit ce tour-ci, et se joue même après les dés, mais n’arrête pas le canon à chaînes.
  asked:
  - Ça fait quoi, l’évasion?
  - Je peux-tu éviter les tirs?
  - Je joue l’évasion après avoir vu les dés?
  - L’évasion protège-tu toute la flotte?
  - L’évasion marche-tu contre un éperonnage?
  - Quelle carte annule les dégâts?
  - L’évasion annule-tu les chaînes?
  - L’évasion contre le canon à chaînes, qui gagne?
  - L’évasion contre la salve, qui gagne?
A8.13:
  answer: La salve double les dés de tous les arcs de votre navire pendant un tour.
  asked:
  - Ça fait quoi, la salve de l’amiral?
  - La salve double-tu les dés ou les dégâts?
  - La salve compte-tu des deux côtés?
  - Un capitaine peut-tu jouer la salve?
  - Quand annoncer la salve?
  - Comment doubler mes tirs?
A8.14:
  answer: Le pacte interdit tirs, éperonnages, abordages et chaînes entre deux flottes pendant un tour, et seule la frégate peut le jouer.
  asked:
  - Le pacte contre la salve, qui gagne?
  - Le pacte empêche-tu la salve?
  - Le pacte contre un abordage, qui gagne?
  - Le pacte contre le canon à chaînes, qui gagne?
  - Ça fait quoi, le pacte des brumes?
  - Je peux-tu refuser la trêve?
  - On peut-tu faire une alliance?
  - Qui peut jouer le pacte?
  - Je peux-tu attaquer pendant la trêve?
  - Le pacte arrête-tu un abordage?
  - Comment conclure une trêve avec une autre équipe?
  - L’autre amiral doit-il accepter le pacte?
A8.15:
  answer: Tous voient quels navires portent une carte, mais pas laquelle, et les pouvoirs ne s’attribuent que pendant la discussion.
  asked:
  - Faut-tu montrer mes cartes?
  - Je peux-tu voir les cartes de l’adversaire?
  - Je peux-tu donner une carte en plein tour?
  - Les pouvoirs sont-tu secrets?
  - Quel amiral annonce en premier?
  - Une carte jouée pour rien est-tu perdue?
A8.16:
  answer: Les barils sautent un à un, et un ennemi coulé par un baril vaut un trophée à la flotte du baril.
  asked:
  - Deux barils sautent, lequel en premier?
  - Qui a le trophée d’un bateau coulé par le baril?
  - Je prends-tu le trésor avant l’explosion?
  - Le baril revient-tu après avoir sauté?
  - Plusieurs explosions en même temps, on fait quoi?
  - Mon baril coule un ennemi, j’ai-tu les points?
A8.17:
  answer: <span data-when="anchor_needs_clear_water=false">Le demi-tour ne demande de la place qu’à l’arrivée.</span><span data-when="anchor_needs_clear_water=true" hidden="hidden">Le demi-tour demande de l’eau libre tout autour.</span>
  asked:
  - Ça prend-tu de la place pour l’ancre?
  - Je peux-tu aborder après l’ancre?
  - Je peux-tu utiliser l’ancre après un éperonnage?
  - L’ancre pivote autour de quoi?
  - Je peux-tu faire demi-tour collé sur une île?
  - L’ancre marche-tu après une collision?
A8.18:
  answer: Annoncez la grande voilure avec le premier déplacement, et jouez la réparation avant d’avancer.
  asked:
  - Quand annoncer la grande voilure?
  - Le deuxième déplacement est-tu obligatoire?
  - Je peux-tu réparer après avoir bougé?
  - Je peux-tu réparer et avancer le même tour?
  - Je peux-tu aborder avec la grande voilure?
  - Je ramasse-tu un trésor entre mes deux déplacements?
A8.19:
  answer: Un navire enchaîné tire quand même, tout comme celui qui a joué le canon à chaînes.
  asked:
  - Enchaîné, je peux-tu tirer?
  - Les chaînes remplacent-tu mon tir?
  - Je peux-tu aborder un bateau enchaîné?
  - Je coule, je peux-tu jouer mes chaînes?
  - Je joue les chaînes avant ou après mes tirs?
  - Je peux-tu enchaîner un bateau et tirer sur un autre?
A8.20:
  answer: Un pacte dure tout le tour, et une flotte peut en avoir plusieurs.
  asked:
  - Le pacte dure combien de temps?
  - Je peux-tu avoir deux pactes?
  - La trêve tient-tu si la frégate coule?
  - Le pacte enlève-tu les chaînes?
  - Mon partenaire de trêve bloque-tu mes tirs?
  - Poussé contre un bateau du pacte, je perds-tu un point?
A9.1:
  answer: Coulez un navire à l’abordage, et tous ses trésors sont à vous.
  asked:
  - Comment voler un trésor?
  - Je prends-tu son or après l’abordage?
  - Comment on gagne des trésors?
  - Je peux-tu piller un bateau?
  - Je prends tous ses trésors ou juste un?
  - Qui ramasse le butin?
  - Comment prendre le trésor d’un ennemi?
  - Qui obtient l’or du navire abordé?
A9.2:
  answer: Les trésors d’un navire coulé au canon sont perdus.
  asked:
  - Je le coule au canon, j’ai-tu son trésor?
  - Le trésor coule-tu avec le bateau?
  - Il arrive quoi au trésor d’un bateau coulé?
  - Je peux-tu repêcher l’or d’une épave?
  - Le coffre flotte-tu?
  - On perd-tu le butin en tirant dessus?
A9.3:
  answer: Seul l’abordage permet de prendre le trésor d’un navire; un trésor sur la table se ramasse en finissant son déplacement à <data value="treasure_reach" data-unit="in">1 po</data> ou moins.
  asked:
  - Comment ramasser un coffre?
  - On commence avec combien de trésors?
  - Les trésors donnent-tu des points?
  - Coulé par éperonnage, le trésor va où?
  - Je peux-tu prendre un trésor en passant?
  - Le trésor est sur une île, je le pogne comment?
  - Ça sert à quoi, un trésor?
  - Je l’ai coulé en fonçant dedans, ai-je son or?
  - Comment récupérer un trésor sur la table?
  - Les trésors comptent-ils pour gagner?
A10.1:
  answer: Vous gagnez si votre flotte est la seule à avoir encore un navire.
  asked:
  - Comment on gagne?
  - C’est quoi le but du jeu?
  - Faut-tu couler tout le monde?
  - Il reste juste ma flotte, j’ai-tu gagné?
  - Quand est-ce qu’on est éliminé?
  - C’est quoi les conditions de victoire?
  - Comment remporter la partie?
  - Quel est l’objectif du jeu?
  - Quand une flotte a-t-elle perdu?
A10.2:
  answer: Une caravelle coulée vaut <data value="trophy_caravel">2</data> points, un galion <data value="trophy_galleon">4</data> et une frégate <data value="trophy_frigate">6</data>; les pouvoirs en main départagent les égalités.
  asked:
  - Ça vaut combien de points, couler une frégate?
  - C’est quoi un trophée?
  - On est à égalité à la fin, qui gagne?
  - Les cartes qui restent comptent-tu?
  - Qui gagne s’il reste plusieurs flottes?
  - Un galion coulé rapporte combien?
  - Combien de points donne chaque navire coulé?
  - Comment départager deux flottes ex æquo?
A10.3:
  answer: <span data-when="scoring=sum">Votre pointage est votre structure restante plus vos trophées</span><span data-when="scoring=ranked" hidden="hidden">La plus grande structure restante l’emporte, et les trophées départagent</span>; il faut un navire à flot pour gagner.
  asked:
  - Comment on compte les points?
  - Je peux-tu gagner sans bateau?
  - Tout le monde a coulé, qui gagne?
  - On a le même score?
  - Ça se peut-tu, une partie nulle?
  - La vie qui reste compte-tu dans le pointage?
  - Comment calculer le pointage final?
  - Deux flottes ont le même pointage?
  - Qui est le gagnant après le dernier tour?
A10.4:
  answer: Le trophée va à la flotte ennemie qui a enlevé au navire son dernier point de structure.
  asked:
  - Qui a le kill?
  - On a tiré à deux dessus, qui a les points?
  - Il s’est coulé tout seul sur un récif, qui a le trophée?
  - C’est-tu le dernier coup qui compte?
  - Je coule mon propre bateau, qui marque?
  - Qui reçoit les points du bateau coulé?
  - À qui revient le trophée quand plusieurs l’ont touché?
  - Qui a le crédit d’un navire coulé?
A10.5:
  answer: Une partie finit après le tour <data value="turns">8</data>.
  asked:
  - La partie dure combien de tours?
  - Ça finit quand?
  - Une game prend combien de temps?
  - Y a-tu une limite de temps?
  - C’est quand le dernier tour?
  - On joue combien de rondes?
  - Quand la partie se termine-t-elle?
  - Quel est le nombre de tours?
A11.1:
  answer: Il y a de la place pour <data value="places">huit</data> équipes de <data value="crew">trois</data>, et chacune joue une partie de <data value="slot">90</data> minutes.
  asked:
  - Comment on s’inscrit au tournoi?
  - Combien d’équipes dans le tournoi?
  - Le tournoi est à quelle heure?
  - On joue combien de parties?
  - Qui peut participer?
  - Y a-tu une finale?
A11.2:
  answer: Une équipe absente ou incomplète perd par forfait.
  asked:
  - Il nous manque un joueur?
  - On peut-tu jouer à deux au tournoi?
  - Une équipe se présente pas?
  - On est en retard, il se passe quoi?
  - Mon coéquipier est absent?
  - Quand est-ce qu’on est disqualifié?
  - Notre équipe est incomplète?
  - Que se passe-t-il si quelqu’un ne vient pas?
A11.3:
  answer: Chacun reçoit <data value="exploits_each">5</data> exploits, et l’équipe gagnante <data value="exploits_for_winning">20</data> de plus.
  asked:
  - On gagne quoi au tournoi?
  - Combien d’exploits pour le gagnant?
  - Les perdants ont-tu quelque chose?
  - C’est quoi les prix?
  - Ça donne quoi de participer?
  - C’est quoi la récompense?
  - Que reçoit l’équipe gagnante?
  - Quel est le prix du tournoi?
A11.4:
  answer: Chaque trésor à bord d’un navire encore à flot rapporte <data value="solars">50</data> solars.
  asked:
  - Un trésor vaut combien?
  - On fait combien d’argent?
  - Comment gagner des solars?
  - Les perdants gardent-tu leurs trésors?
  - Quand est-ce qu’on est payé?
  - Les coffres rapportent quoi à la fin?
A11.5:
  answer: Les équipes sans place attendent dans l’ordre du tirage, et la première remplace celle qui déclare forfait.
  asked:
  - Comment marche la liste d’attente?
  - On est juste six équipes, on fait quoi?
  - Qui remplace une équipe absente?
  - Les 20 exploits, c’est par joueur ou par équipe?
  - On a un nombre impair d’équipes?
  - Comment répartir les tables?
