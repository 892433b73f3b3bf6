story:
  - id: emerald-stage-one
    scene: [tasmania, rain, matriarch]
    text:
      en: >-
        You hold up the brochure. The headland matches. Where the lawn should be stands a wet forest
        eighty metres high, and in front of it a palawa woman is mending a cray pot. She is Aunty
        Ros, and she reads your title deed right through, with enjoyment. Her people have had a lot
        of experience, she says, of boats turning up with a piece of paper. "So you can put that on
        the fire, and then you can ask. It's a different thing, asking. See how you go."
      pl: >-
        Unosisz folder. Cypel się zgadza. W miejscu trawnika stoi mokry las wysoki na osiemdziesiąt
        metrów, a przed nim kobieta z ludu palawa naprawia więcierz. To ciotka Ros. Czyta twój akt
        własności od deski do deski, z wyraźną uciechą. Jej lud, mówi, ma spore doświadczenie z
        łodziami, które przywożą kawałek papieru. „Więc wrzuć to do ognia, a potem możesz poprosić.
        Prosić to co innego. Zobaczymy, jak ci pójdzie”.
    do:
      - choose:
          - id: ask
            label: {en: "Burn the deed, and ask", pl: Spal akt i poproś}
            do:
              - test: negotiation
                difficulty: 2
                success: [gain: {xp: 1}]
                failure:
                  - say:
                      en: You make a speech. She lets you try again tomorrow, shorter.
                      pl: Wygłaszasz przemowę. Pozwala ci spróbować jutro, krócej.
                  - lose: {water: 1}
          - id: work
            label: {en: "Burn it, and pick up a cray pot", pl: Spal go i weź się za więcierze}
            do:
              - test: tech
                difficulty: 2
                success: [gain: {water: 2}]
                failure:
                  - say:
                      en: The pot is occupied. She has not laughed so much in years.
                      pl: Więcierz ma lokatora. Ros dawno się tak nie uśmiała.
                  - wounds: 2
      - story: emerald-river-flat

  - id: emerald-river-flat
    scene: [orchard, day, matriarch]
    text:
      en: >-
        She walks you up the river to a flat where an orchard has gone wild. It is so green that
        your eyes keep trying to correct it. They can have the use of this, she says, from the creek
        to the split gum, if they burn when she says burn and leave the muttonbirds alone. But it is
        a hard winter and heavy clearing, and a handful would only die here and make work. She wants
        to know how many are coming, and what they are bringing besides mouths.
      pl: >-
        Prowadzi cię w górę rzeki, na równinę ze zdziczałym sadem. Jest tak zielono, że oczy próbują
        to korygować. Mogą z tego korzystać, mówi, od potoku po rozłupany eukaliptus, byle wypalali
        wtedy, kiedy ona każe, i zostawili w spokoju burzyki. Ale zimy są tu ostre, a karczunek
        ciężki, więc garstka tylko by pomarła i narobiła kłopotu. Chce wiedzieć, ilu ich płynie i co
        wiozą oprócz gąb.
    do:
      - remember: emerald-seen-huon
      - advance: emerald-sites
      - when: {deed: emerald-seed}
        then:
          - say:
              en: >-
                Potatoes, you say. She asks what kind, and for the first time looks at you as a
                neighbour.
              pl: >-
                Ziemniaki, mówisz. Pyta, jaka odmiana, i pierwszy raz patrzy na ciebie jak na kogoś
                z sąsiedztwa.

  - id: emerald-stage-two
    scene: [new-zealand, official]
    text:
      en: >-
        The bay in the brochure is real, and has a customs shed on it. Hinewai Parata is the
        harbourmaster, the land court and, on Thursdays, the dentist. The valley behind her has
        stood empty since the fever, and her iwi has talked for years about who might fill it. They
        had been thinking of people with skills. She uncaps a pen. There is a points system, she
        says, and so far your two hundred have, between them, four.
      pl: >-
        Zatoka z folderu istnieje i stoi nad nią budka celna. Hinewai Parata jest tu kapitanem
        portu, sądem ziemskim, a w czwartki dentystką. Dolina za jej plecami stoi pusta od czasu
        gorączki i jej iwi od lat radzi, kto mógłby ją zasiedlić. Myśleli raczej o ludziach z
        kwalifikacjami. Zdejmuje skuwkę z pióra. Obowiązuje system punktowy, mówi, a twoje dwie
        setki uzbierały na razie łącznie cztery.
    do:
      - choose:
          - id: bond
            label: {en: Lodge a bond for them, pl: Wpłać za nich kaucję}
            cost: {value: 3}
          - id: clinic
            label:
              en: Earn points in the surgery, as it is Thursday
              pl: Zarób punkty w gabinecie, bo jest czwartek
            do:
              - test: aid
                difficulty: 2
                success: [gain: {meds: 2, xp: 1}]
                failure:
                  - say:
                      en: The patient is a shearer, and has reflexes. You get a point for attending.
                      pl: Pacjent jest postrzygaczem i ma refleks. Dostajesz punkt za obecność.
                  - wounds: 2
      - story: emerald-empty-valley

  - id: emerald-empty-valley
    scene: [homestead, day, sheep, sheep]
    text:
      en: >-
        The houses still have their curtains. Sheep have kept the lawns down, all the way to the
        water, and with a jolt you see that it is the picture: the old fraud must have come here
        once, with a camera, and told the truth by accident. Hinewai names each family that lived in
        each house, and waits while you repeat it. The newcomers will keep up those graves with
        their own. In return there will be help with the roofs, and a pilot boat out late into the
        autumn.
      pl: >-
        W domach wciąż wiszą firanki. Owce przystrzygły trawniki aż do samej wody i nagle dociera do
        ciebie, że to jest to zdjęcie: stary oszust musiał tu kiedyś być z aparatem i niechcący
        powiedzieć prawdę. Hinewai wymienia rodzinę z każdego domu i czeka, aż powtórzysz. Przybysze
        będą dbać o te groby jak o własne. W zamian dostaną pomoc przy dachach i łódź pilota aż do
        późnej jesieni.
    do: [remember: emerald-seen-sounds, advance: emerald-sites]

  - id: emerald-stage-three
    scene: [village, rain, fisher]
    text:
      en: >-
        Stage Three is under two metres of river. You are holding the brochure up to it when a canoe
        stops alongside and a man named Kila Morea turns the picture the right way up for you. That
        land moved, he says; it is about six kilometres east now, and much improved. His clan has
        more of it than they can keep ahead of the fires, and could use the hands. He will show you,
        as soon as somebody deals with what has moved into the channel. It is lying across it,
        pretending to be a jetty.
      pl: >-
        Etap Trzeci leży pod dwoma metrami rzeki. Właśnie przykładasz do niej folder, gdy obok staje
        czółno i niejaki Kila Morea odwraca ci obrazek właściwą stroną do góry. Ta ziemia się
        przeniosła, mówi; jest teraz ze sześć kilometrów na wschód i bardzo zyskała. Jego klan ma
        jej więcej, niż nadąża bronić przed ogniem, więc ręce się przydadzą. Pokaże ci, jak tylko
        ktoś załatwi sprawę tego, co zamieszkało w kanale. Leży w poprzek i udaje pomost.
    do:
      - choose:
          - id: portage
            label:
              en: Carry the canoe round through the sago
              pl: Przenieś czółno przez zarośla sagowców
            do:
              - test: survival
                difficulty: 2
                success: [gain: {xp: 1}]
                failure: [contamination: 2]
          - id: jetty
            label: {en: Step on to the jetty, pl: Wejdź na pomost}
            do:
              - fight:
                  type: beast
                  figure: crocodile
                  health: 4
                  attack: melee
                  dice: [red, white]
                  rewards: {meds: 1, xp: 2}
                name: {en: The Jetty, pl: Pomost}
                icon: croc-jaws
      - story: emerald-new-mud

  - id: emerald-new-mud
    scene: [jungle, day, islander]
    text:
      en: >-
        The new land is nine years old and already has trees that you could not reach round. Kila's
        sister is in charge of it. She asks nothing about deeds, and a great deal about who is
        related to whom, and whether any of them can be relied on to return a pig. Then she points
        south with her chin, at a wall of cloud. The Wet is going down into your country early this
        year, she says. If your truck starts soon, it will meet the rain halfway.
      pl: >-
        Nowy ląd ma dziewięć lat, a rosną już na nim drzewa, których nie obejmiesz. Zarządza nim
        siostra Kili. O akty własności nie pyta wcale, za to bardzo dokładnie o to, kto jest z kim
        spokrewniony i czy można liczyć, że odda świnię. Potem wskazuje brodą na południe, na ścianę
        chmur. Pora deszczowa schodzi w tym roku do was wcześnie, mówi. Jeśli wasza ciężarówka zaraz
        ruszy, spotka deszcz w połowie drogi.
    do: [remember: emerald-seen-delta, advance: emerald-sites]

  - id: emerald-stage-four
    scene: [trash-city, day, matriarch]
    text:
      en: >-
        There is a lawn. It is eleven hectares of plastic turf, off every football ground in Asia,
        lashed over bottles and moored to the end of the runway, and it goes up and down. Imelda
        Baptiste, Comber Third Class, has groomed it all her life and never stood on it. No caste
        will let another be first to touch a thing so clean. But foreigners, she says slowly, are no
        caste at all. They could end a quarrel of forty years, if the Tower would stamp it, or if
        the thing had somehow drifted outside the Tower's water.
      pl: >-
        Trawnik jest. To jedenaście hektarów sztucznej murawy ze wszystkich boisk Azji, rozpiętej na
        butelkach i przycumowanej do końca pasa startowego. Faluje. Imelda Baptiste, Czesaczka
        Trzeciej Klasy, pielęgnuje go całe życie i nigdy na nim nie stanęła. Żadna kasta nie
        pozwoli, by inna pierwsza dotknęła czegoś tak czystego. Ale cudzoziemcy, mówi powoli, nie
        mają kasty. Mogliby zakończyć czterdziestoletni spór, gdyby Wieża przybiła pieczątkę albo
        gdyby murawa jakoś zdryfowała poza wody Wieży.
    do:
      - choose:
          - id: queue
            label: {en: Join the queue for the Tower, pl: Stań w kolejce do Wieży}
            do:
              - test: negotiation
                difficulty: 2
                success: [gain: {xp: 1}]
                failure:
                  - say:
                      en: You are stamped in the end, as mixed plastics. There is a handling fee.
                      pl: W końcu dostajesz pieczątkę „tworzywa mieszane”. Jest opłata manipulacyjna.
                  - lose: {fuel: 2}
          - id: moorings
            label: {en: Dive by night and lengthen the moorings, pl: Zanurkuj nocą i popuść cumy}
            do:
              - test: survival
                difficulty: 2
                success: [{draw-gear: 1, working: true, aquatic: true}]
                failure: [contamination: 2]
      - say:
          en: >-
            Imelda takes off her shoes and walks out to the centre spot. She will send floats for
            your people, she says, when she can speak.
          pl: >-
            Imelda zdejmuje buty i idzie na sam środek boiska. Kiedy odzyskuje głos, obiecuje
            przysłać twoim ludziom pływaki.
      - remember: emerald-seen-turf
      - advance: emerald-sites

  - id: emerald-stage-five
    scene: [solomon-islands, day, islander]
    text:
      en: >-
        Land here comes down from mother to daughter, so Selina Vave is interested to learn that a
        man in Noosa sold hers. It is a good island, she says, with a spring and a reef, and your
        people are welcome to the far half, because three wars were left on it and about one coconut
        in ten is not a coconut. Her nephews clear a strip every dry season. Anyone who wants to be
        a neighbour clears one too. She hands you a bundle of little flags, and goes to stand a long
        way off.
      pl: >-
        Ziemia przechodzi tu z matki na córkę, więc Selina Vave z zainteresowaniem słucha, że jej
        grunt sprzedał jakiś pan z Noosy. To dobra wyspa, mówi, ze źródłem i rafą, a twoi ludzie
        mogą wziąć dalszą połowę, bo zostały na niej trzy wojny i mniej więcej co dziesiąty kokos
        nie jest kokosem. Jej siostrzeńcy co roku oczyszczają jeden pas. Kto chce być sąsiadem, też
        oczyszcza. Wręcza ci pęk chorągiewek i odchodzi bardzo daleko.
    do:
      - test: tech
        difficulty: 1
        success:
          - say:
              en: One strip, from the beach to the spring. Beyond it, something has a lid on.
              pl: Jeden pas, od plaży do źródła. Kawałek dalej widać jakieś wieko.
          - gain: {water: 2}
          - choose:
              - id: further
                label: {en: Clear a way to the lid, pl: Oczyść drogę do wieka}
                do:
                  - test: tech
                    difficulty: 2
                    success: [{draw-gear: 1, working: true}, gain: {xp: 1}]
                    failure: [wounds: 3]
              - id: enough
                label: {en: Walk back in your own footprints, pl: Poprzestań na tym i wycofaj się ostrożnie}
        failure:
          - say: {en: That clears it too., pl: Tak też można oczyścić.}
          - wounds: 2
      - say:
          en: >-
            Selina counts your fingers and is satisfied. Sail from Cairns, she says: inside the reef
            the tide stands a long while.
          pl: >-
            Selina liczy ci palce i jest zadowolona. Płyńcie z Cairns, radzi: za rafą wysoka woda
            stoi długo.
      - remember: emerald-seen-lagoon
      - advance: emerald-sites

  - id: emerald-stage-six
    scene: [suburb, harvester]
    text:
      en: >-
        Outside the last fence, on a spit that the charts leave out, stands one house. It has a
        carport. The lawn is being mown, by a machine that has worn it down to a very short, very
        even green. "Welcome to your future," says the doorbell. "You are visitor number. One. An
        adviser will be with you shortly." So the old man did build something. Behind it, two
        hundred more lie stacked flat in their wrappers. The mower has stopped, and is turning round
        to look at your feet.
      pl: >-
        Za ostatnim płotem, na mierzei pominiętej na mapach, stoi jeden dom. Z wiatą. Trawnik kosi
        maszyna, która doprowadziła go do bardzo krótkiej, bardzo równej zieleni. „Witamy w twojej
        przyszłości” – mówi dzwonek. „Jesteś gościem numer. Jeden. Doradca wkrótce podejdzie”. A
        więc stary jednak coś zbudował. Z tyłu leży jeszcze dwieście takich, na płasko, w folii.
        Kosiarka stanęła i odwraca się, żeby spojrzeć na twoje buty.
    do:
      - choose:
          - id: survey
            label: {en: Keep to the path and answer the doorbell's survey, pl: Trzymaj się ścieżki i wypełnij ankietę dzwonka}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: You are pre-approved. A hatch opens on the welcome hamper.
                      pl: Masz wstępną zdolność kredytową. Klapka odsłania kosz powitalny.
                  - gain: {water: 2, meds: 1}
                failure:
                  - say:
                      en: You are referred to the sprinklers, which draw from inside the fence.
                      pl: Sprawę przejmują zraszacze, które czerpią wodę zza płotu.
                  - radiation: 1
          - id: grass
            label: {en: Walk on the grass, pl: Wejdź na trawę}
            do:
              - fight: {type: machine, figure: harvester, health: 3, attack: melee, dice: [red], armoured: 1, rewards: {fuel: 2, xp: 1}}
                name: {en: The Groundsman, pl: Ogrodnik}
                icon: circular-sawblade
      - remember: emerald-seen-show-home
      - advance: emerald-sites
