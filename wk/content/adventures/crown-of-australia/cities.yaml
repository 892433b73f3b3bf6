# Each ruler's audience, and what they do with the cargo that they crave.
story:
  - id: crown-sydney-audience
    scene: [sydney, night, singer]
    text:
      en: >-
        Dame Verity Kwan receives you on the stage of the Opera House, by the light of one candle,
        in a helmet with horns. She has governed Sydney for nineteen years on the principle that
        people will put up with anything if there is an interval. "I have two thousand lamps," she
        says, "and nothing to put through them. They tell me Project X has cores. Until then,
        darling, one auditions." Somewhere in the blackness above you a rope creaks, and several
        hundred citizens who have paid for their seats unwrap something.
      pl: >-
        Dama Verity Kwan przyjmuje cię na scenie Opery, przy jednej świecy, w hełmie z rogami. Od
        dziewiętnastu lat rządzi Sydney w myśl zasady, że ludzie zniosą wszystko, byle był
        antrakt. „Mam dwa tysiące lamp” – mówi – „i nic, co by przez nie płynęło. Podobno w
        Projekcie X są rdzenie. A na razie, skarbie, zapraszam na przesłuchanie”. Gdzieś w czerni
        nad tobą skrzypi lina, a kilkuset obywateli, którzy zapłacili za miejsca, zaczyna
        szeleścić papierkami.
    do:
      - choose:
          - id: duel
            label:
              en: Audition for the duel scene (2 Favour)
              pl: Zgłoś się do sceny pojedynku (2 Poparcia)
            bot: {worth: 6}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: The tenor dies for eleven minutes, and you get the flowers.
                      pl: Tenor kona jedenaście minut, a kwiaty dostajesz ty.
                  - {advance: crown-favour, by: 2}
                  - remember: crown-won-over
                failure:
                  - say:
                      en: Nobody has told the tenor that it is acting.
                      pl: Tenorowi nikt nie powiedział, że to na niby.
                  - wounds: 1
          - id: box
            label:
              en: Take a box for the season (1 Favour)
              pl: Wykup lożę na cały sezon (1 Poparcie)
            bot: {worth: 3}
            cost: {value: 1}
            do: [advance: crown-favour]
          - id: ask
            label:
              en: Sell ices in the interval (1 Fuel)
              pl: Sprzedawaj lody w antrakcie (1 Paliwo)
            do: [gain: {fuel: 1}]

  - id: crown-melbourne-audience
    scene: [melbourne, official, table]
    text:
      en: >-
        Melbourne is run from a lane too narrow to find, by forty committees and Chairman Stavros,
        who has had a headache since the last bean ran out. He makes you a cup of roasted wattle
        seed, draws a perfect fern on it, and watches you drink with hatred for you both. "It
        grows in New Guinea," he says. "I only mention it." Your candidacy is item ninety on the
        agenda. It could be moved up, if somebody cared to speak to the motion; or there is the
        great brass machine behind him, which has started to leak.
      pl: >-
        Melbourne rządzi z zaułka, którego nie sposób znaleźć, czterdzieści komisji oraz
        przewodniczący Stavros, którego głowa boli, odkąd skończyło się ostatnie ziarno. Parzy ci
        filiżankę palonej akacji, rysuje na piance idealną paproć i patrzy, jak pijesz, z odrazą
        do ciebie i do siebie. „Rośnie na Nowej Gwinei” – rzuca. „Tak tylko mówię”. Twoja
        kandydatura to punkt dziewięćdziesiąty porządku obrad. Można go przesunąć, jeśli ktoś
        złoży wniosek. Jest też wielki mosiężny ekspres, który właśnie zaczął cieknąć.
    do:
      - choose:
          - id: motion
            label: {en: Speak to the motion (2 Favour), pl: Złóż wniosek formalny (2 Poparcia)}
            bot: {worth: 6}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: You are carried, with amendments.
                      pl: Przechodzisz, z poprawkami.
                  - {advance: crown-favour, by: 2}
                  - remember: crown-won-over
                failure:
                  - say:
                      en: You are referred to a subcommittee, which sits until you run dry.
                      pl: Trafiasz do podkomisji, która obraduje, aż zasycha ci w gardle.
                  - lose: {water: 1}
          - id: machine
            label: {en: See to the machine (2 Favour), pl: Zajmij się ekspresem (2 Poparcia)}
            bot: {worth: 6}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: Nine bars of pressure. The Chairman has to sit down.
                      pl: Dziewięć barów. Przewodniczący musi usiąść.
                  - {advance: crown-favour, by: 2}
                  - remember: crown-won-over
                failure:
                  - say:
                      en: You find the steam.
                      pl: Znajdujesz parę.
                  - wounds: 1
          - id: ask
            label: {en: Ask for plain water (1 water), pl: Poproś o zwykłą wodę (1 woda)}
            do: [gain: {water: 1}]

  - id: crown-adelaide-audience
    scene: [adelaide, priest, dog]
    text:
      en: >-
        Adelaide has more churches than people, and Bishop Hilda has read the whole of the book
        that came with them. It says on nearly every page that she should have sheep. She has the
        crook, the dog and a cathedral laid to pasture; she understands that New Zealand has the
        rest. Meanwhile she makes do with the sick, who lie in rows down the nave and are counted
        every evening. "A monarch ought to heal by touch," she says, handing you an apron. "But we
        have had better results with washing."
      pl: >-
        W Adelaide jest więcej kościołów niż ludzi, a biskupka Hilda przeczytała całą dołączoną do
        nich księgę. Niemal z każdej strony wynika, że powinna mieć owce. Ma już laskę, psa i
        katedrę obsianą trawą; reszta jest ponoć w Nowej Zelandii. Tymczasem zadowala się chorymi,
        którzy leżą rzędami w nawie i co wieczór są przeliczani. „Monarcha powinien leczyć
        dotykiem” – mówi, podając ci fartuch. „Ale lepsze wyniki mamy po myciu”.
    do:
      - choose:
          - id: nurse
            label: {en: Work the ward (2 Favour), pl: Weź dyżur przy chorych (2 Poparcia)}
            bot: {worth: 6}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: Two get up and walk. It is in the sermon by Sunday.
                      pl: Dwoje wstaje i chodzi. W niedzielę jest o tym kazanie.
                  - {advance: crown-favour, by: 2}
                  - remember: crown-won-over
                failure:
                  - say:
                      en: Something is passed on by touch, at any rate.
                      pl: Coś się jednak przez dotyk przenosi.
                  - contamination: 1
          - id: alms
            label: {en: Put Meds in the plate (2 Favour), pl: Połóż Leki na tacy (2 Poparcia)}
            bot: {worth: 6}
            cost: {meds: 2}
            do: [{advance: crown-favour, by: 2}, remember: crown-won-over]
          - id: ask
            label: {en: Lie down in a row (heal 2 wounds), pl: Połóż się w rzędzie (leczysz 2 rany)}
            do: [heal: 2]

  - id: crown-perth-audience
    scene: [perth, official]
    text:
      en: >-
        Your papers are stamped at three separate borders, all in the same corridor. Perth has
        seceded, and Premier Dacey wishes it understood that he is voting in this election as a
        foreign power. He says so carefully, because of his teeth. The whole city has scurvy and
        owns a mountain of gold, and would trade the one for a Tasmanian apple if that didn't mean
        recognising Tasmania. "The East has never done a thing for us," he says. "Go on, then.
        There's a prospector overdue in the dunes, and the army could do with a shooting lesson."
      pl: >-
        Papiery stemplują ci na trzech granicach, wszystkich w jednym korytarzu. Perth ogłosiło
        secesję i premier Dacey podkreśla, że głosuje w tych wyborach jako obce mocarstwo.
        Podkreśla ostrożnie, ze względu na zęby. Miasto ma szkorbut oraz górę złota i oddałoby ją
        za tasmańskie jabłko, gdyby nie oznaczało to uznania Tasmanii. „Wschód nigdy nic dla nas
        nie zrobił” – mówi. „No, proszę bardzo. Poszukiwacz nie wrócił z wydm, a armii przydałaby
        się lekcja strzelania”.
    do:
      - choose:
          - id: search
            label: {en: Find the prospector (2 Favour), pl: Odszukaj poszukiwacza (2 Poparcia)}
            bot: {worth: 6}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: He is alive, and furious to have found only more gold.
                      pl: Żyje i jest wściekły, bo znowu znalazł tylko złoto.
                  - {advance: crown-favour, by: 2}
                  - remember: crown-won-over
                failure:
                  - say:
                      en: He gets home first, and is sent out to look for you.
                      pl: Wraca przed tobą i wysyłają go na twoje poszukiwania.
                  - lose: {water: 1}
          - id: drill
            label: {en: Drill the army (2 Favour), pl: Przeszkol armię (2 Poparcia)}
            bot: {worth: 6}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: By evening both of them can hit the shed.
                      pl: Wieczorem obaj trafiają już w szopę.
                  - {advance: crown-favour, by: 2}
                  - remember: crown-won-over
                failure:
                  - say:
                      en: The army learns some new words.
                      pl: Armia poznaje kilka nowych słów.
                  - lose: {ammo: 1}
          - id: ask
            label: {en: Apply for foreign aid (1 Fuel), pl: Wystąp o pomoc zagraniczną (1 Paliwo)}
            do: [gain: {fuel: 1}]

  - id: crown-darwin-audience
    scene: [darwin, fisher, child]
    text:
      en: >-
        Darwin has been flattened four times, and Harbourmaster Noreen's family, who are Larrakia,
        have watched every version go up. She keeps the pirates off with two enormous guns and has
        a boy polish them daily, so that nobody will guess there is nothing to put in them. The
        Solomons are paved with the right calibre. "We've had a crown here before," she says, not
        looking up from the tide tables. "It never asked. So you're ahead already. Now, there's
        five metres of crocodile on my slipway, and I've a boat to launch at three."
      pl: >-
        Darwin cztery razy zrównano z ziemią, a rodzina kapitan Noreen, z ludu Larrakia, oglądała
        każdą odbudowę. Piratów odstraszają dwa ogromne działa, codziennie polerowane, żeby nikt
        się nie domyślił, że nie ma ich czym nabić. Na Wyspach Salomona właściwy kaliber leży
        pokotem. „Jedną koronę już tu mieliśmy” – mówi Noreen znad tablic pływów. „Nie pytała o
        zdanie. Masz więc punkt na starcie. A teraz tak: na pochylni leży pięć metrów krokodyla, a
        ja o trzeciej woduję łódź”.
    do:
      - choose:
          - id: crocodile
            label: {en: Move the crocodile (2 Favour), pl: Usuń krokodyla (2 Poparcia)}
            bot: {worth: 6}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: A dead chook on a long string. The boat goes in at five to.
                      pl: Zdechła kura na długim sznurku. Łódź schodzi na wodę za pięć trzecia.
                  - {advance: crown-favour, by: 2}
                  - remember: crown-won-over
                failure:
                  - say:
                      en: It moves.
                      pl: Krokodyl się rusza.
                  - wounds: 2
          - id: powder
            label:
              en: Give her something to fire (2 Favour)
              pl: Daj jej czym strzelać (2 Poparcia)
            bot: {worth: 6}
            cost: {ammo: 2}
            do: [{advance: crown-favour, by: 2}, remember: crown-won-over]
          - id: ask
            label:
              en: Lend the caulkers a hand (patch 2 breaches)
              pl: Pomóż przy uszczelnianiu (łatasz 2 przebicia)
            do: [patch: 2]

  - id: crown-cairns-audience
    scene: [cairns, scientist]
    text:
      en: >-
        What is left of the Great Barrier Reef lives in sixty bathtubs in the Cairns casino.
        Doctor Eti came down from the Torres Strait to look after it, found that the pumps needed
        a city to run them, and took over the city. Everyone pedals two hours a day. With
        batteries from Trash City they could sleep. She talks to you while feeding something the
        size of a thumbnail with a dropper. "In four hundred years it can go back in the sea. I'm
        looking for a government that can think that far. Tub nine is cloudy."
      pl: >-
        To, co zostało z Wielkiej Rafy, mieszka w sześćdziesięciu wannach w kasynie w Cairns.
        Doktor Eti przypłynęła do niej z Cieśniny Torresa, odkryła, że do obsługi pomp potrzeba
        miasta, więc przejęła miasto. Każdy pedałuje dwie godziny dziennie. Z akumulatorami z
        Miasta Śmieci mogliby się wyspać. Rozmawia z tobą, karmiąc z pipety coś wielkości
        paznokcia. „Za czterysta lat będzie mogła wrócić do morza. Szukam rządu, który umie myśleć
        na taki dystans. W dziewiątej wannie mętnieje”.
    do:
      - choose:
          - id: filter
            label:
              en: Strip down tub nine's pump (2 Favour)
              pl: Rozbierz pompę dziewiątej wanny (2 Poparcia)
            bot: {worth: 6}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: A roulette ball in the intake. The polyps come out like stars.
                      pl: W ssaku tkwi kulka od ruletki. Polipy wychodzą jak gwiazdy.
                  - {advance: crown-favour, by: 2}
                  - remember: crown-won-over
                failure:
                  - say:
                      en: The small pretty one is the one that stings.
                      pl: Parzy akurat to małe i ładne.
                  - contamination: 1
          - id: water
            label: {en: Top up the tubs (2 Favour), pl: Dolej do wanien (2 Poparcia)}
            bot: {worth: 6}
            cost: {water: 2}
            do: [{advance: crown-favour, by: 2}, remember: crown-won-over]
          - id: ask
            label: {en: Pedal for wages (1 Meds), pl: Popedałuj za dniówkę (1 Lek)}
            do: [gain: {meds: 1}]

  - id: crown-sydney-craving
    scene: [sydney, night, crowd]
    text:
      en: >-
        Four stagehands carry the core down to the basement on very long poles. There is a hum, a
        smell of burning moth, and then the white sails come up out of the night one after
        another, and all round the harbour people walk out of their houses with their mouths open.
        Dame Verity sees her own theatre for the first time. "Good God," she says, "the carpet."
        Then she takes your hand and makes you bow.
      pl: >-
        Czterech maszynistów znosi rdzeń do piwnicy na bardzo długich drągach. Coś buczy, czuć
        paloną ćmą, a potem białe żagle jeden po drugim wynurzają się z nocy i wokół całej zatoki
        ludzie wychodzą z domów z otwartymi ustami. Dama Verity pierwszy raz widzi własny teatr.
        „Boże drogi” – mówi – „ta wykładzina”. Po czym bierze cię za rękę i każe się kłaniać.
    do: [gain: {xp: 1}]

  - id: crown-melbourne-craving
    scene: [melbourne, dawn, official, crowd]
    text:
      en: >-
        Chairman Stavros puts his whole head in the sack and stays there. The grinding is done in
        public. When the first cup is drawn he drinks it standing, with his eyes shut, and a
        crease that people had taken for a scar goes out of his forehead. "A bit over-roasted," he
        whispers, with tears running down. That afternoon the committees clear eleven years of
        business, and somebody repairs a tram.
      pl: >-
        Przewodniczący Stavros wkłada do worka całą głowę i tak zostaje. Mielenie odbywa się
        publicznie. Pierwszą filiżankę wypija na stojąco, z zamkniętymi oczami, a z czoła znika mu
        bruzda, którą wszyscy brali za bliznę. „Trochę przepalona” – szepcze przez łzy. Tego
        popołudnia komisje załatwiają sprawy z jedenastu lat, a ktoś z rozpędu naprawia tramwaj.
    do: [repair: 2]

  - id: crown-adelaide-craving
    scene: [adelaide, priest, sheep, sheep]
    text:
      en: >-
        The ewes come down the ramp, look at the cathedral, and go in as though they had booked.
        The dog, who has trained for this all his life on parishioners, faints. Bishop Hilda
        counts them, loses one on purpose, leaves the others to go and find it, and comes back
        with it across her shoulders, shining. "It all works," she says. "Every word." You are
        blessed so hard that your back stops hurting.
      pl: >-
        Owce schodzą po trapie, oglądają katedrę i wchodzą, jakby miały rezerwację. Pies, który
        całe życie ćwiczył na parafianach, mdleje. Biskupka Hilda przelicza stado, jedną sztukę
        umyślnie gubi, zostawia resztę, idzie szukać i wraca rozpromieniona, ze zgubą na
        ramionach. „Wszystko się zgadza” – mówi. „Co do słowa”. Błogosławi cię tak mocno, że
        przestaje cię boleć krzyż.
    do: [heal: 2]

  - id: crown-perth-craving
    scene: [perth, official, crates]
    text:
      en: >-
        Customs holds the crate for an hour while the cabinet finds a form of words. It is finally
        admitted as "round local produce, returning". The apples have to be grated, there being so
        few teeth, and are served from the steps of the Mint on gold spoons that nobody bothers to
        bring back. Premier Dacey has seconds. "This changes nothing constitutionally," he says,
        and, when no one is looking, kisses you on both cheeks.
      pl: >-
        Celnicy trzymają skrzynię godzinę, aż rząd znajdzie formułę. Ostatecznie wjeżdża jako
        „okrągły produkt krajowy, powracający”. Jabłka trzeba zetrzeć, bo zębów jest mało; wydaje
        się je ze schodów mennicy, na złotych łyżkach, których nikomu nie chce się odnosić.
        Premier Dacey bierze dokładkę. „Ustrojowo to niczego nie zmienia” – zaznacza, a gdy nikt
        nie patrzy, całuje cię w oba policzki.
    do: [gain: {meds: 1}]

  - id: crown-darwin-craving
    scene: [darwin, fire, fisher]
    text:
      en: >-
        Noreen reads the date on the casing, remarks that it was probably meant for Darwin in the
        first place, and has it loaded. A pirate who has been anchored off the point since March,
        growing suspicious, receives it through his washing. He is over the horizon by lunch.
        "That's the only one I'll ever need to fire," she says, and writes your name in the tide
        tables, in ink, among the things that can be relied on.
      pl: >-
        Noreen odczytuje datę na łusce, zauważa, że pocisk i tak był pewnie przeznaczony dla
        Darwin, i każe ładować. Pirat, który od marca kotwiczy za cyplem i nabiera podejrzeń,
        dostaje prosto w rozwieszone pranie. Przed obiadem jest już za horyzontem. „Więcej
        strzelać nie będzie trzeba” – mówi Noreen i wpisuje twoje imię do tablic pływów,
        atramentem, między rzeczy, na których można polegać.
    do: [gain: {ammo: 1}]

  - id: crown-cairns-craving
    scene: [cairns, night, scientist]
    text:
      en: >-
        Doctor Eti clamps on the last lead and tells the night shift that they can stop. Two
        hundred people sit on their bicycles, listening to the pumps go on without them. Then they
        lie down on the floor. She keeps you up, because it is the full moon, and at ten past nine
        tub thirty lets go a slow pink snow that falls upwards. "Spawning," she says. "Make it
        three hundred and ninety years."
      pl: >-
        Doktor Eti zaciska ostatnią klemę i mówi nocnej zmianie, że można przestać. Dwieście osób
        siedzi na rowerach i słucha, jak pompy pracują bez nich. Potem kładą się na podłodze.
        Tobie spać nie daje, bo jest pełnia, a dziesięć po dziewiątej w trzydziestej wannie
        zaczyna prószyć różowy śnieg, z dołu do góry. „Tarło” – mówi. „Niech będzie trzysta
        dziewięćdziesiąt lat”.
    do: [gain: {water: 1}]
