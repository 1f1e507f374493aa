# For search: each clause's answer in one sentence, and what players ask of it. See docs/chapters.md.
G1.1:
  answer: Un socle mesure <data value="base_width" data-unit="cm">4 cm</data> de large sur <data value="base_depth" data-unit="cm">8 cm</data> de long.
  asked:
  - Les socles sont de quelle grandeur?
  - Ça prend quelle échelle de figurines?
  - Je peux-tu utiliser d’autres bases?
  - Je peux-tu mettre plusieurs bateaux sur un socle?
  - Une galère mesure combien?
  - Faut-tu tous la même taille de base?
G1.2:
  answer: <span data-when="own_table=false">Prenez une table de <data value="small_table" data-unit="cm">80 cm</data> de côté à <data value="usual_points">200</data> points, et de <data value="large_table" data-unit="cm">120 cm</data> à partir de <data value="large_from">300</data> points.</span><span data-when="own_table=true" hidden="hidden">La table mesure <data value="table_width" data-unit="cm">80 cm</data> sur <data value="table_height" data-unit="cm">80 cm</data>.</span>
  asked:
  - Ça prend une table de quelle grandeur?
  - C’est quoi les dimensions du plateau?
  - Quelle table pour 200 points?
  - Combien d’espace il faut pour jouer?
  - La map mesure combien?
  - Quelle surface pour une grosse partie?
G1.3:
  answer: M est le mouvement, VBU la force, I le bonus d’éperonnage, D la discipline et VD la valeur.
  asked:
  - Ça veut dire quoi, VBU?
  - C’est quoi la VD?
  - Comment lire les stats d’un bateau?
  - C’est quoi le I?
  - C’est où, les points de vie?
  - Les lettres du profil veulent dire quoi?
  - Que signifient M, VBU, I, D et VD?
  - À quoi sert la force d’une galère?
G1.4:
  answer: S est le nombre de soldats qu’un navire peut embarquer.
  asked:
  - Ça veut dire quoi, S?
  - C’est quoi la sixième stat?
  - Il rentre combien de soldats dans une trirème?
  - C’est quoi la capacité d’un bateau?
  - Où je vois la place pour les troupes?
  - Les soldats, c’est quoi?
G1.5:
  answer: Un navire qui a perdu de la VBU voit son mouvement réduit de moitié.
  asked:
  - Un bateau endommagé va-tu moins vite?
  - J’ai perdu un point, j’avance de combien?
  - Quand est-ce qu’un bateau est endommagé?
  - Les dégâts ralentissent-tu?
  - Mon bateau est magané, ça change quoi?
  - Blessé, je garde-tu ma vitesse?
  - Une galère abîmée est-elle plus lente?
  - Quel est l’effet des dégâts sur le mouvement?
G1.6:
  answer: N’arrondissez pas un mouvement réduit de moitié, et comparez les tailles d’après la VBU de départ.
  asked:
  - On arrondit-tu la demi-vitesse?
  - La moitié de 5, c’est 2 ou 3?
  - Quel bateau est le plus gros?
  - On compare la VBU actuelle ou de départ?
  - Un gros bateau endommagé reste-tu plus gros?
  - On fait quoi avec les fractions?
G1.7:
  answer: L’unité U vaut un centimètre.
  asked:
  - C’est quoi un U?
  - 8U, ça fait combien de cm?
  - On mesure en pouces ou en centimètres?
  - Comment mesurer la distance au navire amiral?
  - C’est quoi l’unité de mesure?
  - Le rayon de commandement se mesure d’où?
G1.8:
  answer: <span data-when="own_table=false">Prenez la petite table sous <data value="large_from">300</data> points, et la grande à partir de là.</span><span data-when="own_table=true" hidden="hidden">Gardez la même table, quel que soit le nombre de points.</span>
  asked:
  - Quelle table à 250 points?
  - On joue à 500 points, on prend quelle table?
  - Quand passer à la grande table?
  - On peut-tu jouer à 100 points?
  - Petite ou grande table?
  - La table change-tu selon les points?
G2.1:
  answer: Chacun lance deux dés et ajoute le bonus de son commandant; le plus haut total défend.
  asked:
  - Qui est le défenseur?
  - Comment on décide qui attaque?
  - Qui place le terrain?
  - On fait quoi en premier pour installer la partie?
  - On lance quoi pour savoir qui défend?
  - Le bonus du chef compte-tu pour être défenseur?
  - Comment désigne-t-on l’attaquant et le défenseur?
  - Qui choisit le décor?
G2.2:
  answer: Le défenseur pose une côte sur <data value="first_coast">5</data> ou 6, et une seconde sur <data value="second_coast">6</data>.
  asked:
  - Comment on met une côte?
  - Faut rouler combien pour avoir une côte?
  - Il peut y avoir combien de côtes?
  - Le rivage va de quel bord?
  - Je peux-tu avoir une deuxième côte?
  - Y a-tu toujours une côte?
