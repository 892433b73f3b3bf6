destination-card:
  - id: walking-fire
    destination: new-guinea
    name: {en: The Walking Fire, pl: Wędrowny ogień}
    icon: wildfires
    scene: [new-guinea]
    description:
      en: >-
        One fire has been walking round the island since the Scourge, a lap every nineteen days. The
        forest grows back in eighteen. The town of Bihain follows the flames on sledges, gardening
        very fast.
      pl: >-
        Od Dopustu jeden pożar obchodzi wyspę dookoła, okrążenie w dziewiętnaście dni. Las odrasta
        w osiemnaście. Miasteczko Bihain sunie za płomieniami na płozach i uprawia ogródki w wielkim
        pośpiechu.
    glance: walking-fire-glance
    choices:
      - id: clinic
        label: {en: Go back for the clinic, pl: Wróć po przychodnię}
        story: walking-fire-clinic
      - id: ash
        label:
          en: Follow the ash-runners into old Lae
          pl: Pobiegnij z popielarzami do dawnego Lae
        story: walking-fire-ash
      - id: front
        label: {en: Find out who walks ahead of the fire, pl: "Sprawdź, kto idzie przed ogniem"}
        story: walking-fire-front
        when:
          either:
            - {deed: walking-fire-timetable}
            - {carries: [lighter, flare-gun, spyglass]}

