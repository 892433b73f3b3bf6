destination-card:
  - id: church-of-the-dud
    destination: solomon-islands
    name: {en: The Church of the Dud, pl: Kościół Niewybuchu}
    icon: unlit-bomb
    scene: [solomon-islands, zealot]
    description:
      en: >-
        "Dearly beloved, we have neighbours. They have come from all over the Pacific to worship the
        bombs that did not go off. We are Anglicans, and we shall love them. The school is moving
        again on Tuesday."
      pl: >-
        „Najmilsi, mamy sąsiadów. Ściągnęli z całego Pacyfiku, żeby czcić bomby, które nie wybuchły.
        My jesteśmy anglikanami i będziemy ich miłować. We wtorek znów przenosimy szkołę”.
    flavour: {en: Blessed are the damp., pl: Błogosławieni zawilgoceni.}
    glance: church-of-the-dud-glance
    choices:
      - id: hammer
        label: {en: Attend the Sunday service, pl: Pójdź na niedzielne nabożeństwo}
        story: church-of-the-dud-hammer
      - id: garden
        label: {en: Help Rose get her garden back, pl: Pomóż Rose odzyskać ogród}
        story: church-of-the-dud-garden
      - id: crypt
        label: {en: Go under the altar by night, pl: Zejdź nocą pod ołtarz}
        story: church-of-the-dud-crypt
        when:
          either:
            - {deed: church-of-the-dud-spared}
            - {carries: [lighter, rope]}

deed:
  - id: church-of-the-dud-spared
    name:
      en: the pilgrims count you among the Spared
      pl: pielgrzymi zaliczają cię do Oszczędzonych
  - id: church-of-the-dud-struck
    name: {en: you hit a live shell with a hammer, pl: "wiesz, jak się bije młotkiem w pocisk"}
    afterword:
      en: >-
        You are preached on every year in two churches, as an example in one and a warning in the
        other.
      pl: >-
        Co roku mówią o tobie w dwóch kościołach: w jednym ku zbudowaniu, w drugim ku przestrodze.
  - id: church-of-the-dud-weeded
    name: {en: you got Rose her garden back, pl: Rose odzyskała dzięki tobie ogród}
    afterword:
      en: >-
        Rose's beans put her daughter through school. The next bomb that she digs up, she mentions
        to nobody.
      pl: Z fasoli Rose starcza na całą szkołę córki. O następnej wykopanej bombie nie mówi nikomu.
  - id: church-of-the-dud-defused
    name: {en: you and Silas silenced the great bomb, pl: wielka bomba Silasa ucichła z twoją pomocą}
    afterword:
      en: Nine hundred islands go on being there. Three people know why, and you are one.
      pl: Dziewięćset wysp nadal jest na swoim miejscu. Tylko trzy osoby wiedzą dlaczego, w tym ty.

special:
  - id: little-mercy
    number: 32
    name: {en: Little Mercy, pl: Mała Łaska}
    icon: falling-bomb
    abilities:
      - {bonus: speed, by: -1}
      - {bonus: cargo, by: -1}
      - on: fight-start
        may: true
        do:
          - strike: 4
          - lose-special: little-mercy
          - wounds: 2
    flavour:
      en: She ticks on corners. Sooner or later you will meet someone who deserves her more.
      pl: Tyka na zakrętach. Prędzej czy później spotkasz kogoś, kto bardziej na nią zasługuje.