G2.3:
  answer: Le défenseur pose une île sur <data value="first_island">5</data> ou 6, et chacune des suivantes sur <data value="later_island">6</data>, jusqu’à <data value="most_islands">trois</data>.
  asked:
  - On met combien d’îles?
  - Faut rouler combien pour une île?
  - C’est quoi le maximum d’îles?
  - Qui pose les îles?
  - Comment avoir une deuxième île?
  - Y a-tu toujours des îles?
G2.4:
  answer: Une île obtenue aux dés mesure de <data value="island_least" data-unit="cm">8 cm</data> à <data value="island_most" data-unit="cm">15 cm</data> de large, hors des deux zones de déploiement.
  asked:
  - Les îles sont de quelle grosseur?
  - Je peux mettre mon île où?
  - Je peux-tu mettre une île dans sa zone?
  - Égalité au jet du défenseur, on fait quoi?
  - La côte est large comment?
  - Combien d’espace entre deux îles?
G2.5:
  answer: Placez vos navires à <data value="deployment_depth" data-unit="cm">25 cm</data> au plus de votre bord.
  asked:
  - Je place mes bateaux où?
  - La zone de déploiement fait combien?
  - On commence à quelle distance du bord?
  - C’est où, ma zone de départ?
  - Jusqu’où je peux me déployer?
  - Je peux-tu partir au milieu de la table?
  - Où installer sa flotte au début?
  - Quelle est la profondeur de la zone de départ?
G2.6:
  answer: Tout le socle doit être dans la zone, et le navire peut être tourné dans n’importe quel sens.
  asked:
  - Mon socle peut-tu dépasser de la zone?
  - Faut-tu faire face à l’ennemi au départ?
  - Je peux-tu me déployer de côté?
  - Faut-tu être au complet dans la zone?
  - Je peux-tu bouger un bateau placé par le scénario?
  - Mes bateaux pointent vers où au début?
G2.7:
  answer: Le défenseur se déploie en premier, et peut garder en réserve autant de navires que son bonus jusqu’à ce que l’attaquant soit placé.
  asked:
  - Qui place ses bateaux en premier?
  - Je garde combien de bateaux en réserve?
  - C’est quoi l’ordre du déploiement?
  - On place-tu chacun notre tour?
  - Quand est-ce que je pose ma réserve?
  - L’attaquant se déploie quand?
  - Qui se déploie d’abord?
  - Peut-on placer des navires après l’adversaire?
G2.8:
  answer: Ne lancez les dés pour les terres que si le scénario le demande.
  asked:
  - On roule-tu le terrain dans un scénario?
  - La carte a déjà des îles, on en ajoute-tu?
  - Tout est déjà placé, ça prend-tu un défenseur?
  - Les îles du scénario comptent-tu dans le maximum?
  - On peut-tu sauter le jet du défenseur?
  - Le scénario donne la table, on fait quoi?
G2.9:
  answer: Le défenseur peut garder moins de navires en réserve, et un navire sans place dans la zone reste hors de la bataille.
  asked:
  - Suis-je obligé de garder une réserve?
  - Mes bateaux rentrent pas tous dans la zone?
  - Je peux-tu me déployer collé sur la côte?
  - Un bateau pas déployé est-tu perdu?
  - Je peux-tu retenir moins de bateaux?
  - Plus de place pour me déployer, je fais quoi?
G3.1:
  answer: À chaque tour, chacun lance deux dés et ajoute le bonus de son commandant; le plus haut joue d’abord tous ses navires.
  asked:
  - Qui commence?
  - Qui joue en premier?
  - Comment se déroule un tour?
  - On joue-tu un bateau chacun notre tour?
  - Égalité à l’initiative, on fait quoi?
  - On relance-tu l’initiative à chaque tour?
  - Je peux-tu revenir à un bateau déjà joué?
  - Dans quel ordre j’active mes bateaux?
  - Comment détermine-t-on l’initiative?
  - Alterne-t-on les navires?
  - Quel est l’ordre du tour?
G3.2:
  answer: 'Lancez un dé : la classe A réussit sur <data value="pass_a">3</data> ou plus, la B sur <data value="pass_b">4</data> et la C sur <data value="pass_c">5</data>.'
  asked:
  - Comment marche le test de discipline?
  - Ça prend combien pour un équipage B?
  - Je suis trop loin de mon amiral, ça fait quoi?
  - Le navire amiral a-tu un bonus au test?
  - C’est quoi la différence entre A, B et C?
  - C’est quoi le malus hors commandement?
  - Quel résultat faut-il au jet de discipline?
  - Que se passe-t-il hors du rayon de commandement?
G3.3:
  answer: Réussissez un test de discipline au début de l’activation, et le navire est de nouveau en bon ordre.
  asked:
  - Comment enlever le désordre?
  - Comment je rallie mon bateau?
  - Je reste désorganisé combien de temps?
  - Je peux-tu bouger après m’être rallié?
  - Quand est-ce que je peux me réorganiser?
  - Comment me débarrasser du pion désorganisé?
  - Comment remettre un navire en ordre?
  - Comment ne plus être désorganisé?
