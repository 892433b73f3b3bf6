story:
  - id: emerald-quay
    scene: [embarkation, fisher]
    text:
      en: >-
        Gloria stops with her bull bar over the edge of the quay, ticking. The families climb down
        and look at the boats. They had imagined something more like the one in the brochure, with a
        rail. A skipper explains that he sails when the tide turns, with whoever is aboard, and that
        the gangway takes a household at a time, or two if they can be got to leave the wardrobe.
        Up the road, drums have started. Then an old man asks him, just to settle a bet, how far it
        is from the landing to the golf course.
      pl: >-
        Gloria staje z orurowaniem nad krawędzią kei i stygnie, cykając. Rodziny schodzą i oglądają
        łodzie. Wyobrażały sobie coś bardziej jak w folderze, z relingiem. Jakiś szyper tłumaczy, że
        odbija z odpływem, z tymi, którzy będą na pokładzie, a trap mieści naraz jedną rodzinę albo
        dwie, jeśli dadzą się namówić na zostawienie szafy. Na drodze odzywają się bębny. Wtedy
        pewien staruszek pyta go, bo się założył, jak daleko jest z przystani na pole golfowe.
    do:
      - remember: emerald-loading
      - drop-task: emerald-pursuit
      - drop-task: emerald-friends
      - remove-figure: emerald-barefoot
      - remove-figure: emerald-choir
      - remove-figure: emerald-exterminators
      - when: {holds: emerald-families, unless: {deed: emerald-tried}}
        then:
          - {when: {deed: emerald-hushed}, then: [story: emerald-found-out]}
          - {when: {deed: emerald-told}, then: [story: emerald-no-illusions]}
      - everyone: [{when: {figure: emerald-train}, then: [enter: emerald-quay]}]

  - id: emerald-found-out
    scene: [embarkation, rain, crowd]
    text:
      en: >-
        The skipper laughs until he sees their faces. Then it all comes out, on the quay, with the
        gulls listening: no course, no clubhouse, no houses at all. Mr Lovegrove says that it was
        his doing alone, and somebody asks how, in that case, the escort's thumbprint came to be on
        the small print. They would have come anyway, most of them. That is what they can't forgive.
        A knot of them has begun to pull its bundles off the pile.
      pl: >-
        Szyper się śmieje, dopóki nie zobaczy ich min. Potem wszystko wychodzi na jaw, na kei, przy
        mewach: nie ma pola, nie ma klubu, nie ma w ogóle domów. Pan Lovegrove mówi, że to wyłącznie
        jego wina, na co ktoś pyta, skąd w takim razie na drobnym druku odcisk kciuka eskorty.
        Większość i tak by pojechała. Tego właśnie nie mogą darować. Kilkoro zaczyna już wyciągać
        swoje toboły ze sterty.
    do:
      - test: negotiation
        difficulty: 3
        success:
          - say:
              en: You say that you were afraid, and so were they. The bundles go back, not gently.
              pl: Mówisz o strachu, swoim i ich. Toboły wracają na stertę, niezbyt delikatnie.
        failure:
          - say:
              en: One family walks off into the town. The rest will sail, but not with any singing.
              pl: Jedna rodzina odchodzi w miasto. Reszta popłynie, ale śpiewów nie będzie.
          - {advance: emerald-families, by: -1}
          - advance: emerald-gone

  - id: emerald-no-illusions
    scene: [embarkation, crowd]
    text:
      en: >-
        It is a joke; they have been polishing it since Ceduna, and the skipper's face is all that
        they hoped for. People who know that there is nothing waiting for them pack differently.
        While you were busy with the Wardens they have been unpicking the curtains for caulking and
        boiling down the golf bag for glue. Now they go along the quay in a body, uninvited, and
        start on the worst of the hulls.
      pl: >-
        To żart; szlifowali go od Ceduny, a mina szypra spełnia wszystkie nadzieje. Ludzie, którzy
        wiedzą, że nic na nich nie czeka, pakują się inaczej. Kiedy ciebie zajmowali Strażnicy, oni
        pruli firanki na pakuły i wygotowywali torbę golfową na klej. Teraz całą gromadą,
        nieproszeni, idą wzdłuż kei i biorą się do najgorszych kadłubów.
    do:
      - say:
          en: By noon there is one more boat that floats, and a family in it.
          pl: W południe na wodzie jest o jedną łódź więcej, a w niej rodzina.
      - {advance: emerald-families, by: -1}
      - advance: emerald-landed

  - id: emerald-parole
    scene: [embarkation, flagellant, table]
    text:
      en: >-
        Three Wardens come down the quay under a white flag, with a card table. It is the Parole
        Board. No prisoner has ever been released, the chairman explains, but there has always been
        a procedure, and it would be irregular to burn anyone who had an application pending. He
        needs a statement that the applicants have suffered enough, from a person of good standing.
        Failing that, he has brought a whip, and will accept it from you in kind.
      pl: >-
        Keją nadchodzą trzej Strażnicy z białą flagą i składanym stolikiem. To Komisja do spraw
        Zwolnień. Nikogo jeszcze nie zwolniono, wyjaśnia przewodniczący, ale procedura istniała
        zawsze, a palenie kogoś, czyj wniosek jest w toku, byłoby uchybieniem. Potrzebuje
        zaświadczenia, że wnioskodawcy dość wycierpieli, od osoby o nieposzlakowanej opinii. W razie
        braku takowej ma przy sobie bicz i przyjmie od ciebie w naturze.
    do:
      - remember: emerald-tried
      - choose:
          - id: amos
            label: {en: Call Brother Amos as a witness, pl: Powołaj na świadka brata Amosa}
            when: {deed: emerald-shod}
            do: [story: emerald-adjourned]
            bot: {worth: 10}
          - id: pen
            label: {en: Let Pen show them his back, pl: Niech Pen pokaże im plecy}
            when: {deed: emerald-pen}
            do: [story: emerald-adjourned]
            bot: {worth: 10}
          - id: kind
            label: {en: Take off your shirt, pl: Zdejmij koszulę}
            cost: {wounds: 3}
            do: [story: emerald-adjourned]
          - id: table
            label: {en: Put the table in the harbour, pl: Wrzuć stolik do basenu portowego}
            do:
              - say:
                  en: >-
                    The families cheer. The chairman notes the time, and up the road engines start.
                  pl: >-
                    Rodziny wiwatują. Przewodniczący notuje godzinę, a w głębi lądu ruszają silniki.
              - gain: {xp: 1}
              - disable: emerald-table

  - id: emerald-adjourned
    scene: [embarkation, official, table]
    text:
      en: >-
        The Board looks for a long time at what it is shown. The youngest member asks whether it is
        supposed to be like that, and is told to be quiet. They confer. It appears that the evidence
        is of a very high standard, that there is no form on which to record a favourable result,
        and that one will have to be sent for. Until then, all parties who can be reached are to
        stand down. Squaring his papers, the chairman asks you, not quite casually, whether it is true
        about the lawn.
      pl: >-
        Komisja długo patrzy na to, co jej pokazano. Najmłodszy członek pyta, czy to tak ma
        wyglądać, i słyszy, że ma być cicho. Naradzają się. Okazuje się, że dowody są najwyższej
        próby, że nie istnieje druk na decyzję pozytywną i że trzeba po taki posłać. Do tego czasu
        strony, które da się zawiadomić, mają się wstrzymać. Równając papiery, przewodniczący pyta cię, nie
        całkiem od niechcenia, czy to prawda z tym trawnikiem.
    do: [parry: 1]

  - id: emerald-pardon-read
    scene: [embarkation, dawn, flagellant]
    text:
      en: >-
        You read it from the top of the card table, all four lines. The chairman asks to see the
        seal. He has served the sentence for sixty years in the hope that there was somebody at the
        other end of it, and here is her handwriting. He says something to a runner. Presently the
        ranks by the gate open, and people in quarry dust come through, walking carefully, as if it
        might be taken back.
      pl: >-
        Odczytujesz je ze składanego stolika, wszystkie cztery linijki. Przewodniczący prosi o
        okazanie pieczęci. Od sześćdziesięciu lat odsiaduje wyrok w nadziei, że ktoś jest na jego
        drugim końcu, i oto ma przed sobą jej pismo. Mówi coś do gońca. Po chwili szeregi pod bramą
        się rozstępują i wychodzą z nich ludzie szarzy od pyłu, stąpając ostrożnie, jakby ktoś mógł
        to jeszcze odwołać.
    do:
      - remember: emerald-pardoned
      - when: {at-least: {emerald-gone: 2}}
        then: [{advance: emerald-gone, by: -2}, {advance: emerald-families, by: 2}]
        otherwise: [{advance: emerald-gone, by: -1}, advance: emerald-families]

  - id: emerald-lines-off
    scene: [embarkation, night, fisher]
    text:
      en: >-
        The weed on the piles swings round and points out to sea. "That's it," says the skipper, and
        takes an axe to his own mooring line. The gap is a step, then a jump, then a thing that
        nobody could do. The Wardens come to the very edge and stop, toes in line, as at a wall.
      pl: >-
        Wodorosty na palach obracają się i wskazują otwarte morze. „Koniec” – mówi szyper i
        przerąbuje własną cumę. Do kei jest krok, potem skok, potem już tyle, że nikt by nie dał
        rady. Strażnicy dochodzą do samej krawędzi i stają, równo, jak pod murem.
    do:
      - everyone: [withdraw]
      - {when: {holds: emerald-landed}, then: [story: emerald-casting-off]}
      - {when: {reached: emerald-landed}, then: [story: emerald-gale-night]}
      - {when: {reached: emerald-landed}, then: [story: emerald-landfall], otherwise: [end: emerald-handful]}

  - id: emerald-casting-off
    scene: [deck, dusk, crowd]
    text:
      en: >-
        They have been told one bag each, and have brought one bag each, some of them with legs.
        Everyone stands at the stern to see Australia go, and it takes so long about it that they
        get embarrassed and start on the sandwiches. An hour out, Mrs Delacroix, who has been saying
        since Perth that it is only wind, takes hold of your sleeve and says that it is not wind.
        The skipper says that he has both hands full.
      pl: >-
        Kazano im wziąć po jednej torbie, więc wzięli po jednej, niektóre z nogami. Wszyscy stają na
        rufie, żeby patrzeć, jak znika Australia, a ta tak się z tym grzebie, że robi im się głupio
        i wyjmują kanapki. Po godzinie pani Delacroix, która od Perth powtarza, że to tylko wzdęcie,
        łapie cię za rękaw i mówi, że to nie wzdęcie. Szyper oświadcza, że ma zajęte obie ręce.
    do:
      - remember: emerald-sailed
      - choose:
          - id: deliver
            label:
              en: "Roll up your sleeves: a birth makes one more household"
              pl: "Zakasz rękawy: z porodu będzie o jedną rodzinę więcej"
            bot: {worth: 10}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: >-
                        A girl, furious. She is the first of them who was never sentenced to
                        anything.
                      pl: Dziewczynka, wściekła. Pierwsza z nich, której nigdy na nic nie skazano.
                  - remember: emerald-midwife
                  - advance: emerald-landed
                failure:
                  - say:
                      en: >-
                        The grandmothers move you aside. Mother and son do well, and are going to
                        live with the grandmothers.
                      pl: Babki odsuwają cię na bok. Matka i syn czują się dobrze i zamieszkają u babek.
          - id: heave-to
            label:
              en: "Leave it to the grandmothers, and lash down: 2 more dice in the gale"
              pl: "Zdaj się na babki i mocuj ładunek: 2 kości więcej w sztormie"
            do: [remember: emerald-reefed]
            bot: {worth: 12, when: {reached: emerald-landed}}

  - id: emerald-gale-night
    scene: [high-seas, raft]
    text:
      en: >-
        The first gale of the season has come early, to see who this is. By midnight the boats are
        roped in a string, and you can count their lanterns only from the top of a wave. The last
        one is getting further away. Somebody has to go back along the rope.
      pl: >-
        Pierwszy sztorm sezonu przyszedł wcześniej, zobaczyć, kto to płynie. O północy łodzie idą
        powiązane w sznur, a ich latarnie da się policzyć tylko ze szczytu fali. Ostatnia coraz
        bardziej się oddala. Ktoś musi przejść po linie na sam koniec.
    do:
      - test: survival
        difficulty: 4
        success:
          - say:
              en: You tie it with hands that you can't feel. At dawn, every lantern has a boat under it.
              pl: Wiążesz węzeł rękami, których nie czujesz. O świcie pod każdą latarnią jest łódź.
        failure: [story: emerald-overboard]

  - id: emerald-first-pull
    scene: [coast, dawn, crowd]
    text:
      en: >-
        The Papadakis family is placed along the middle of the surfboat, in order of weight, and
        told that the thing to remember is to enjoy it. The grandmother is given a bailer. Sefa
        plants two flags on the quay, red and yellow, and announces that the ocean between them is
        now patrolled. Then eight oars go in with one sound. The whole port watches them climb the
        first swell and drop out of sight, and come up, and drop, for much longer than it meant to.
      pl: >-
        Rodzinę Papadakisów sadza się wzdłuż środka łodzi, według wagi, z pouczeniem, że
        najważniejsze to dobrze się bawić. Babcia dostaje czerpak. Sefa zatyka na kei dwie
        czerwono-żółte chorągiewki i ogłasza, że ocean pomiędzy nimi jest od teraz strzeżony. Osiem
        wioseł wchodzi w wodę z jednym pluskiem. Wspinają się na pierwszą falę, znikają, wynurzają
        się i znów znikają, a port patrzy o wiele dłużej, niż zamierzał.
    do: [remember: emerald-rowed]

  - id: emerald-launching
    scene: [quay, dawn, road-train]
    text:
      en: >-
        Appendix F runs to one page. The pontoons go under the trailers, the trailers go down the
        boat ramp, and there is a moment, which the manual calls "transition", when two hundred
        people all breathe in. Gloria floats. She floats like a street. The lifesavers take up one
        tow line and hold out the other to you. There will be the sea to fight twice over, and
        everything that these people have will be on the end of it.
      pl: >-
        Załącznik F mieści się na jednej stronie. Pontony idą pod naczepy, naczepy zjeżdżają po
        slipie i następuje chwila, zwana w instrukcji „przejściem”, kiedy dwieście osób naraz
        nabiera powietrza. Gloria pływa. Pływa jak ulica. Ratownicy biorą jeden hol, a drugi podają
        tobie. Z morzem trzeba będzie walczyć za dwóch, a na końcu liny
        zawiśnie wszystko, co ci ludzie mają.
    do:
      - choose:
          - id: tow
            label:
              en: Sail now with every family, into a gale that can take 2 more
              pl: Odbij teraz ze wszystkimi; sztorm może zabrać o 2 rodziny więcej
            do:
              - remember: emerald-towing
              - per: emerald-families
                do: [{advance: emerald-families, by: -1}, advance: emerald-landed]
              - {advance: emerald-gale, by: 2}
              - story: emerald-lines-off
            bot: {worth: 20}
          - id: winch
            label: {en: Winch her back up the ramp, pl: Wciągnij ją z powrotem na slip}
        party: true

  - id: emerald-overboard
    scene: [high-seas, night, flotsam]
    text:
      en: >-
        In the dark you hear them calling to one another by surname, as they did at the water queue,
        and you call back until you have no voice. Most are hauled on to something. At first light
        you count, and count again. A hatch cover with people on it was seen going north, upright
        and in good order, with a shirt for a sail. They may well reach somewhere. It will not be
        where you were taking them.
      pl: >-
        W ciemności słyszysz, jak nawołują się po nazwisku, tak jak w kolejce po wodę, i
        odkrzykujesz, póki starcza głosu. Większość udaje się na coś wciągnąć. O brzasku liczysz,
        potem liczysz znowu. Ktoś widział pokrywę luku z ludźmi, płynącą na północ, równo i w
        porządku, z koszulą zamiast żagla. Całkiem możliwe, że dokądś dotrą. Tyle że nie tam, dokąd
        ich wieziesz.
    do:
      - remember: emerald-swamped
      - per: emerald-gale
        do: [{advance: emerald-landed, by: -1}, advance: emerald-gone]

  - id: emerald-landfall
    scene: [tasmania, child, crowd]
    text:
      en: >-
        Nobody wants to be first. They stand in the shallows with their shoes round their necks,
        looking at the grass as if it might go off. Then a toddler who has never seen any sits down
        in it, screams, thinks again and begins to eat it. That does it. By dusk there are string
        lines everywhere and two separate disputes about a fence. A woman stops you at the water's
        edge and gives you a full bucket. "It just comes down the hill," she says. "Nobody's in
        charge of it."
      pl: >-
        Nikt nie chce być pierwszy. Stoją na płyciźnie z butami na szyjach i patrzą na trawę, jakby
        miała wybuchnąć. Wreszcie jakiś berbeć, który nigdy jej nie widział, siada w niej,
        wrzeszczy, zmienia zdanie i zaczyna ją jeść. To przesądza sprawę. O zmierzchu wszędzie
        ciągną się sznurki i trwają dwa osobne spory o płot. Nad wodą zatrzymuje cię kobieta i
        wręcza pełne wiadro. „To po prostu spływa z góry” – mówi. „Nikt tym nie zarządza”.
    do: [remember: emerald-home]
