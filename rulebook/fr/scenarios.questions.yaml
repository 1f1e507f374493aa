# For search: each clause's answer in one sentence, and what players ask of it. See docs/chapters.md.
S1.1:
  answer: Un navire est dans un secteur quand son centre est à l’intérieur ou sur la limite.
  asked:
  - Quand est-ce que je suis dans le secteur?
  - Mon bateau est à moitié dans le secteur, ça compte-tu?
  - Un secteur bloque-tu les tirs?
  - Je suis sur la ligne du secteur?
  - Je peux-tu traverser un secteur?
  - C’est quoi un secteur?
S1.2:
  answer: Dans une zone à soi, les navires doivent tenir tout entiers, tournés dans n’importe quel sens.
  asked:
  - Le scénario peut-tu changer ma zone de départ?
  - Faut-tu être au complet dans mon secteur de départ?
  - Je peux-tu m’orienter comme je veux dans mon secteur?
  - Le scénario me donne une zone spéciale?
  - Je me déploie où dans ce scénario?
  - On peut-tu inventer une zone de déploiement?
S1.3:
  answer: La mise en place libre change en conseils les règles sur les flottes, les points, les terres et les zones.
  asked:
  - C’est quoi la mise en place libre?
  - Une bataille historique peut-tu dépasser les points?
  - On peut-tu avoir des flottes inégales?
  - On peut-tu ignorer les limites dans un scénario?
  - C’est quoi le déploiement libre?
  - Un scénario peut-tu être débalancé?
S1.4:
  answer: Un scénario peut faire commencer un navire endommagé, sans changer son coût ni sa valeur.
  asked:
  - Un bateau peut-tu commencer la partie endommagé?
  - Un bateau endommagé au départ coûte-tu moins cher?
S2.1:
  answer: Un haut-fond est la pleine mer pour les types qu’il indique et une terre pour les autres; il ne bloque aucun tir.
  asked:
  - Quels bateaux passent sur un haut-fond?
  - Il se passe quoi dans l’eau peu profonde?
  - Je peux-tu tirer par-dessus un banc de sable?
  - Un haut-fond compte-tu comme une île?
  - Ma frégate peut-tu traverser les hauts-fonds?
  - Je m’échoue-tu quand c’est pas creux?
S3.1:
  answer: Le renfort est posé au début de son tour et agit aussitôt, ou attend si sa place est prise.
  asked:
  - Les renforts arrivent quand?
  - Un renfort peut-tu bouger en arrivant?
  - La place de mon renfort est bloquée?
  - Mes renforts entrent par où?
  - Un renfort peut-tu tirer tout de suite?
  - Deux renforts arrivent à la même place?
S3.2:
  answer: Un navire en attente compte dans sa flotte dès le départ, et ne rapporte rien s’il n’arrive jamais.
  asked:
  - J’ai-tu perdu s’il me reste juste des renforts?
  - Les renforts comptent-tu pour la déroute?
  - Mon renfort est jamais arrivé?
  - Faut-tu payer les renforts?
  - Un bateau en attente donne-tu des points?
  - Tout est coulé mais mes renforts s’en viennent?
S4.1:
  answer: Les objectifs se vérifient à la fin de chaque tour et de la partie, et un objectif atteint est acquis.
  asked:
  - On vérifie les objectifs quand?
  - Je peux-tu perdre un objectif réussi?
  - L’objectif compte-tu tout de suite?
  - Comment marchent les objectifs?
  - Un objectif est-tu pour tout le monde?
  - On regarde-tu les objectifs à la fin du tour?
S4.2:
  answer: Ils sont atteints à la première vérification où leur condition est remplie, avant la fin de leur dernier tour s’il y en a un.
  asked:
  - Un autre a coulé ma cible, ça compte-tu?
  - Combien de bateaux doivent s’échapper?
  - Capturer compte-tu pour l’objectif de couler?
  - Comment marche l’objectif de trésors?
  - Y a-tu un tour limite pour l’objectif?
  - Faut-tu sortir tous mes bateaux?
S4.3:
  answer: Pour tenir, il faut être seul dans le secteur; pour protéger, n’avoir perdu aucun navire désigné, au tour indiqué ou à la fin.
  asked:
  - Comment tenir un secteur?
  - On est deux dans le secteur?
  - Comment marche l’objectif de protéger?
  - Qui contrôle la zone de l’objectif?
  - Faut-tu rester dans le secteur longtemps?
  - Le bateau à protéger est endommagé?
S4.4:
  answer: Un navire s’échappe quand il finit son déplacement dans le secteur, sauf s’il est accroché ou retenu par un éperonnage.
  asked:
  - Comment s’échapper par la sortie?
  - Un bateau échappé compte-tu comme perdu?
  - Un bateau sorti peut-tu revenir?
  - Je garde-tu mon trésor en m’échappant?
  - Poussé dans la sortie, je m’échappe-tu?
  - Il suffit-tu de traverser la sortie?
S4.5:
  answer: Un navire qui finit son déplacement dans deux sorties les prend toutes les deux, et compte pour chacune.
  asked:
  - Un bateau s’échappe par deux sorties à la fois?
  - Deux sorties se chevauchent, laquelle compte?
S5.1:
  answer: Un objectif décisif met fin à la partie dès qu’il est atteint, avant toute autre fin.
  asked:
  - On réussit nos objectifs en même temps?
  - J’ai mon objectif mais ma flotte est en déroute?
  - L’objectif finit-tu la partie?
  - C’est quoi une victoire immédiate?
  - Je gagne-tu direct avec l’objectif?
  - L’objectif passe-tu avant les points?
S5.2:
  answer: Dans Amiraux, les points s’ajoutent à votre pointage; dans Galères, aux pertes de l’ennemi.
  asked:
  - Les points d’objectif valent quoi?
  - Un objectif peut-tu mettre une flotte en déroute?
  - J’ajoute où les points d’objectif?
  - Les objectifs comptent-tu dans le score?
  - Comment compter un objectif aux galères?
  - Un objectif secondaire rapporte quoi?
S6.1:
  answer: Un nouveau type reprend un type publié, avec quelques valeurs changées, et en tient lieu.
  asked:
  - Je peux-tu inventer un bateau?
  - Un bateau maison bouge quand?
  - Un nouveau type compte-tu dans les limites?
  - Je peux-tu modifier les stats d’un bateau?
  - Comment ajouter un brick?
  - Comment créer un navire personnalisé?