G3.4:
  answer: Chaque déplacement après le premier demande un test de discipline, de plus en plus dur, et un échec désorganise le navire.
  asked:
  - Je peux-tu bouger deux fois?
  - Je peux faire combien de déplacements?
  - Je rate mon test, j’avance-tu pareil?
  - C’est quoi le malus au troisième mouvement?
  - Comment aller plus vite?
  - Faut-tu un test pour le premier déplacement?
  - Je peux-tu avancer encore?
  - Une galère peut-elle se déplacer plusieurs fois?
  - Que se passe-t-il si le test de discipline échoue?
G3.5:
  answer: Un 1 rate toujours, un navire désorganisé ou qui a éperonné ne se déplace plus, et le bonus du commandant disparaît avec le navire amiral.
  asked:
  - Il se passe quoi si mon amiral meurt?
  - Un 1 rate-tu toujours?
  - Je peux-tu bouger après avoir éperonné?
  - Désorganisé, je peux-tu bouger deux fois?
  - Mon navire amiral a coulé?
  - Le désordre arrive avant ou après l’éperonnage si je rate mon test?
  - Que se passe-t-il si le commandant est tué ou capturé?
  - J’ai perdu mon général?
G3.6:
  answer: Une colonne est sous commandement dès qu’un de ses navires l’est, et tout navire désorganisé tente de se rallier.
  asked:
  - Ma colonne est-tu dans le rayon de commandement?
  - Suis-je obligé de me rallier?
  - Rater un ralliement, ça coûte-tu quelque chose?
  - Je peux-tu rejoindre une colonne après m’être rallié?
  - On joue sans navire amiral, le rayon compte-tu?
  - Juste un bateau de la colonne est proche du chef?
G4.1:
  answer: Un déplacement ne dépasse pas le mouvement du navire, et un pivot va jusqu’à <data value="wheel">90</data>°, ou <data value="great_wheel">45</data>° pour les géants.
  asked:
  - J’avance de combien?
  - Je peux tourner de combien de degrés?
  - C’est quoi la vitesse d’une trirème?
  - Les gros bateaux tournent-tu moins?
  - Je peux-tu faire demi-tour?
  - C’est quoi l’angle maximum d’un pivot?
  - Quelle distance parcourt une galère?
  - De quel angle peut-on virer?
G4.2:
  answer: <span data-when="wheel_and_advance=false">Un déplacement est une ligne droite ou un pivot, pas les deux</span><span data-when="wheel_and_advance=true" hidden="hidden">Un déplacement peut être un pivot suivi d’une ligne droite</span>, et <span data-when="must_move=true">un navire libre doit bouger.</span><span data-when="must_move=false" hidden="hidden">un navire peut rester sur place.</span>
  asked:
  - Je peux-tu tourner et avancer en même temps?
  - Suis-je obligé de bouger?
  - Je peux-tu rester sur place?
  - Je peux-tu éperonner en tournant?
  - Je peux-tu passer mon tour?
  - Tous mes bateaux doivent-tu avancer?
  - Une galère peut-elle ne pas avancer?
  - Peut-on pivoter puis ramer dans le même mouvement?
G4.3:
  answer: Faites tourner le socle autour d’un coin avant, et mesurez le trajet de l’autre coin avant.
  asked:
  - Comment on tourne?
  - Ça coûte combien de tourner?
  - On pivote sur quel coin?
  - C’est quoi le déplacement minimum?
  - J’accroche un bateau en tournant?
  - Comment mesurer un virage?
  - Comment faire virer une galère?
  - Tourner compte-t-il dans le mouvement?
G4.4:
  answer: On ne pivote pas dans la bande de <data value="zone_depth" data-unit="cm">5 cm</data> devant un ennemi, sauf s’il est désorganisé ou en mêlée.
  asked:
  - C’est quoi la zone de contrôle?
  - Je peux-tu tourner devant un ennemi?
  - Pourquoi je peux pas pivoter?
  - La zone de contrôle est longue comment?
  - Un bateau désorganisé a-tu une zone de contrôle?
  - Un ennemi me pointe de proche, je peux-tu virer?
  - Un ennemi juste en face m’empêche-t-il de tourner?
  - Quelle est la taille de la zone de contrôle?
G4.5:
  answer: Un navire qui touche une côte ou une île coule.
  asked:
  - J’ai foncé dans une île?
  - Il se passe quoi si je touche la côte?
  - Je m’échoue, je coule-tu?
  - J’ai pogné des roches?
  - Je peux-tu accoster sur la plage?
  - La terre fait combien de dégâts?
  - Ma galère heurte un rocher ou un récif?
  - Que se passe-t-il quand on touche terre?
G4.6:
  answer: Le moindre contact avec la terre coule le navire, mais un bord de table sans côte ne fait que l’arrêter.
  asked:
  - Je peux-tu sortir de la table?
  - Il se passe quoi au bord de la table?
  - Mon arrière touche l’île en tournant?
  - Juste un coin touche la terre, je coule-tu?
  - Mon esquive m’envoie sur la côte?
  - Je suis coincé contre le bord, je fais quoi?
G4.7:
  answer: Après un éperonnage, les deux navires sont immobilisés jusqu’à ce que l’un soit perdu ou recule, ce qui le désorganise.
  asked:
  - On reste-tu pognés après un éperonnage?
  - Je me suis fait éperonner, je peux-tu bouger?
  - Ça veut dire quoi, immobilisé?
  - On reste collés combien de temps?
  - Reculer me désorganise-tu?
  - Il a pas coulé, je suis-tu pris?
  - Ma galère est prise dans l’autre?
  - Que deviennent les deux navires après le choc?
