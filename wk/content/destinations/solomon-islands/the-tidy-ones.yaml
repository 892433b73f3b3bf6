destination-card:
  - id: the-tidy-ones
    destination: solomon-islands
    name: {en: The Tidy Ones, pl: Porządniccy}
    icon: giant
    scene: [solomon-islands, day]
    description:
      en: >-
        "Lie down, all of you. We always said there were giants in the hills, and the professors
        wrote it in their little books. Then the giants came out, and saw what three wars had left
        on the floor. And what did they say?" "WHO MADE THIS MESS?"
      pl: >-
        „Kłaść się, ale już. Zawsze mówiliśmy, że w górach są olbrzymy, a profesorowie zapisywali to
        w kajecikach. Aż olbrzymy wyszły i zobaczyły, co trzy wojny zostawiły na podłodze. I co
        powiedziały?” „KTO TU TAK NABAŁAGANIŁ?”
    flavour:
      en: Tanks on the left, aeroplanes on the right. Keep moving, or be sorted.
      pl: Czołgi na lewo, samoloty na prawo. Nie stój w miejscu, bo cię posortują.
    glance: the-tidy-ones-glance
    choices:
      - id: foot
        label: {en: See to the old one's foot, pl: Zajmij się stopą staruszki}
        story: the-tidy-ones-foot
      - id: stack
        label: {en: Pull something out of a stack, pl: Wyciągnij coś ze stosu}
        story: the-tidy-ones-stack
      - id: oddments
        label: {en: Climb to the heap of oddments, pl: Wespnij się na stertę różności}
        story: the-tidy-ones-oddments
        when:
          either:
            - {deed: the-tidy-ones-seen}
            - {carries: [rope, boat-hook, spyglass]}

deed:
  - id: the-tidy-ones-seen
    name: {en: the stacks have been seen from above, pl: stosy obejrzano z góry}
    scope: place
  - id: the-tidy-ones-nursed
    name: {en: you took the wing out of a giant's heel, pl: stara olbrzymka chodzi dzięki tobie}
    afterword:
      en: >-
        The old giant clears the last bomb from Guadalcanal. She keeps a small space on a shelf,
        about your size, and dusts it.
      pl: >-
        Stara olbrzymka wybiera z Guadalcanalu ostatnią bombę. Na półce trzyma wolne miejsce, mniej
        więcej twoich rozmiarów, i ściera z niego kurz.
  - id: the-tidy-ones-untidy
    name: {en: you left the giants a mess, pl: olbrzymy mają po tobie bałagan}
    afterword:
      en: On Guadalcanal, a child who leaves things on the floor is still called by your name.
      pl: Na Guadalcanalu do dziś woła się twoim imieniem na dziecko, które nie sprząta zabawek.

special:
  - id: smol
    number: 33
    name: {en: Smol, pl: Smol}
    icon: strong-man
    abilities:
      - {bonus: cargo, by: 2}
      - on: fight-start
        cost: {any: 1}
        do: [strike: 2]
    flavour:
      en: The shortest giant in the Solomons. Whatever you hand him, he can hit somebody with it.
      pl: Najniższy olbrzym na Wyspach Salomona. Cokolwiek mu podasz, w kogoś tym trafi.

story:
  - id: the-tidy-ones-glance
    scene: [islander]
    text:
      en: >-
        An old woman is fishing in the bay, with a canoe full of grandchildren. She looks at your
        rust, and begins a story.

        "Once there came a dirty little boat to a beach that had just been raked. And the giant had
        put all the tanks in a row, and all the barges in a pile. How does she put them?"

        "Big with big, and small with small, and green with green along the wall!"

        "And she saw the boat, and thought: I have missed a bit. Now, if that sailor had only made a
        noise…"

        "Granny, what happened to the sailor?"

        "Watch."

        Behind you, the headland straightens its back.
      pl: >-
        W zatoce łowi staruszka, z czółnem pełnym wnucząt. Patrzy na twoją rdzę i zaczyna bajkę.

        „Przypłynęła raz brudna łódeczka do plaży, którą dopiero co zagrabiono. A olbrzymka ustawiła
        już czołgi w rządek, a barki w stosik. Jak ona układa?”

        „Duże z dużym, małe z małym, a zielone w rzędzie całym!”

        „I zobaczyła łódeczkę, i myśli: o, tu mi zostało. Gdyby tylko ktoś na pokładzie narobił
        hałasu…”

        „Babciu, i co się stało?”

        „Patrzcie”.

        Za twoimi plecami przylądek prostuje grzbiet.
    do:
      - choose:
          - id: shoot
            label: {en: Fire into the air, pl: Strzel w powietrze}
            cost: {ammo: 1}
            do:
              - say:
                  en: >-
                    "Bang! And the giant said, Sori, and gave the sailor a coconut." It is the whole
                    tree.
                  pl: >-
                    „Bum! A olbrzymka mówi: sori, i daje na przeprosiny kokosa”. Razem z palmą.
              - gain: {water: 2}
          - id: hold
            label: {en: Hold on to something, pl: Złap się czegoś}
            do:
              - say:
                  en: >-
                    "Up went the boat, and shake, shake, and sniff." From the height of her nostril
                    you see one glittering heap on a cliff, kept apart. "And down again, with a
                    thumbprint. That is why we wash."
                  pl: >-
                    „I hop, łódeczka w górę, i trzęsu, trzęsu, i niuch”. Z wysokości nozdrza widzisz
                    na urwisku jedną lśniącą stertę, trzymaną osobno. „I na dół, z odciskiem kciuka.
                    Dlatego trzeba się myć”.
              - remember: the-tidy-ones-seen
              - gain: {xp: 1}
              - breach: 1

  - id: the-tidy-ones-foot
    scene: [jungle, day, medic, plane-wreck]
    text:
      en: >-
        "Now the oldest giant trod on an aeroplane."

        "Did she cry?"

        "Where do you think the river came from? Six weeks she lay along the valley with the wing in
        her heel, and all that time nobody took the bombs out of our gardens. So Nurse Everlyn came,
        who has them on her round, with a saw for two people. The giant's grandson held the lamp.
        Poor Smol, forty years old and no higher than a door and a half."

        "Who had the other end of the saw?"

        The nurse is holding it out to you. "If she says she's fine," she says, "run."
      pl: >-
        „Aż raz najstarsza olbrzymka nadepnęła na samolot”.

        „Płakała?”

        „A skąd, myślicie, wzięła się rzeka? Sześć tygodni leżała w dolinie ze skrzydłem w pięcie i
        przez ten czas nikt nie wybierał nam bomb z ogródków. Przyszła więc siostra Everlyn, która
        ma ich w rejonie, z piłą na dwie osoby. Lampę trzymał wnuczek. Biedny Smol, czterdzieści
        lat, a wzrostu ledwie półtora drzwi”.

        „A kto trzymał drugi koniec piły?”

        Pielęgniarka wyciąga go do ciebie. „Jak powie, że nic jej nie jest” – uprzedza – „uciekaj”.
    do:
      - choose:
          - id: numb
            label: {en: Numb it first, pl: Najpierw znieczul}
            cost: {meds: 2}
            do:
              - say:
                  en: >-
                    "And she slept, and snored, and all the breadfruit fell down. Like you should."
                    "We're not tired."
                  pl: >-
                    „I zasnęła, i chrapała, aż pospadały owoce z chlebowców. Wam też by się
                    przydało”. „Nam się nie chce spać”.
              - story: the-tidy-ones-fee
          - id: pull
            label: {en: Count to three and pull on two, pl: "Licz do trzech, ciągnij na dwa"}
            do:
              - test: aid
                difficulty: 2
                success: [story: the-tidy-ones-fee]
                failure:
                  - say:
                      en: >-
                        "And the giant said, I'm fine." The children all point at the same piece of
                        sky, and follow you across it with their fingers.
                      pl: >-
                        „A olbrzymka mówi: nic mi nie jest”. Dzieci pokazują ten sam kawałek nieba i
                        wodzą za tobą palcami aż po horyzont.
                  - gain: {xp: 1}
                  - lost

  - id: the-tidy-ones-fee
    scene: [solomon-islands, medic]
    text:
      en: >-
        "Out it came, and in went five mattresses. And the giant said: take something off my stacks.
        Or else take the boy, for I hear that in Australia he would be thought tall."

        "Take Smol! Take Smol!"

        "Hush. It is not your story."

        Smol studies the lamp. He has his bag with him.
      pl: >-
        „Skrzydło wyszło, a weszło pięć materacy. I mówi olbrzymka: weź sobie coś z moich stosów.
        Albo weź chłopaka, bo słyszę, że w Australii uchodziłby za wysokiego”.

        „Weź Smola! Weź Smola!”

        „Cicho. To nie wasza bajka”.

        Smol ogląda lampę. Torbę ma przy sobie.
    do:
      - gain: {xp: 1}
      - remember: the-tidy-ones-nursed
      - choose:
          - id: smol
            label: {en: Take Smol along, pl: Zabierz Smola}
            do:
              - say:
                  en: >-
                    "And his granny kissed him, and he fell over. And when he came to the truck,
                    what did he have to do, for the first time in his life?" "DUCK!" He does it
                    twice more.
                  pl: >-
                    „I babcia go pocałowała, aż się przewrócił. A jak doszedł do wozu, to co musiał
                    zrobić, pierwszy raz w życiu?” „SCHYLIĆ SIĘ!” Schyla się jeszcze dwa razy.
              - take-special: smol
          - id: stacks
            label: {en: Take something off the stacks, pl: Weź coś ze stosów}
            do:
              - say:
                  en: >-
                    "So she cracked a lorry like a nut, and gave the sailor the inside. And Smol
                    carried it down to the beach." "And then what did Smol do?" "He is there now. Go
                    to sleep."
                  pl: >-
                    „No to rozłupała ciężarówkę jak orzech i dała gościowi środek. A Smol zaniósł
                    wszystko na plażę”. „I co Smol potem zrobił?” „Stoi tam do teraz. Spać”.
              - draw-gear: 1
                working: true
              - gain: {fuel: 2}

  - id: the-tidy-ones-stack
    scene: [scrapyard, day, child]
    text:
      en: >-
        "Do giants mind if you take things?"

        "No!"

        "What do they mind?"

        "GAPS!"

        "Gaps. So there was a stack of jeeps, thirty high, and fourth from the bottom was one with
        full cans and a crate on the seat. Many people wanted that jeep. Your cousin Junior has sold
        all their boots. And along came our sailor, and walked round it once, and walked round it
        twice…"

        You had been about to walk round it a third time. You stop.
      pl: >-
        „Czy olbrzymy się gniewają, jak się coś weźmie?”

        „Nie!”

        „A o co się gniewają?”

        „O DZIURY!”

        „O dziury. No więc stał sobie stos dżipów, wysoki na trzydzieści, a czwarty od dołu miał
        pełne kanistry i skrzynię na siedzeniu. Wielu go chciało. Wasz kuzyn Junior sprzedał już
        wszystkie ich buty. Aż przychodzi ktoś z łódeczki i obchodzi stos raz, i obchodzi drugi…”

        Właśnie zaczynasz trzecie kółko. Przystajesz.
    do:
      - choose:
          - id: prop
            label: {en: Use your own vehicle as a prop, pl: Podeprzyj stos własnym wozem}
            do:
              - say:
                  en: >-
                    "And the sailor's poor truck said eeeee." All the children do the noise. You
                    drive out rich and somewhat lower, and the stack is left leaning.
                  pl: >-
                    „A biedne autko zrobiło iiiii”. Wszystkie dzieci robią iiiii. Wyjeżdżasz z łupem
                    i niższym dachem, a stos zostaje krzywy.
              - remember: the-tidy-ones-untidy
              - gain: {fuel: 3, ammo: 3}
              - damage: 2
          - id: jack
            label: {en: Do it with jacks and logs, pl: Zrób to lewarkami i belkami}
            do:
              - test: tech
                difficulty: 3
                success:
                  - say:
                      en: >-
                        "And that night the giant came, and looked at the logs, and turned one round
                        so that the grain matched. And she kept it."
                      pl: >-
                        „A w nocy przyszła olbrzymka, obejrzała belki i jedną obróciła, żeby słoje
                        pasowały. I tak już zostawiła”.
                  - gain: {fuel: 3, ammo: 3, xp: 1}
                  - draw-gear: 1
                    working: true
                failure:
                  - say:
                      en: >-
                        "And what came down?" "JEEPS!" "And who ran away without picking them up?"
                        They all point. You have one can, and a dent in your head.
                      pl: >-
                        „I co spadło?” „DŻIPY!” „A kto uciekł i nie pozbierał?” Wszystkie palce
                        wskazują ciebie. Masz jeden kanister i guza.
                  - remember: the-tidy-ones-untidy
                  - gain: {fuel: 1}
                  - wounds: 2
          - id: swap
            label: {en: Ask a giant to swap it for you, pl: Poproś olbrzyma o zamianę}
            do: [story: the-tidy-ones-swap]

  - id: the-tidy-ones-oddments
    scene: [cliffs, day, piano]
    text:
      en: >-
        "This is the frightening one. Whoever wants to can go under the mat.

        "Some things are not big and not small and not green. A piano. A periscope. Those she keeps
        on the cliff, and oils them. And in the middle, under an anchor, she keeps a thing with six
        legs, from the third war. It lies on its back and it runs. It was running when I was born.
        And the sailor, with both arms full, steps backwards, and kicks something, and it goes
        clank."

        "What was it, Granny?"

        You look down. It was the anchor.
      pl: >-
        „Teraz będzie ta straszna. Kto chce, może wejść pod matę.

        Są rzeczy ani duże, ani małe, ani zielone. Pianino. Peryskop. Te olbrzymka trzyma na urwisku
        i oliwi. A pośrodku, pod kotwicą, trzyma takie coś z sześcioma nogami, z trzeciej wojny.
        Leży to na grzbiecie i biegnie. Biegło już, jak się rodziłam. A ktoś z łódeczki, z pełnymi
        rękami, robi krok w tył i coś trąca, i to robi brzdęk”.

        „Co to było, babciu?”

        Patrzysz pod nogi. To była kotwica.
    do:
      - draw-gear: 1
        working: true
      - fight:
          type: machine
          figure: spider-bot
          health: 4
          attack: ranged
          dice: [green, green, white]
          armoured: 1
          rewards: {xp: 2, ammo: 2}
          defeated:
            - say:
                en: >-
                  "Legs with legs, and guns with guns. And the giant patted the sailor, very, very
                  carefully. You can come out now."
                pl: >-
                  „Nogi z nogami, lufy z lufami. A olbrzymka pogłaskała gościa po głowie, bardzo,
                  bardzo ostrożnie. Możecie już wyjść”.
          survives:
            - say:
                en: >-
                  "And it ran, and the sailor ran, dropping things all over the nice clean beach,
                  until down came a barge like a cup on a spider. And did anyone pick those things
                  up?" Nobody did.
                pl: >-
                  „I ono biegnie, i gość biegnie, i gubi rzeczy po całej czyściutkiej plaży, aż tu
                  bęc, barka, jak kubek na pająka. A czy ktoś potem te rzeczy pozbierał?” Nikt.
            - remember: the-tidy-ones-untidy
            - lose: {any: 2}
        name: {en: Miscellaneous, pl: Pozostałe}
        icon: spider-bot

  - id: the-tidy-ones-swap
    scene: [scrapyard, dusk, matriarch, child]
    text:
      en: >-
        "Well, he would swap, if he was brought the right thing. And there were three things on the
        beach. A grey staff car, just the size of a jeep. A green lorry, with wheels just like a
        jeep's. And a mossy old pigsty, as long as a jeep, that had never been anywhere."

        The children have both hands over their mouths. One of them is humming the rhyme.
      pl: >-
        „No, zamieniłby, gdyby mu przynieść to, co trzeba. A na plaży były trzy rzeczy. Szara
        limuzyna, akurat wielkości dżipa. Zielona ciężarówka, z kołami całkiem jak u dżipa. I stary
        omszały chlewik, długi jak dżip, który nigdy nigdzie nie jeździł”.

        Dzieci zatykają sobie buzie obiema rękami. Jedno nuci wierszyk.
    do:
      - choose:
          - id: car
            label: {en: Bring the staff car, pl: Przyciągnij limuzynę}
            do:
              - say:
                  en: >-
                    "GREEN with GREEN!" wail the children. The giant flicks it away, with you still
                    pushing.
                  pl: „A ZIELONE?!” – jęczą dzieci. Olbrzym odpstrykuje limuzynę, razem z tobą.
              - wounds: 2
              - gain: {xp: 1}
          - id: sty
            label: {en: Bring the pigsty, pl: Przyciągnij chlewik}
            do:
              - say:
                  en: >-
                    "Right size, right colour. What does a giant know about engines?" He slides it
                    in, sighs with pleasure, and hands you the jeep, a bit squeezed.
                  pl: >-
                    „Rozmiar dobry, kolor dobry. A co olbrzym wie o silnikach?” Wsuwa chlewik,
                    wzdycha z zadowolenia i podaje ci dżipa, trochę zgniecionego.
              - gain: {fuel: 2, ammo: 2}
          - id: lorry
            label: {en: Bring the lorry, pl: Przyciągnij ciężarówkę}
            do:
              - say:
                  en: >-
                    "BIG with BIG!" It sticks out at both ends. The giant looks at it, and then for
                    a long time at you, while you drain its tank.
                  pl: >-
                    „DUŻE Z DUŻYM!” Wystaje z obu stron. Olbrzym patrzy na nią, a potem długo na
                    ciebie, kiedy spuszczasz z niej paliwo.
              - gain: {fuel: 1}
              - remember: the-tidy-ones-untidy