story:
  - id: church-of-the-dud-glance
    scene: [zealot, crowd]
    text:
      en: >-
        Father Ezekiel is harbour pilot on weekdays, but he has only the one voice, and he has
        brought the choir to paddle.

        "Two ways lie before you, traveller! The narrow way is marked with sticks, and there is a
        small fee. The broad way is hung with garlands, and under every garland, what is there?"

        "A mine, Father."

        "A mine. And those poor souls on the beach, with no eyebrows, will tell you that a trader
        came in by the broad way on Monday, and struck one. And did it go off?"

        "It did not go off."

        "No. I shall not speak today about Wednesday."
      pl: >-
        Ojciec Ezekiel w dni powszednie jest pilotem portowym, ale głos ma tylko jeden, a do wioseł
        zabrał chór.

        „Dwie drogi są przed tobą, duszo wędrowna! Wąską wytyczono tyczkami i jest za nią drobna
        opłata. Szeroką zdobią girlandy, a pod każdą girlandą co?”

        „Mina, ojcze”.

        „Mina. A ci biedacy na plaży, ci bez brwi, powiedzą ci, że w poniedziałek pewien kupiec
        wszedł szeroką i na jedną wpadł. I czy wybuchła?”

        „Nie wybuchła”.

        „Nie wybuchła. O środzie dziś mówić nie będę”.
    do:
      - choose:
          - id: sticks
            label: {en: Pay Ezekiel, pl: Zapłać Ezekielowi}
            cost: {any: 1}
            do:
              - say:
                  en: >-
                    "And the traveller was wise, and was shown a clean stream, and there is no
                    sermon in it at all."
                  pl: >-
                    „I wybrała dusza mądrze, i wskazano jej czysty strumień, i kazania z tego nie
                    będzie”.
              - gain: {water: 1}
          - id: garlands
            label: {en: Steer between the garlands, pl: Płyń między girlandami}
            do:
              - roll:
                  - up-to: 2
                    do:
                      - say:
                          en: >-
                            "And did it go off?" The choir waits until the pieces have stopped
                            coming down. "It went off, Father."
                          pl: >-
                            „I czy wybuchła?” Chór czeka, aż przestaną spadać kawałki. „Wybuchła,
                            ojcze”.
                      - wounds: 1
                      - breach: 1
                  - up-to: 8
                    do:
                      - say:
                          en: >-
                            Something knocks along your keel from end to end. "It did not go off,"
                            sings the choir, a little crossly, as the pilgrims carry you up to their
                            temple.
                          pl: >-
                            Coś obstukuje ci kil od dziobu po rufę. „Nie wybuchła” – śpiewa chór z
                            lekką urazą, a pielgrzymi niosą cię na rękach do świątyni.
                      - remember: church-of-the-dud-spared

  - id: church-of-the-dud-hammer
    scene: [hall, priest, bomb]
    text:
      en: >-
        Father Ezekiel will not set foot in their temple, so he preaches through the window.

        "Consider Mother Clemency, who sold insurance in Brisbane. Consider her fingers; it will not
        take long. She lays before the visitor a naval shell, and a hammer. Strike, she says, and be
        spared, and take the collection! Or if you are not ready, adopt that little one in the
        knitted jacket. Now, would any sensible person do either?"

        "No, Father."

        "And see how her people have all moved back against the walls."
      pl: >-
        Ojciec Ezekiel nie przestąpi progu ich świątyni, więc głosi przez okno.

        „Spójrzcie na matkę Klemencję, co sprzedawała polisy w Brisbane. Policzcie jej palce, to nie
        potrwa długo. Oto kładzie przed gościem pocisk okrętowy i młotek. Uderz, powiada, ocalej i
        zabierz tacę! A jeśli nie twoja pora, przygarnij tamto maleństwo we włóczkowym kubraczku.
        Czy ktoś rozsądny zrobiłby jedno albo drugie?”

        „Nie, ojcze”.

        „A patrzcie, jak jej owieczki cofnęły się pod ściany”.
    do:
      - choose:
          - id: strike
            label: {en: Take up the hammer, pl: Weź młotek}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: >-
                        "And did it go off?" "Not this time, Father." You have hit it just beside
                        the fuse, as Mother Clemency does every week. She gives you a colleague's
                        nod, and the plate.
                      pl: >-
                        „I czy wybuchł?” „Tym razem nie, ojcze”. Trafiasz tuż obok zapalnika, tak
                        jak matka Klemencja co tydzień. Kiwa ci głową jak komuś z branży i podaje
                        tacę.
                  - remember: church-of-the-dud-struck
                  - gain: {any: 4, xp: 1}
                  - story: church-of-the-dud-again
                failure:
                  - say:
                      en: >-
                        "It went off a little, Father." You are found in the vestry, without
                        eyebrows. The pilgrims greet you as one of the family.
                      pl: >-
                        „Troszkę wybuchł, ojcze”. Znajdują cię w zakrystii, bez brwi. Pielgrzymi
                        witają cię jak kogoś z rodziny.
                  - remember: church-of-the-dud-struck
                  - gain: {xp: 1}
                  - wounds: 3
          - id: adopt
            label: {en: Give the little one a home, pl: Przygarnij maleństwo}
            do:
              - say:
                  en: >-
                    "And they welded the cradle to the chassis, and brought christening gifts, and
                    named her Little Mercy. Let us pray for a smooth road."
                  pl: >-
                    „I przyspawali kołyskę do podwozia, i znieśli dary na chrzest, i dali jej imię
                    Łaska. Módlmy się o równą drogę”.
              - take-special: little-mercy
              - draw-gear: 1
                working: true
              - gain: {fuel: 2, meds: 2}

  - id: church-of-the-dud-garden
    scene: [jungle, day, islander, zealot]
    text:
      en: >-
        "A certain woman had a garden. You all know her, it is Rose. And lifting her sweet potatoes
        she found a mortar round, as her mother did, and her mother's mother. And what do we do with
        them?"

        "Carry it to the sea and say a bad word, Father."

        "We do. But she mentioned it at the market. Now it has candles, and four Sappers of the
        Faith with sharpened spades, and they have knelt on her beans. Seven mouths, beloved, and a
        daughter at school in Cairns. Who is this woman's neighbour? I am looking at nobody."

        He is looking at you.
      pl: >-
        „Pewna kobieta miała ogród. Wszyscy ją znacie, to Rose. I kopiąc bataty, znalazła pocisk
        moździerzowy, jak jej matka i matka jej matki. A co my z nimi robimy?”

        „Niesiemy do morza i mówimy brzydkie słowo, ojcze”.

        „Tak jest. Ale ona wspomniała o nim na targu. I teraz ma on świeczki i czterech Saperów
        Wiary z naostrzonymi łopatkami, a fasola wyklęczana. Siedem gąb, najmilsi, i córka w szkole
        w Cairns. Któż jest bliźnim tej kobiety? Na nikogo nie patrzę”.

        Patrzy na ciebie.
    do:
      - choose:
          - id: shoot
            label:
              en: Set it off from the hill at lunchtime
              pl: Zdetonuj go ze wzgórza w porze obiadu
            cost: {ammo: 1}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: >-
                        "And did it go off?" "IT WENT OFF!" The Sappers leave, betrayed. It rains
                        sweet potatoes, lightly baked, and Rose brings out her husband's tools.
                      pl: >-
                        „I czy wybuchł?” „WYBUCHŁ!” Saperzy odchodzą, zdradzeni. Z nieba lecą
                        podpieczone bataty, a Rose wynosi narzędzia po mężu.
                  - remember: church-of-the-dud-weeded
                  - draw-gear: 1
                    working: true
                  - gain: {xp: 2}
                  - heal: 3
                failure:
                  - say:
                      en: >-
                        "Dead centre. And did it…" "No, Father." It is the greatest miracle in
                        years. They kneel on the taro too, and Rose sends you the bill.
                      pl: >-
                        „W sam środek. I czy…” „Nie, ojcze”. To największy cud od lat. Pielgrzymi
                        klękają także na taro, a Rose przysyła ci rachunek.
                  - lose: {any: 1}
          - id: evict
            label: {en: Put the Sappers over the fence, pl: Wyrzuć Saperów za płot}
            do:
              - fight:
                  type: human
                  figure: zealot
                  health: 5
                  attack: melee
                  dice: [green, white, white]
                  rewards: {xp: 2, ammo: 1}
                  defeated:
                    - say:
                        en: >-
                          "And they fought on tiptoe, and the Sappers were cast into the ditch. And
                          Rose took it under her arm, down to the sea, and said… Children, cover
                          your ears."
                        pl: >-
                          „I bili się na paluszkach, i strąceni zostali Saperzy do rowu. A Rose
                          wzięła go pod pachę, zeszła nad morze i rzekła… Dzieci, zatkać uszy”.
                    - remember: church-of-the-dud-weeded
                    - draw-gear: 1
                      working: true
                  survives:
                    - say:
                        en: >-
                          "And while they chased the stranger, a painted yam was put in its place.
                          By whom, I cannot say." There is paint on his cuff.
                        pl: >-
                          „A gdy gonili gościa, ktoś podłożył w to miejsce malowany pochrzyn. Kto,
                          nie mnie wiedzieć”. Ojciec ma farbę na mankiecie.
                    - remember: church-of-the-dud-weeded
                    - gain: {water: 2}
                name: {en: Sappers of the Faith, pl: Saperzy Wiary}
                icon: cultist

  - id: church-of-the-dud-crypt
    scene: [cave, elder, bomb]
    text:
      en: >-
        He leaves the choir behind for this one, and whispers it on the steps.

        "There was a man named Silas Oge, who was the government's whole bomb squad. And there fell
        a bomb that was meant for all these islands together, and fools made its tail their altar.
        So Silas put on their smock. We called him a turncoat. I preached against him by name. His
        wife took the boat to Cairns. Sixteen years he has sat under that thing with a stethoscope,
        and last night he came and told me why. You ask me, did it go off? Traveller, it is going
        off. It is only slow."

        At the bottom an old man holds up a screwdriver, and it rattles against his ring. Three
        turns, he says. Overhead they begin to stamp.
      pl: >-
        Tym razem zostawia chór i szepcze na schodach.

        „Był człowiek imieniem Silas Oge, cały rządowy oddział saperski. I spadła bomba przeznaczona
        dla wszystkich tych wysp naraz, a głupcy zrobili z jej ogona ołtarz. Więc Silas włożył ich
        habit. Mówiliśmy: zaprzaniec. Wyklinałem go z ambony po nazwisku. Żona odpłynęła do Cairns.
        Szesnaście lat siedzi pod tym czymś ze stetoskopem, a wczoraj przyszedł i powiedział mi
        dlaczego. Pytasz, czy wybuchła? Ona właśnie wybucha. Tylko powoli”.

        Na dole starzec unosi śrubokręt, który dzwoni mu o obrączkę. Trzy obroty, mówi. Na górze
        zaczynają tupać.
    do:
      - choose:
          - id: steady
            label: {en: Steady his hands and let him finish, pl: Uspokój mu ręce i daj dokończyć}
            do:
              - test: aid
                difficulty: 2
                success: [story: church-of-the-dud-silence]
                failure:
                  - say:
                      en: >-
                        "And the old man slept, being overdosed, and the stranger held down the
                        spring all night with one thumb. And so we were given another year. Let us
                        use it."
                      pl: >-
                        „I zasnął starzec, bo dostał za dużo, a gość całą noc trzymał sprężynę
                        kciukiem. I tak darowano nam jeszcze rok. Nie zmarnujmy go”.
                  - gain: {xp: 2}
                  - radiation: 2
          - id: screw
            label: {en: Take the screwdriver, pl: Weź śrubokręt}
            do:
              - test: tech
                difficulty: 3
                success:
                  - draw-gear: 1
                  - story: church-of-the-dud-silence
                failure:
                  - say:
                      en: >-
                        "And lo, the thread was left-handed, and the ticking became a purr. And
                        Silas took out his teeth and thrust them into the works. It has not gone
                        off. Do not slam the door as you leave."
                      pl: >-
                        „I oto gwint był lewy, a tykanie przeszło w mruczenie. I wyjął Silas zęby
                        swoje, i wetknął je w tryby. Jeszcze nie wybuchła. Wychodząc, nie
                        trzaskajcie drzwiami”.
                  - gain: {xp: 1}
                  - radiation: 1

  - id: church-of-the-dud-silence
    scene: [cave, blue-glow, elder, bomb]
    text:
      en: >-
        A sound stops that you had taken for your own pulse.

        Silas folds the stethoscope. Until dawn he teaches you all he knows about keeping still, and
        then he asks about boats to Cairns. On Sunday Father Ezekiel climbs into the pulpit, and
        says the man's name, and cannot go on. The choir has to do it for him.

        "It did not go off," they sing. "It did not go off. It did not go off."
      pl: >-
        Milknie dźwięk, który zdawał się twoim własnym tętnem.

        Silas zwija stetoskop. Do świtu uczy cię wszystkiego, co wie o bezruchu, a potem pyta o
        łodzie do Cairns. W niedzielę ojciec Ezekiel wchodzi na ambonę, wymawia jego imię i nie może
        mówić dalej. Chór musi go wyręczyć.

        „Nie wybuchła” – śpiewają. „Nie wybuchła. Nie wybuchła”.
    do:
      - remember: church-of-the-dud-defused
      - upgrade
      - gain: {ammo: 2}

  - id: church-of-the-dud-again
    scene: [hall, alarm, priest, bomb]
    text:
      en: >-
        "But lo, she brings out the roof fund. One more stroke, she says. And the shell, beloved,
        has begun to hum."
      pl: >-
        „Lecz oto wynosi ona fundusz na dach. Jeszcze jedno uderzenie, powiada. A pocisk, najmilsi,
        zaczął buczeć”.
    do:
      - choose:
          - id: again
            label: {en: Strike again, pl: Uderz jeszcze raz}
            do:
              - roll:
                  - up-to: 3
                    do:
                      - say:
                          en: >-
                            "And so they had no more need of a roof fund. Let us go and look for the
                            visitor."
                          pl: >-
                            „I tak fundusz na dach przestał być potrzebny. Chodźmy poszukać gościa”.
                      - wounds: 3
                  - up-to: 8
                    do:
                      - say:
                          en: >-
                            The humming stops. "I do not want anyone," says Father Ezekiel, "to
                            learn anything from this."
                          pl: >-
                            Buczenie ustaje. „Bardzo proszę” – mówi ojciec Ezekiel – „żeby nikt nie
                            wyciągał z tego nauki”.
                      - gain: {any: 3}
          - id: enough
            label: {en: Lay the hammer down, pl: Odłóż młotek}
            do:
              - say:
                  en: >-
                    "Amen," says the window, with feeling.
                  pl: „Amen” – mówi z uczuciem okno.