G4.8:
  answer: 'Reculez tout droit, de <data value="least_move" data-unit="cm">1 cm</data> à la moitié de votre mouvement : le navire se libère et son activation prend fin.'
  asked:
  - Comment me déprendre?
  - Je recule de combien?
  - Je peux-tu me sauver d’un abordage?
  - Je peux-tu reculer puis éperonner encore?
  - Je recule dans un autre bateau?
  - J’ai-tu le droit de faire marche arrière?
  - Comment me décrocher?
  - Comment se dégager après un éperonnage?
  - Peut-on fuir ou quitter une mêlée?
  - Peut-on ramer vers l’arrière?
G4.9:
  answer: Une monère ou une birème en bon ordre peut esquiver un navire plus gros, par un déplacement complet vers l’avant ou l’arrière.
  asked:
  - Je peux-tu éviter un éperonnage?
  - Quels bateaux peuvent esquiver?
  - Ma trirème peut-tu esquiver?
  - Mon petit bateau peut-tu se sauver?
  - J’esquive de combien?
  - Désorganisé, je peux-tu esquiver?
  - Un petit navire peut-il fuir un gros?
  - Comment échapper à une attaque?
G4.10:
  answer: Esquivez dès l’annonce de l’éperonnage, sans test, une fois par activation d’un attaquant.
  asked:
  - Faut-tu un test pour esquiver?
  - Je peux-tu esquiver deux fois?
  - Quand est-ce que j’annonce l’esquive?
  - L’attaquant fait quoi si j’esquive?
  - Esquiver me désorganise-tu?
  - Je frappe un bateau en esquivant?
G4.11:
  answer: Vous êtes dans une zone dès qu’une partie de votre socle y est, et vous pouvez la traverser tout droit.
  asked:
  - Je peux-tu traverser une zone de contrôle?
  - Juste mon coin est dans sa zone, ça compte-tu?
  - Je peux-tu me déplacer de côté?
  - Un bateau immobilisé a-tu une zone?
  - Passer dans la zone me désorganise-tu?
  - Je peux-tu avancer en diagonale?
G4.12:
  answer: Un déplacement écourté compte quand même comme votre déplacement.
  asked:
  - Je suis arrêté avant 1 cm, ça compte-tu?
  - Je peux-tu avancer de moins d’un centimètre?
  - Le deuxième déplacement a-tu un minimum?
  - Mon mouvement est coupé par le bord?
  - Un déplacement interrompu compte-tu?
  - Je peux-tu éperonner de très proche?
G4.13:
  answer: Frôler le rivage coule un navire, et un navire coincé peut reculer, désorganisé.
  asked:
  - Je frôle la côte, je coule-tu?
  - Je touche une île et un bateau en même temps?
  - Comment sortir d’un coin?
  - Reculer d’un cul-de-sac me désorganise-tu?
  - Je peux-tu longer le rivage?
  - Pas de place pour reculer, je suis-tu libéré?
G4.14:
  answer: On n’esquive qu’un ennemi, et l’esquive ne coûte pas d’activation.
  asked:
  - Je peux-tu esquiver un allié?
  - Je peux-tu jouer mon bateau après une esquive?
  - Endommagé, j’esquive de combien?
  - Deux bateaux peuvent-tu esquiver la même attaque?
  - L’esquive compte-tu comme mon tour?
  - Le bateau derrière peut-tu esquiver aussi?
G5.1:
  answer: Chaque 6 est une touche, tout comme chaque paire de 5.
  asked:
  - Ça prend combien pour toucher?
  - Un 5 compte-tu?
  - Trois 5, ça fait combien de touches?
  - Comment on compte les touches?
  - Quels dés sont des succès?
  - Ça fait quoi, un double 5?
  - Deux 5 font-ils une touche?
  - Quel résultat faut-il obtenir aux dés?
G5.2:
  answer: Le seuil critique est la VBU moins les touches, moins 1 si le navire est désorganisé, plus 1 si le commandant est à bord.
  asked:
  - Comment calculer le seuil critique?
  - Aucune touche, je teste-tu pareil?
  - Le commandant aide-tu au test de cohésion?
  - Mon seuil tombe à zéro ou négatif?
  - Faut rouler en bas de combien?
  - J’enlève quoi de ma VBU pour le test?
G5.3:
  answer: 'Lancez un dé : au-dessus du seuil critique, le navire perd l’écart et est désorganisé, et un <data value="always_fails">6</data> rate toujours.'
  asked:
  - Comment marche le test de cohésion?
  - Je perds combien si je rate le test?
  - Comment on calcule les dégâts?
  - Un 6 rate-tu toujours la cohésion?
  - Je suis touché, je fais quoi?
  - Faut-tu rouler haut ou bas?
  - Combien de VBU perd un navire touché?
  - Que se passe-t-il si le test de cohésion échoue?
