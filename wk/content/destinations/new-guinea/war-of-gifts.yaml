destination-card:
  - id: war-of-gifts
    destination: new-guinea
    name: {en: The War of Gifts, pl: Wojna na prezenty}
    icon: present
    scene: [new-guinea, day, boar]
    description:
      en: >-
        Two highland clans gave up burning each other's valleys and went back to moka: you crush a
        rival by giving more than he can return. Nobody may leave in debt. Some visitors have been
        here eleven years.
      pl: >-
        Dwa górskie klany przestały palić sobie doliny i wróciły do moka: rywala miażdży się darem,
        którego nie zdoła odwzajemnić. Z długiem nikt stąd nie wyjedzie. Niektórzy goście siedzą już
        jedenasty rok.
    glance: war-of-gifts-glance
    choices:
      - id: speech
        label: {en: Speak for Rumints at the great giving, pl: Przemów w imieniu Rumints}
        story: war-of-gifts-speech
      - id: watch
        label: {en: Guard the village against presents, pl: Pilnuj wsi przed prezentami}
        story: war-of-gifts-watch
      - id: bulldozer
        label: {en: Look at Kerua's secret weapon, pl: Obejrzyj tajną broń Keruy}
        story: war-of-gifts-bulldozer

special:
  - id: magnificent-pig
    number: 34
    name: {en: A Magnificent Pig, pl: Wspaniała świnia}
    icon: pig
    abilities:
      - {bonus: cargo, by: -1}
      - {bonus: charter-cost, by: 1}
      - on: city
        when: {at: australia}
        cost: {value: 2}
        do:
          - say:
              en: >-
                You hire a band, make a speech and present her to the mayor before he can get
                indoors. As you drive off, you understand for the first time what victory is.
              pl: >-
                Wynajmujesz orkiestrę, wygłaszasz mowę i wręczasz ją burmistrzowi, zanim zdąży się
                schować. Odjeżdżając, po raz pierwszy rozumiesz, czym jest zwycięstwo.
          - gain: {xp: 2}
          - lose-special: magnificent-pig
    flavour:
      en: >-
        She cannot be sold, eaten or left. She can only be given, with ceremony, to somebody who has
        not heard of her.
      pl: >-
        Nie wolno jej sprzedać, zjeść ani porzucić. Można ją tylko uroczyście podarować komuś, kto
        o niej nie słyszał.

story:
  - id: war-of-gifts-glance
    scene: [village, day, elder, islander]
    text:
      en: >-
        Two delegations are racing down the beach. One is led by Kerua, in a wig of bird-of-paradise
        plumes and reading glasses; the other by his sister-in-law Rumints, who has the better
        elbows. Before your feet are dry you are holding a drum of fuel, a roast fowl and somebody's
        watch. "Don't say thank you," mutters a sunburnt man behind you. "I came to look at a
        generator. I owe nine hundred pigs." Everyone has stopped to hear what you will say. At the
        back of the crowd, four men are bringing up something enormous on a lead.
      pl: >-
        Plażą pędzą na wyścigi dwie delegacje. Jedną prowadzi Kerua, w peruce z piór rajskich ptaków
        i w okularach do czytania, drugą jego bratowa Rumints, która ma lepsze łokcie. Nogi ci
        jeszcze nie obeschły, a już trzymasz kanister, pieczoną kurę i czyjś zegarek. „Tylko nie
        dziękuj” – mruczy za tobą spalony słońcem facet. „Ja przypłynąłem obejrzeć agregat. Wiszę
        dziewięćset świń”. Wszyscy milkną, ciekawi, co powiesz. Na tyłach tłumu czterech mężczyzn
        prowadzi na postronku coś ogromnego.
    do:
      - choose:
          - id: return
            label: {en: Give something back at once, pl: Natychmiast się odwzajemnij}
            cost: {value: 2}
            do:
              - say:
                  en: >-
                    A murmur goes round, as when a stranger turns out to play chess. "Oh, good,"
                    says Rumints. "A dangerous one." The enormous thing is led away for later.
                  pl: >-
                    Przez tłum idzie szmer, jak wtedy, gdy obcy okazuje się szachistą. „O, świetnie”
                    – mówi Rumints. „Nareszcie ktoś groźny”. Ogromne coś zostaje odprowadzone na
                    później.
              - gain: {fuel: 1, xp: 1}
          - id: thanks
            label: {en: Say thank you, pl: Podziękuj}
            do:
              - say:
                  en: >-
                    The sunburnt man shuts his eyes. The lead is placed in your hand. Her name is
                    Parliament, and she has already chosen her seat.
                  pl: >-
                    Spalony słońcem facet zamyka oczy. Ktoś wkłada ci postronek do ręki. Ma na imię
                    Konstytucja i już sobie wybrała miejsce w wozie.
              - gain: {fuel: 2, any: 1}
              - take-special: magnificent-pig

  - id: war-of-gifts-speech
    scene: [crowd, boar]
    text:
      en: >-
        Rumints has spent six years assembling four hundred pigs, twelve cassowaries and a working
        freezer, and on the morning that she is to ruin Kerua with them she has lost her voice. You
        will have to run up and down the line with an axe, saying that it is nothing. That is the
        form: the greater the gift, the more you apologise. She whispers the main points. The
        freezer is a poor, cold thing. The pigs are mice. "And do not say that it is for my
        husband," she adds. "His brother knows. He was the last one we lost the old way." Three
        thousand people sit down.
      pl: >-
        Rumints przez sześć lat gromadziła czterysta świń, dwanaście kazuarów i działającą
        zamrażarkę, a rankiem, gdy ma nimi pogrążyć Keruę, traci głos. To ty musisz biegać z toporem
        wzdłuż szeregu i wołać, że to drobiazg. Taki zwyczaj: im większy dar, tym gorętsze
        przeprosiny. Szeptem podaje ci tezy. Zamrażarka to biedactwo, całe zimne. Świnie to myszy.
        „I nie mów, że to za mojego męża” – dodaje. „Jego brat wie. On ostatni zginął po staremu”.
        Trzy tysiące ludzi siada na trawie.
    do:
      - choose:
          - id: husband
            label: {en: Say who it is for, pl: "Powiedz, za kogo to"}
            do:
              - test: negotiation
                difficulty: 3
                success:
                  - say:
                      en: >-
                        You say the name once, quietly. Kerua takes off his glasses, crosses the
                        ground and sits down beside her. Then both clans, to relieve their feelings,
                        turn on you with presents.
                      pl: >-
                        Wymawiasz to imię raz, cicho. Kerua zdejmuje okulary, przechodzi przez plac
                        i siada obok niej. Potem oba klany, żeby dać upust uczuciom, rzucają się na
                        ciebie z prezentami.
                  - draw-gear: 1
                    working: true
                  - gain: {any: 2, xp: 2}
                failure:
                  - say:
                      en: >-
                        It comes out as an accusation. Young men reach for things that they promised
                        to have buried, and the only way to stop it is to stand in the middle.
                      pl: >-
                        Wychodzi z tego oskarżenie. Młodzi sięgają po rzeczy, które mieli dawno
                        zakopać, a powstrzymać ich można tylko w jeden sposób: stając pośrodku.
                  - wounds: 3
          - id: mice
            label: {en: Keep to the mice, pl: Trzymaj się myszy}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You beg pardon for the freezer so abjectly that Kerua has to be helped to a
                        chair. It will take him ten years to answer. Rumints pays you wages, which,
                        she stresses, are not a gift.
                      pl: >-
                        Tak żarliwie przepraszasz za zamrażarkę, że Kerui trzeba podać krzesło.
                        Będzie się zbierał do odpowiedzi dziesięć lat. Rumints wypłaca ci dniówkę,
                        z naciskiem, że to nie prezent.
                  - gain: {any: 4, xp: 1}
                failure:
                  - say:
                      en: >-
                        You let slip that the pigs are quite big. There is a terrible silence. The
                        boast has to be paid for, and it was your mouth.
                      pl: >-
                        Wyrywa ci się, że świnie są całkiem spore. Zapada straszna cisza. Za
                        przechwałkę trzeba zapłacić, a usta były twoje.
                  - lose: {any: 2}

  - id: war-of-gifts-watch
    scene: [jungle, night, islander]
    text:
      en: >-
        Little Kuk lies between the two great clans and wants only to grow its sweet potatoes. But
        both sides practise on it. Last month the village woke to find a new footbridge, and it
        cannot afford another such blow. The councillor, Philomena Pena, gives you a torch and a
        place in the ditch. Some time after midnight you hear them: a dozen of Kerua's nephews,
        blacked with charcoal, creeping through the gardens with a sofa. Ahead of them, with a
        ribbon round its neck, walks the main present. It is two metres tall, and has a dagger on
        each foot.
      pl: >-
        Mały Kuk leży między dwoma wielkimi klanami i chce tylko w spokoju sadzić bataty. Niestety
        obie strony na nim trenują. W zeszłym miesiącu wieś obudziła się z nową kładką i drugiego
        takiego ciosu nie przetrzyma. Sołtyska Philomena Pena przydziela ci latarkę i miejsce
        w rowie. Po północy ich słyszysz: tuzin siostrzeńców Keruy, wysmarowanych węglem, skrada się
        przez ogrody z kanapą. Przodem, z kokardą na szyi, kroczy prezent główny. Ma dwa metry
        wzrostu i po sztylecie u każdej nogi.
    do:
      - choose:
          - id: paths
            label:
              en: Move the boundary stakes in the dark
              pl: Poprzestawiaj po ciemku paliki graniczne
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        They follow your stakes in a wide curve and leave everything outside their
                        own uncle's door. Kerua now owes himself more than he can ever repay.
                        Philomena laughs until she has to lie down.
                      pl: >-
                        Idą za twoimi palikami szerokim łukiem i zostawiają wszystko pod drzwiami
                        własnego wuja. Kerua jest teraz winien samemu sobie więcej, niż zdoła oddać.
                        Philomena musi się położyć ze śmiechu.
                  - gain: {water: 2, meds: 2, xp: 1}
                failure:
                  - say:
                      en: >-
                        You lead them, by a brilliant detour, to where you are parked. The bird goes
                        home through your windscreen, and they are so sorry that in the morning
                        there is something else.
                      pl: >-
                        Błyskotliwym objazdem doprowadzasz ich do własnego wozu. Ptak wraca do domu
                        przez twoją przednią szybę, a im jest tak przykro, że rano czeka na ciebie
                        coś jeszcze.
                  - damage: 1
                  - take-special: magnificent-pig
          - id: refuse
            label: {en: Stand up and decline the cassowary, pl: Wstań i odmów przyjęcia kazuara}
            do:
              - fight:
                  type: beast
                  figure: cassowary
                  health: 4
                  attack: melee
                  dice: [red, green]
                  ambush: true
                  rewards: {xp: 2}
                  defeated:
                    - say:
                        en: >-
                          A gift that dies on the road was never given. The nephews drop what they
                          are carrying and run. Lost property is another matter entirely, says
                          Philomena, from the sofa.
                        pl: >-
                          Dar, który padł w drodze, nie został wręczony. Siostrzeńcy rzucają, co
                          mają w rękach, i uciekają. Rzeczy znalezione to zupełnie inna sprawa,
                          oznajmia Philomena z kanapy.
                    - draw-gear: 1
                      working: true
                  survives:
                    - say:
                        en: >-
                          It walks over you and into the village, where it is legally received. You
                          feel that you ought to put something towards the reply.
                        pl: >-
                          Przechodzi po tobie i wkracza do wsi, gdzie w świetle prawa zostaje
                          przyjęty. Czujesz, że wypada się dorzucić do rewanżu.
                    - lose: {any: 1}
                name: {en: The Main Present, pl: Prezent główny}
                icon: cassowary-head

  - id: war-of-gifts-bulldozer
    scene: [jungle, day, mechanic, harvester]
    text:
      en: >-
        Under a roof of banana leaves, far from any path, Kerua shows you a bulldozer. His men
        carried it up from the coast in pieces. If it drives on to the ceremonial ground by itself,
        Rumints can never match it, and he will have won for good. His daughter Wenda has rebuilt
        all of it but the fuel pump. She waits until he has gone outside. "I could do the pump in an
        hour," she says. "And then Aunty's people have nothing left to answer with except arrows. He
        hasn't thought past the clapping." She hands you the spanner.
      pl: >-
        Pod dachem z liści bananowca, z dala od ścieżek, Kerua pokazuje ci spychacz. Jego ludzie
        wnieśli go z wybrzeża w kawałkach. Jeśli wjedzie na plac o własnych siłach, Rumints nigdy
        tego nie przebije i będzie po wojnie. Jego córka Wenda złożyła już wszystko prócz pompy
        paliwa. Czeka, aż ojciec wyjdzie. „Pompę zrobiłabym w godzinę” – mówi. „A wtedy ludzie
        ciotki będą mogli odpowiedzieć już tylko z łuków. On nie myśli dalej niż do oklasków”.
        Podaje ci klucz.
    do:
      - choose:
          - id: almost
            label:
              en: Make it run for exactly fifty metres
              pl: "Spraw, żeby ujechał równo pięćdziesiąt metrów"
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        It roars on to the ground and dies for ever at Rumints's feet. Kerua has his
                        triumph; she has a hen house, which can be answered. Wenda spends the
                        leftover parts on your things.
                      pl: >-
                        Wtacza się z rykiem na plac i kona u stóp Rumints. Kerua ma swój triumf, ona
                        ma kurnik, a na kurnik da się odpowiedzieć. Części, które zostały, Wenda
                        zużywa na twój dobytek.
                  - repair: 3
                  - mend-gear: 2
                  - gain: {fuel: 1, xp: 2}
                failure:
                  - say:
                      en: >-
                        It runs for fifty metres, and then for six kilometres, with you hanging from
                        the lever. Both clans agree that the new road is your gift, and that you are
                        showing off.
                      pl: >-
                        Ujeżdża pięćdziesiąt metrów, a potem jeszcze sześć kilometrów, z tobą
                        u dźwigni. Oba klany zgadzają się, że nowa droga to dar od ciebie i że się
                        popisujesz.
                  - wounds: 2
                  - gain: {xp: 1}
          - id: sell
            label:
              en: Give Kerua the pump from your own engine
              pl: Oddaj Kerui pompę z własnego silnika
            do:
              - say:
                  en: >-
                    It runs beautifully. Kerua weeps, and loads you until your knees bend. Wenda
                    does not come to see you off. That night there are fires along the ridge, and
                    they are not for cooking.
                  pl: >-
                    Chodzi jak złoto. Kerua płacze i obdarowuje cię, aż uginają ci się kolana. Wenda
                    nie przychodzi się pożegnać. Nocą na grani płoną ognie i nikt na nich nie
                    gotuje.
              - damage: 2
              - draw-gear: 1
                working: true
              - gain: {any: 3}