deed:
  - id: walking-fire-timetable
    name: {en: the fire's timetable is known, pl: rozkład jazdy ognia jest znany}
    scope: place

story:
  - id: walking-fire-glance
    scene: [islander]
    text:
      en: >-
        The harbour is on fire. So is the hill behind it, and a fair amount of the sky. You are
        turning the boat round when a woman paddles alongside with a clipboard and introduces
        herself as Hane Morea, harbour pilot. "That's just Bubu," she says. "Grandmother. She'll be
        gone by four." You can wait out here in the heat, and she will go through the timetable with
        you, since nobody ever asks. Or you can go in now. The jetty is concrete, and whoever ties
        up first gets what the last crew left on it. She does not say why they left it.
      pl: >-
        Port płonie. Płonie też wzgórze za nim i spory kawał nieba. Już zawracasz, kiedy do burty
        podpływa kobieta z notatnikiem i przedstawia się: Hane Morea, pilotka portowa. „To tylko
        Bubu” – mówi. „Babcia. Do czwartej sobie pójdzie”. Możesz zaczekać tutaj, w skwarze, a ona
        objaśni ci rozkład jazdy, bo nikt o to nigdy nie prosi. Możesz też wpłynąć od razu. Molo
        jest betonowe, a kto pierwszy zacumuje, bierze to, co zostawiła na nim poprzednia załoga.
        Hane nie mówi, czemu zostawiła.
    do:
      - choose:
          - id: now
            label: {en: Go in now, pl: Wpłyń od razu}
            do:
              - say:
                  en: >-
                    The paint leaves the hull in one piece, like a glove. On the jetty you find a
                    tin trunk, too hot to touch, and six pairs of bootprints going off the end.
                  pl: >-
                    Farba schodzi z kadłuba w jednym kawałku, jak rękawiczka. Na molu znajdujesz
                    blaszany kufer, który parzy w palce, i ślady sześciu par butów urywające się na
                    krawędzi.
              - draw-gear: 1
                working: true
              - breach: 1
              - wounds: 1
          - id: wait
            label: {en: Wait and learn the timetable, pl: Zaczekaj i naucz się rozkładu}
            do:
              - say:
                  en: >-
                    It takes five thirsty hours. The fire leaves at two minutes to four. You ask how
                    it keeps such good time, even in the wet season, and Hane becomes interested in
                    her clipboard.
                  pl: >-
                    Trwa to pięć godzin i bardzo chce się pić. Ogień odchodzi za dwie czwarta.
                    Pytasz, jakim cudem jest taki punktualny nawet w porze deszczowej, a Hane nagle
                    zagłębia się w notatkach.
              - lose: {water: 1}
              - remember: walking-fire-timetable

  - id: walking-fire-clinic
    scene: [jungle, fire, medic]
    text:
      en: >-
        The clinic stopped for one night, because a patient could not be jolted, and its runners
        took root. That was a lap ago. You find it four metres up a fig tree, with smoke already
        showing over the ridge. Sister Agnes Waim leans out of the window. She has a new patient
        now, the porter's wife, who climbed up with the lunches and went into labour. "Either we
        come down or this baby comes out," she says. "I can't see to both. What are you good for?"
        Behind her somebody is describing the porter, in detail, in three languages.
      pl: >-
        Przychodnia stanęła na jedną noc, bo pacjenta nie wolno było trząść, i płozy puściły
        korzenie. To było okrążenie temu. Znajdujesz ją cztery metry nad ziemią, na figowcu, a zza
        grani widać już dym. Z okna wychyla się siostra Agnes Waim. Ma teraz nową pacjentkę, żonę
        portiera, która wspięła się z obiadem i zaczęła rodzić. „Albo my zejdziemy, albo to dziecko
        wyjdzie” – mówi. „Jednego i drugiego nie dopilnuję. Do czego się nadajesz?” Za jej plecami
        ktoś szczegółowo charakteryzuje portiera w trzech językach.
    do:
      - choose:
          - id: baby
            label: {en: Climb up and wash your hands, pl: Wejdź na górę i umyj ręce}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: >-
                        A girl, with ten minutes in hand. Everyone goes down the rope, with the
                        medicine chest last. They want to name her after you, hear your name, and
                        settle on your truck's.
                      pl: >-
                        Dziewczynka, z dziesięciominutowym zapasem. Wszyscy zjeżdżają po linie, na
                        końcu apteczka. Rodzice chcą dać małej twoje imię, ale kiedy je słyszą,
                        pytają, jak się nazywa twój wóz.
                  - gain: {meds: 3, xp: 2}
                failure:
                  - say:
                      en: >-
                        Sister Agnes takes over, with no minutes left in hand. You make yourself
                        useful by running behind mother and child, between them and the fire.
                      pl: >-
                        Siostra Agnes przejmuje poród, gdy z zapasu nie ma już nic. Przydajesz się
                        dopiero w biegu, jako zasłona między ogniem a matką z dzieckiem.
                  - wounds: 3
                  - gain: {meds: 1}
          - id: tree
            label: {en: Cut the clinic down and tow it, pl: Zetnij przychodnię i weź ją na hol}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You cut slightly faster than it heals. The clinic lands on its runners, and
                        the bump delivers the baby. Afterwards the only real surgeon for a thousand
                        kilometres gives you her whole evening.
                      pl: >-
                        Rąbiesz odrobinę szybciej, niż drzewo się goi. Przychodnia ląduje na
                        płozach, a wstrząs kończy poród. Potem jedyna osoba w promieniu tysiąca
                        kilometrów, która zna się na chirurgii, poświęca ci cały wieczór.
                  - cure: 1
                  - heal: 3
                  - gain: {meds: 1, xp: 2}
                failure:
                  - say:
                      en: >-
                        The tree gives way all at once, on the side where you have parked. You drive
                        out with a maternity ward on the roof. Mother and child are doing better
                        than the suspension.
                      pl: >-
                        Drzewo puszcza nagle, i to od strony, z której stoi twój wóz. Wyjeżdżasz
                        z porodówką na dachu. Matka i dziecko czują się lepiej niż zawieszenie.
                  - damage: 3
                  - gain: {xp: 1}

  - id: walking-fire-ash
    scene: [ruins, fire, elder]
    text:
      en: >-
        Once a lap the fire takes the lid off the old city, and for about an hour you can see
        streets. The ash-runners go in on wooden clogs. Their captain is Junior, who is sixty, and
        has been emptying the same hardware shop for years, an armful at a time. He wants a
        particular tap washer. "Green haze on the ground, you've got twenty minutes," he says.
        "Tickles your ankles, ten. If you smell flowers, it was nice to meet you." You go down the
        main street at a trot, with your clogs smoking.
      pl: >-
        Raz na okrążenie ogień zdejmuje pokrywkę ze starego miasta i przez jakąś godzinę widać
        ulice. Popielarze wbiegają tam w drewniakach. Dowodzi nimi Junior, lat sześćdziesiąt, który
        od dawna opróżnia ten sam sklep żelazny, po jednym naręczu. Szuka pewnej uszczelki do kranu.
        „Zielony meszek na ziemi: masz dwadzieścia minut” – poucza. „Łaskocze w kostki: dziesięć.
        Jak poczujesz kwiatki, to miło było poznać”. Truchtasz główną ulicą, a z drewniaków idzie
        dym.
    do:
      - draw-gear: 1
      - choose:
          - id: cellar
            label: {en: Try the stockroom in the cellar, pl: Zajrzyj do magazynu w piwnicy}
            do:
              - story: walking-fire-cellar
          - id: leave
            label: {en: Leave at the first tickle, pl: "Wyjdź, gdy tylko załaskocze"}
            do:
              - say:
                  en: >-
                    You walk out through knee-high forest with something from the front shelves.
                    Junior has the wrong washer again. He looks, on the whole, relieved, and shares
                    his lunch.
                  pl: >-
                    Wracasz przez las po kolana, z łupem z pierwszej półki. Junior znowu ma nie tę
                    uszczelkę. Wygląda na to, że mu ulżyło, bo dzieli się z tobą obiadem.
              - heal: 1

  - id: walking-fire-cellar
    scene: [warehouse, alarm]
    text:
      en: >-
        Nobody has had time for the cellar before. It is cool and dry, and everything is still on
        its hook, with a price. You fill your arms. You find a card of tap washers, every size, and
        take that too. It is so pleasant to be among things that are not growing that you stand for
        a moment and read the back of a packet. When you turn round, the light on the stairs has
        gone a deep, restful green. From somewhere above comes a really lovely smell of frangipani.
      pl: >-
        Na piwnicę nikomu dotąd nie starczyło czasu. Jest tu chłodno i sucho, wszystko wisi na
        swoich haczykach, z cenami. Bierzesz, ile uniesiesz. Trafia się komplet uszczelek we
        wszystkich rozmiarach, więc bierzesz i to. Tak przyjemnie jest pobyć wśród rzeczy, które nie
        rosną, że przystajesz i czytasz ulotkę na opakowaniu. Kiedy się odwracasz, światło na
        schodach ma już głęboki, kojący odcień zieleni. Z góry dolatuje naprawdę prześliczny zapach
        plumerii.
    do:
      - test: survival
        difficulty: 2
        success:
          - say:
              en: >-
                You sit on a bamboo shoot and leave by the skylight. Junior turns the washers over
                for a long time. "Well," he says. "Now I'll have to find a tap."
              pl: >-
                Siadasz na pędzie bambusa i wyjeżdżasz świetlikiem. Junior długo obraca uszczelki
                w palcach. „No cóż” – mówi. „To teraz trzeba będzie znaleźć kran”.
          - draw-gear: 1
            working: true
          - gain: {xp: 1}
        failure:
          - say:
              en: >-
                The stairs close. You tunnel for days through solid salad, on a bearing that you
                picked because it was softer.
              pl: >-
                Schody zarastają. Przez kilka dni drążysz tunel w litej sałacie, trzymając się
                kierunku, w którym jest ona najmiększa.
          - wounds: 1
          - lost

  - id: walking-fire-front
    scene: [new-guinea, rain, elder]
    text:
      en: >-
        A kilometre ahead of the flames, in pouring rain, you find an old man with a bow and a bag
        of rags. He is Hane's uncle Gari. The fire went out in its second year, he says, and the
        forest ate three villages in a week. So he lit it again. People like to think that it looks
        after them, and he has never had the heart. He points up at the gas pods, swollen like
        bladders in the canopy. One every hundred paces, and not the purple ones. "I have not slept
        a whole night since my hair was black," he adds, looking at your gun.
      pl: >-
        Kilometr przed płomieniami, w ulewie, spotykasz starca z łukiem i torbą szmat. To Gari, wuj
        Hane. Ogień zgasł już w drugim roku, mówi, i las w tydzień zjadł trzy wsie. Więc rozpalił go
        na nowo. Ludzie lubią myśleć, że Babcia o nich dba, a on nie ma serca im powiedzieć.
        Pokazuje strąki z gazem, nabrzmiałe w koronach jak pęcherze. Jeden co sto kroków, byle nie
        fioletowy. „Ostatni raz przespałem noc, kiedy miałem czarne włosy” – dodaje i przygląda się
        twojej broni.
    do:
      - choose:
          - id: shift
            label: {en: Be the fire for one night, pl: Zostań ogniem na jedną noc}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You walk until dawn with a wall of flame at your heel like a dog. Gari
                        sleeps eleven hours in your cab and pays in pod oil. In town they remark
                        that Bubu seems sprightly.
                      pl: >-
                        Idziesz do świtu, a ściana ognia trzyma się twojej nogi jak pies. Gari śpi
                        w twoim wozie jedenaście godzin i płaci olejem ze strąków. W miasteczku
                        mówią, że Bubu jakby odmłodniała.
                  - gain: {fuel: 4, xp: 2}
                failure:
                  - say:
                      en: >-
                        At night they are all purple. Grandmother reaches the harbour two days
                        early, and for part of the way you travel with her.
                      pl: >-
                        W nocy wszystkie są fioletowe. Babcia dociera do portu dwa dni przed czasem,
                        a część drogi odbywasz razem z nią.
                  - wounds: 3
                  - gain: {fuel: 1}
          - id: tell
            label: {en: Persuade him to tell the town, pl: "Namów go, żeby powiedział ludziom"}
            do:
              - test: negotiation
                difficulty: 1
                success:
                  - say:
                      en: >-
                        They have always known. They thought it would hurt his feelings to say so.
                        By evening there is a roster, and Gari is complaining about how the young
                        people do it.
                      pl: >-
                        Wiedzieli od zawsze. Myśleli tylko, że będzie mu przykro, jeśli się zdradzą.
                        Wieczorem wisi już grafik dyżurów, a Gari narzeka, że młodzi podpalają byle
                        jak.
                  - gain: {any: 2, xp: 1}
                failure:
                  - say:
                      en: >-
                        He hears you out, agrees that it cannot go on, and walks off into the rain
                        to go on. You have talked so long that the fire has reached your tyres.
                      pl: >-
                        Wysłuchuje cię, przyznaje, że tak dalej być nie może, i rusza w deszcz robić
                        tak dalej. Rozmowa trwała dość długo, żeby ogień doszedł do twoich opon.
                  - damage: 2