G5.4:
  answer: Un navire qui réussit est désorganisé, ou perd 1 point de VBU s’il l’était déjà.
  asked:
  - Je réussis mon test de cohésion, il se passe quoi?
  - Désorganisé deux fois, ça fait quoi?
  - Je suis déjà en désordre et je me fais toucher?
  - Je perds-tu de la vie même en réussissant?
  - Le désordre se cumule-tu?
  - J’ai passé le test, je suis-tu désorganisé pareil?
G5.5:
  answer: Un navire désorganisé lance un dé de moins.
  asked:
  - Ça fait quoi d’être désorganisé?
  - C’est quoi le malus du désordre?
  - Je peux-tu attaquer en désordre?
  - Désorganisé, je lance combien de dés?
  - Je peux-tu tomber à zéro dé?
  - J’enlève le dé avant ou après avoir doublé?
  - Quels sont les effets de la désorganisation?
  - Un navire désorganisé peut-il éperonner?
G6.1:
  answer: Heurtez la cible avec votre avant et lancez les dés pour toucher; elle ne riposte pas.
  asked:
  - Comment on éperonne?
  - Comment j’attaque?
  - Le bateau éperonné riposte-tu?
  - Je prends-tu des dégâts en fonçant dedans?
  - On se rentre dedans face à face?
  - Je peux-tu tirer sur un bateau?
  - Il se passe quoi si je fonce dans un ennemi?
  - Comment se déroule un éperonnage?
  - La cible lance-t-elle des dés pour se défendre?
G6.2:
  answer: Lancez un dé par point de VBU, et ajoutez votre bonus I si le navire est intact.
  asked:
  - Je lance combien de dés pour éperonner?
  - Endommagé, j’ai-tu mon bonus d’impetus?
  - Ma trirème brasse combien de dés en fonçant?
  - Quand est-ce que j’ajoute le I?
  - C’est quoi le bonus de charge?
  - J’attaque avec ma VBU actuelle ou de départ?
  - Quel est le nombre de dés d’une attaque?
  - À quoi sert le bonus d’impetus?
G6.3:
  answer: Il faut un élan de <data value="least_run" data-unit="cm">1 cm</data> pour ajouter le bonus I, et les soldats n’ajoutent rien à un éperonnage.
  asked:
  - Ça prend combien d’élan?
  - Les soldats comptent-tu pour éperonner?
  - Je frappe deux bateaux en même temps?
  - Frôler un bateau, c’est-tu un éperonnage?
  - Déjà collé, j’ai-tu mon bonus?
  - Je glisse le long de son côté?
G6.4:
  answer: Un navire qui heurte un allié l’éperonne, comme un ennemi.
  asked:
  - Je suis rentré dans mon propre bateau?
  - Je peux-tu passer à travers mes bateaux?
  - Je peux-tu éperonner un allié?
  - Collision entre deux de mes galères?
  - J’ai foncé dans un ami par accident?
  - Mes bateaux se font-tu des dégâts entre eux?
  - Deux galères alliées se percutent?
  - Mon propre navire est sur mon chemin?
G6.5:
  answer: Un navire coule quand un éperonnage fait tomber sa VBU à 0.
  asked:
  - Quand est-ce qu’un bateau coule?
  - Il se passe quoi à zéro de VBU?
  - Comment couler une galère?
  - Ça prend quoi pour détruire un bateau?
  - À zéro après un éperonnage, coulé ou capturé?
  - Mon bateau a plus de vie?
G6.6:
  answer: Un navire de VBU de départ <data value="drags_from">4</data> ou plus qui coule sur un <data value="always_fails">6</data> entraîne les navires enchevêtrés avec lui.
  asked:
  - Je peux-tu couler avec le bateau que j’éperonne?
  - Il se passe quoi quand un gros bateau coule?
  - La quinquérème coule sur un 6?
  - Quels bateaux entraînent l’attaquant au fond?
  - Une trirème m’emporte-tu en coulant?
  - C’est-tu risqué d’éperonner un gros?
G6.7:
  answer: Il entraîne tous les navires liés à lui, et ceux-ci n’en entraînent aucun autre.
  asked:
  - Qui d’autre coule avec lui?
  - Y a-tu une réaction en chaîne?
  - Ceux qui l’abordaient coulent-tu aussi?
  - Mon allié accroché est-tu entraîné?
  - Un bateau entraîné en entraîne-tu un autre?
  - Un bateau juste à côté coule-tu aussi?
G6.8:
  answer: Par le flanc ou par l’arrière, votre bonus I est doublé et la cible est désorganisée; <span data-when="periplous_sinks=true">si elle rate son test, elle coule.</span><span data-when="periplous_sinks=false" hidden="hidden">si elle rate son test, elle subit les pertes habituelles.</span>
  asked:
  - Ça donne quoi d’attaquer de côté?
  - C’est quoi le périplous?
  - Je l’éperonne par en arrière?
  - Y a-tu un bonus de flanc?
  - Je peux-tu couler un bateau d’un coup?
  - Je lui rentre dans le côté, je lance combien de dés?
  - Quel est l’avantage d’éperonner dans le flanc?
  - Attaquer par derrière fait-il plus de dégâts?
G6.9:
  answer: C’est un périplous si vous frappez le flanc ou l’arrière sans que ce déplacement passe par la bande devant la cible.
  asked:
  - Je frappe le coin, c’est-tu le flanc?
  - Ça compte-tu comme un périplous?
  - J’ai traversé sa zone avant de frapper le côté?
  - Il réussit son test contre un périplous?
  - Ça veut dire quoi, perdre un périplous?
  - C’est de face ou de côté?
G6.10:
  answer: Des navires en bon ordre, chacun à <data value="column_gap" data-unit="cm">3 cm</data> au plus du précédent, forment une colonne et additionnent leurs bonus I.
  asked:
  - Comment faire une colonne?
  - C’est quoi le diekplous?
  - Quelle distance entre les bateaux en file?
  - Je peux-tu bouger plusieurs bateaux ensemble?
  - Un bateau désorganisé peut-tu être en colonne?
  - Ça donne quoi de se mettre en ligne?
  - Comment former une file de galères?
  - Les navires qui se suivent ajoutent-ils leur bonus?
G6.11:
  answer: Une colonne avance tout droit à l’allure du plus lent, fait un seul test et ne combat qu’avec son navire de tête.
  asked:
  - Une colonne peut-tu tourner?
  - La colonne va à quelle vitesse?
  - Qui attaque dans une colonne?
  - Un seul test pour toute la colonne?
  - Combien de dés pour éperonner en colonne?
  - Le périplous double-tu toute la colonne?
G6.12:
  answer: Seule la partie droite du déplacement qui mène au contact compte comme élan.
  asked:
  - Le pivot compte-tu dans l’élan?
  - Comment mesurer l’élan?
  - Deux cibles à égalité, je frappe laquelle?
  - Le déplacement d’avant compte-tu pour l’élan?
  - Je touche un ami et un ennemi en même temps?
  - L’élan commence où?
G6.13:
  answer: Toute la colonne s’arrête dès qu’un de ses navires rencontre un obstacle, et un test raté les désorganise tous.
  asked:
  - Ma colonne rate son test?
  - Un bateau de la colonne frappe quelque chose?
  - Une colonne peut-tu reculer?
  - Le premier de la colonne coule?
  - Ma colonne se défait, je continue-tu?
  - Le deuxième de la file peut-tu éperonner?
G7.1:
  answer: Vous pouvez aborder un navire que vous avez éperonné, s’il flotte encore.
  asked:
  - Comment on aborde?
  - Faut-tu éperonner avant d’aborder?
  - Quand est-ce que je peux aborder?
  - Suis-je obligé d’aborder?
  - On est côte à côte, je peux-tu aborder?
  - Comment monter sur son bateau?
G7.2:
  answer: Chacun des deux navires peut lancer l’abordage pendant son activation, s’il a au moins un soldat.
  asked:
  - Je peux-tu aborder sans soldats?
  - Le bateau éperonné peut-tu aborder?
  - Je peux-tu aborder plus tard?
  - Qui peut commencer l’abordage?
  - On se bat-tu à chaque activation?
  - Je peux-tu aborder tout de suite après l’éperonnage?
  - Faut-il des soldats pour aborder?
  - La victime peut-elle aborder l’éperonneur?
G7.3:
  answer: Chaque navire lance un dé par point de VBU et par soldat, et celui qui tombe à 0 est capturé.
  asked:
  - Combien de dés à l’abordage?
  - Comment capturer un bateau?
  - Comment se règle le combat?
  - Qui gagne l’abordage?
  - Ça sert à quoi, les soldats?
  - Le perdant doit-tu reculer?
  - Combien de rounds par activation?
  - Comment résoudre un abordage?
  - Les soldats ajoutent-ils des dés au combat?
G7.4:
  answer: <span data-when="boarding_losses=cohesion">Un navire touché fait un test de cohésion</span><span data-when="boarding_losses=hits" hidden="hidden">Chaque touche coûte 1 point de VBU</span>, aucun soldat n’est perdu, et un navire capturé quitte la table.
  asked:
  - Mes soldats peuvent-tu mourir au combat?
  - Je peux-tu utiliser un bateau capturé?
  - Comment on calcule les pertes à l’abordage?
  - On fait quoi avec la prise?
  - On lance-tu en même temps à l’abordage?
  - Y a-tu un test de cohésion à l’abordage?
  - Que devient une galère capturée?
  - Perd-on des soldats dans un abordage?
G7.5:
  answer: Si les deux tombent à 0, celui qui a lancé l’abordage gagne et ignore les pertes de cet assaut.
  asked:
  - Les deux tombent à zéro?
  - Égalité à l’abordage, qui gagne?
  - On peut-tu se capturer tous les deux?
  - On meurt en même temps?
  - Double KO à l’abordage?
  - Celui qui a abordé a-tu l’avantage?
G7.6:
  answer: Le corvus double les dés d’un navire au premier assaut d’un abordage.
  asked:
  - Ça fait quoi, le corvus?
  - C’est quoi le corbeau?
  - Les Romains ont-tu un bonus?
  - La passerelle double-tu les soldats aussi?
  - Le corvus compte-tu à chaque assaut?
  - Combien de dés avec le corvus?
G7.7:
  answer: Seules la quadrirème et la quinquérème de Rome, dans la première guerre punique, en ont un, et il sert à chaque nouvel abordage.
  asked:
  - Quels bateaux ont le corvus?
  - Le corvus marche-tu en défense?
  - Je peux-tu réutiliser le corvus?
  - Le corvus aide-tu à éperonner?
  - Ma trirème romaine a-tu un corbeau?
  - Je peux-tu acheter un corvus?
G7.8:
  answer: Jusqu’à <data value="most_boarders">trois</data> ennemis peuvent aborder un même navire, qui peut encore être éperonné.
  asked:
  - Combien de bateaux peuvent aborder le même?
  - Je peux-tu éperonner un bateau en mêlée?
  - On peut-tu se mettre à plusieurs sur un?
  - Je peux-tu foncer dans un abordage?
  - Je peux-tu aider mon bateau qui se bat?
  - C’est quoi le maximum dans une mêlée?
G7.9:
  answer: Les navires qui l’abordaient quand il a coulé perdent tous leurs soldats, et un quatrième ennemi peut éperonner, mais pas aborder.
  asked:
  - Le bateau que j’aborde coule, mes soldats meurent-tu?
  - Un quatrième bateau peut-tu embarquer?
  - Mes soldats se noient-tu?
  - Qui perd ses soldats quand il coule?
  - On est déjà trois dessus?
  - C’est quoi une mêlée?
G7.10:
  answer: Ils livrent un seul assaut ensemble, <span data-when="support_dice=full">chacun avec tous ses dés</span><span data-when="support_dice=half" hidden="hidden">les autres avec la moitié de leurs dés</span>, et seul le navire principal subit des pertes.
  asked:
  - À deux contre un, on lance combien de dés?
  - On additionne-tu les touches de nos bateaux?
  - Qui prend les dégâts quand on est plusieurs?
  - Comment marche le soutien?
  - Les autres bateaux lancent-tu tous leurs dés?
  - On attaque ensemble ou séparément?
  - Deux de mes galères abordent le même ennemi?
  - Comment combattre à plusieurs?
G7.11:
  answer: Le navire principal est celui qui a abordé le premier.
  asked:
  - C’est lequel, le navire principal?
  - Je peux-tu choisir le bateau principal?
  - Qui mène l’abordage?
  - Lequel de mes bateaux fait le test?
  - Le plus gros est-tu le principal?
  - C’est quoi l’unité principale?
G7.12:
  answer: Un navire engagé dans un abordage doit livrer l’assaut ou reculer.
  asked:
  - Suis-je obligé de me battre?
  - Je peux-tu refuser le combat?
  - Je peux-tu rien faire pendant un abordage?
  - Je peux-tu arrêter l’abordage?
  - Je peux-tu attendre dans la mêlée?
  - C’est quoi mes options quand je suis abordé?
G7.13:
  answer: Tous les navires reliés par des abordages livrent un assaut par tour pour chaque camp.
  asked:
  - Combien d’assauts par tour dans une grosse mêlée?
  - On peut-tu combiner les 5 de deux bateaux?
  - Le navire principal tombe, la mêlée continue-tu?
  - J’arrive après l’assaut, je lance-tu?
  - Deux contre deux, ça marche comment?
  - La mêlée active-tu tous mes bateaux?
G8.1:
  answer: Une flotte est mise en déroute, et perd, quand elle a perdu la moitié de sa VD totale, arrondie vers le haut.
  asked:
  - Comment on gagne?
  - C’est quoi le but du jeu?
  - Je peux perdre combien de bateaux?
  - Comment calculer le seuil de déroute?
  - Quand est-ce que ma flotte est battue?
  - Faut-tu couler tous ses bateaux?
  - Comment remporter la bataille?
  - Quand a-t-on perdu la partie?
G8.2:
  answer: Un navire capturé compte pour sa VD plus <data value="capture_bonus">1</data>.
  asked:
  - Un bateau capturé vaut combien?
  - C’est-tu mieux de capturer ou de couler?
  - Y a-tu un bonus de capture?
  - Une prise donne combien de points?
  - Comment compter les captures?
  - L’amiral capturé vaut combien?
G8.3:
  answer: La partie finit avec le tour où une flotte est mise en déroute, ou après le tour <data value="turns">12</data>; la plus petite part de pertes gagne alors.
  asked:
  - La partie dure combien de tours?
  - Les deux flottes sont en déroute?
  - Ça finit quand?
  - Ça se peut-tu, une partie nulle?
  - On finit-tu le tour après la déroute?
  - Personne a craqué à la fin, qui gagne?
  - Quand la partie se termine-t-elle?
  - Y a-t-il une limite de tours?
G8.4:
  answer: Contre les pirates, vous escortez <data value="transports">deux</data> transports, ou vous devez les mettre en déroute pour gagner.
  asked:
  - Comment jouer contre les pirates?
  - C’est quoi les missions?
  - C’est quoi une répression?
  - Ça prend combien de transports?
  - Comment les pirates gagnent?
  - C’est quoi la mission d’escorte?
G8.5:
  answer: Un transport compte dans vos points et votre VD, n’éperonne jamais et ne peut pas être navire amiral.
  asked:
  - Un transport peut-tu éperonner?
  - Les transports comptent-tu dans mes points?
  - Pirates contre pirates, y a-tu une mission?
  - Quand est-ce que je choisis ma mission?
  - Mon chef peut-tu être sur un transport?
  - Je peux-tu améliorer un bateau marchand?
G8.6:
  answer: Un transport s’arrête contre le navire qui lui barre la route.
  asked:
  - Mon transport s’arrête où?
  - Un bateau bloque mon transport?
  - Je connais pas encore mon adversaire, quelle mission?
  - Je peux-tu acheter des transports d’avance?
  - Le transport touche-tu l’autre bateau?
  - Mon transport rentre dans un allié?
G9.1:
  answer: Achetez tous vos navires dans une même liste, selon ses limites et les points convenus, avec un seul commandant.
  asked:
  - Comment monter ma flotte?
  - Je peux-tu mélanger deux listes?
  - On joue à combien de points?
  - Je peux avoir combien de trirèmes?
  - Je peux-tu avoir deux commandants?
  - Un bateau coûte combien?
  - Y a-tu un minimum de bateaux?
  - Comment construire ou acheter sa flotte?
  - Combien de navires peut-on prendre?
G9.2:
  answer: Chaque soldat coûte <data value="marine_points">5</data> points.
  asked:
  - Un soldat coûte combien?
  - Les soldats sont-tu inclus?
  - Faut-tu payer les troupes?
  - C’est quoi le prix des marines?
  - Les soldats sont-tu gratuits?
  - Comment acheter des soldats?
G9.3:
  answer: Un navire embarque de zéro soldat jusqu’à son S.
  asked:
  - Je peux mettre combien de soldats par bateau?
  - Suis-je obligé de prendre des soldats?
  - C’est quoi le maximum de soldats?
  - Une birème peut-tu avoir des soldats?
  - Je peux-tu partir sans troupes?
  - Faut-tu remplir le bateau?
G9.4:
  answer: Le navire amiral doit être d’un type marqué d’une étoile dans votre liste, et sa VD passe à <data value="flagship_vd">4</data>.
  asked:
  - Quel bateau peut être l’amiral?
  - Ça veut dire quoi, l’étoile?
  - Le navire amiral vaut combien?
  - Je mets mon chef sur quel bateau?
  - C’est quoi l’astérisque dans la liste?
  - Comment choisir mon vaisseau amiral?
G9.5:
  answer: Certaines listes permettent de changer la classe d’un équipage, au prix qu’elles indiquent.
  asked:
  - Je peux-tu améliorer mon équipage?
  - Ça coûte combien de passer en A?
  - Je peux-tu baisser la classe pour sauver des points?
  - Comment avoir des vétérans?
  - Je peux-tu changer la discipline?
  - Mes bateaux peuvent-tu avoir des classes différentes?
G9.6:
  answer: La Perse peut monter la moitié de ses navires en A, Rome passe de C à A pour un seul prix, et les géants ne se mélangent pas.
  asked:
  - Combien de bateaux perses en classe A?
  - Je peux-tu mélanger hexère et décère?
  - Rome passe-tu de C à A pour 5 points?
  - La moitié des Perses, on arrondit comment?
  - Je peux avoir combien de géants?
  - Y a-tu une erreur dans la liste romaine?
G9.7:
  answer: Le rayon est de <data value="radius_good" data-unit="cm">50 cm</data>, de <data value="radius_average" data-unit="cm">30 cm</data> ou de <data value="radius_poor" data-unit="cm">10 cm</data> pour un commandement bon, moyen ou faible, <span data-when="pay_for_command=true">qui se paie, comme le commandant.</span><span data-when="pay_for_command=false" hidden="hidden">qui est gratuit, comme le commandant.</span>
  asked:
  - C’est quoi mon rayon de commandement?
  - Le commandement coûte combien?
  - Faut-tu payer le général?
  - Mon amiral commande jusqu’où?
  - Ça donne quoi, un bon commandement?
  - Un chef à +4 coûte combien?
G9.8:
  answer: <span data-when="pay_for_command=true">Un commandant à +1 coûte <data value="points_leader_1">10</data> points, à +2, <data value="points_leader_2">20</data>, et à +3, <data value="points_leader_3">30</data>.</span><span data-when="pay_for_command=false" hidden="hidden">Un commandant est gratuit, quel que soit son bonus.</span>
  asked:
  - Un commandant +2 coûte combien?
  - C’est quoi le prix d’un chef +1?
  - Combien pour un général +3?
  - Le bonus du commandant coûte quoi?
  - Je peux-tu prendre un chef moyen?
  - Combien de points par niveau de commandant?
G9.9:
  answer: SC désigne le commandement; quand une liste en donne deux, vous en choisissez un.
  asked:
  - Ça veut dire quoi, SC?
  - Ma liste a deux commandements?
  - Je peux-tu choisir ma structure de commandement?
  - Bon ou moyen, je prends lequel?
  - C’est quoi les lettres SC dans la liste?
  - Qui décide du commandement de ma liste?
