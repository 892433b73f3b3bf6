adventure:
  - id: waltzing-matilda
    name: {en: Waltzing Matilda, pl: Waltzing Matilda}
    printed: true
    icon: knapsack
    scene: [billabong, dusk, singer]
    open: true
    minutes: 60
    rounds: [12, 10]
    premise:
      en: >-
        Nobody needs saving. Roll your swag, gather yarns by land and sea, and bring them to the
        billabong. Then get a whole crowd singing them, whatever the squatter has to say about it.
      pl: >-
        Nikogo nie trzeba ratować. Zwiń tobołek, zbieraj historie na lądzie i morzu i znoś je nad
        starorzecze. A potem spraw, by zaśpiewał je cały tłum, choćby dziedzic miał na ten temat
        inne zdanie.
    start: sydney
    landmarks:
      k5: {en: Winton, pl: Winton, pl-to: do Winton, pl-at: w Winton}
      k7: {en: Birdsville, pl: Birdsville, pl-to: do Birdsville, pl-at: w Birdsville}
      i8: {en: Coober Pedy, pl: Coober Pedy, pl-to: do Coober Pedy, pl-at: w Coober Pedy}
      l8: {en: Dagworth, pl: Dagworth, pl-to: do Dagworth, pl-at: w Dagworth}
    options:
      - id: length
        name: {en: Length, pl: Długość}
        values:
          - id: ballad
            name: {en: A ballad, pl: Ballada}
            text:
              en: >-
                Time for two trips to the billabong. It takes 1 more verse than a ditty, plus 9 a
                knight.
              pl: >-
                Czasu starczy na dwa powroty nad starorzecze. Trzeba o 1 zwrotkę więcej niż w
                przyśpiewce, plus 9 na rycerza.
            do:
              - {raise-goal: matilda-verses, by: 1}
              - {for-each: knight, do: [{raise-goal: matilda-verses, by: 9}]}
          - id: ditty
            name: {en: A ditty, pl: Przyśpiewka}
            text: {en: "One loop, well planned.", pl: Jedna dobrze obmyślona pętla.}
            rounds: [8, 6, 6, 6]
            minutes: 40
          - id: epic
            name: {en: An epic, pl: Epopeja}
            text:
              en: >-
                Most of the goals, and most of the map. The song is longer than a ditty by 5 verses,
                and 17 for each knight.
              pl: >-
                Większość celów i większość mapy. Pieśń jest dłuższa od przyśpiewki o 5 zwrotek i
                jeszcze o 17 na rycerza.
            rounds: [18, 15, 15, 14]
            minutes: 85
            feels: easier
            do:
              - {raise-goal: matilda-verses, by: 5}
              - {for-each: knight, do: [{raise-goal: matilda-verses, by: 17}]}
      - id: goals
        name: {en: Goals, pl: Cele}
        values:
          - id: mixed
            name: {en: Dust and salt, pl: Kurz i sól}
            text:
              en: >-
                Draft a land goal and a sea goal, each from a pair. One more of each is dealt
                unseen.
              pl: Wybierasz cel lądowy i morski, każdy z pary. Po jednym dochodzi w ciemno.
            do:
              - {deal: matilda-land, offer: 2}
              - {deal: matilda-sea, offer: 2}
              - deal: matilda-land
              - deal: matilda-sea
          - id: blue-water
            name: {en: Blue water, pl: Pełne morze}
            text:
              en: Draft three sea goals, each from three. They pay more, and the ships will suffer.
              pl: >-
                Wybierasz trzy cele morskie, każdy z trzech. Dają więcej, ale ucierpią na tym
                statki.
            do:
              - {deal: matilda-sea, offer: 3}
              - {deal: matilda-sea, offer: 3}
              - {deal: matilda-sea, offer: 3}
          - id: pot-luck
            name: {en: Pot luck, pl: Co los da}
            feels: easier
            text:
              en: Six goals are dealt unseen. Find the thread that joins them.
              pl: Sześć celów w ciemno. Znajdź nić, która je łączy.
            do:
              - deal: matilda-land
              - deal: matilda-sea
              - deal: matilda-land
              - deal: matilda-sea
              - deal: matilda-land
              - deal: matilda-sea
      - id: law
        name: {en: The law, pl: Prawo}
        values:
          - id: wanted
            name: {en: Wanted, pl: List gończy}
            text:
              en: >-
                A trooper rides out at 4, 7 and 10 yarns in one swag. Boiling 4 at once adds 1
                verse, and boiling 7 adds 3.
              pl: >-
                Po czwartej, siódmej i dziesiątej historii w jednym tobołku rusza następny konny. Za
                4 przyniesione naraz dostajesz 1 dodatkową zwrotkę, a za 7 trzy.
          - id: sundowner
            name: {en: Sundowner, pl: Święty spokój}
            text:
              en: No troopers, and no extra verses for a fat swag. Only the route matters.
              pl: Bez konnych i bez dodatkowych zwrotek za pękaty tobołek. Liczy się tylko trasa.
          - id: bushranger
            name: {en: Bushranger, pl: Banita}
            text:
              en: >-
                All three ride for a single yarn, but every boiling earns 1 more verse, besides
                those for a fat swag.
              pl: >-
                Cała trójka rusza już po jedną historię, ale każda herbata daje o 1 zwrotkę więcej,
                oprócz tych za pękaty tobołek.
    setup:
      - {when: {difficulty: very-easy}, then: [gain-time: 2]}
      - {when: {difficulty: easy}, then: [gain-time: 1]}
      - {when: {difficulty: hard}, then: [{raise-goal: matilda-verses, by: 2}]}
      - {when: {difficulty: very-hard}, then: [lose-time: 1, {raise-goal: matilda-verses, by: 2}]}
      - {put-figure: matilda-billabong, on: {space: [k11, k13, m10, i11, m6, k3, h3, c9]}}
      - {put-figure: matilda-squatter, on: {space: l8}}
      - everyone: [go-to: {figure: matilda-billabong}]
      - deal: matilda-dares
      - {when: {knights: 2}, then: [deal: matilda-land]}
      - {when: {knights: 3}, then: [deal: matilda-sea]}
      - {when: {knights: 4}, then: [deal: matilda-sea]}
    revisions:
      - - {when: {task: matilda-mail}, then: [{put-figure: matilda-homestead, on: {space: k7}}]}
        - {when: {task: matilda-ice}, then: [{put-figure: matilda-diggings, on: {space: i8}}]}
        - {when: {task: matilda-opal}, then: [{put-figure: matilda-shaft, on: {space: k9}}]}
        - {when: {task: matilda-snow}, then: [{put-figure: matilda-summit, on: {space: m11}}]}
        - {when: {task: matilda-pianola}, then: [{put-figure: matilda-saloon, on: {space: k5}}]}
        - {when: {task: matilda-apple}, then: [{put-figure: matilda-school, on: {space: sydney}}]}
        - {when: {task: matilda-pearl}, then: [{put-figure: matilda-bed, on: {space: new-guinea}}]}
        - {when: {task: matilda-meddle}, then: [{put-figure: matilda-feud, on: {space: tasmania}}]}
        - when: {task: matilda-bride}
          then: [{put-figure: matilda-jetty, on: {space: new-zealand}}]
        - when: {task: matilda-stars}
          then: [{put-figure: matilda-lighthouse, on: {space: new-zealand}}]
        - {when: {task: matilda-duck}, then: [{put-figure: matilda-beach, on: {space: project-x}}]}
        - when: {option: "length:ditty", unless: {difficulty: [hard, very-hard]}}
          then:
            - {raise-goal: matilda-verses, by: -5}
            - {when: {knights: 2}, then: [{raise-goal: matilda-verses, by: 1}]}
            - {when: {knights: 3}, then: [{raise-goal: matilda-verses, by: -5}]}
            - {when: {knights: 4}, then: [{raise-goal: matilda-verses, by: -8}]}
        - {for-each: knight, do: [{raise-goal: matilda-voices, by: -6}]}
        - say:
            en: >-
              Christina has had posters made. After the last round comes a concert, of 3 more, where
              the song must be finished and the crowd got to sing it. Your goals are marked on the
              map.
            pl: >-
              Christina kazała zrobić afisze. Gdy skończy się czas, odbędzie się koncert: jeszcze 3
              rundy, w których trzeba dokończyć pieśń i porwać tłum do śpiewu. Cele są zaznaczone na
              mapie.
    opening: matilda-opening
    on-encounter:
      - {when: {at: sea}, then: [story: matilda-deckhand], otherwise: [story: matilda-swaggie]}
    tracks:
      - matilda-verses
      - matilda-voices
      - matilda-swag
      - matilda-pubs
      - matilda-ears
      - matilda-shores
      - matilda-mailbag
      - matilda-ice-block
      - matilda-pippin
      - matilda-message
      - matilda-groom
    rules:
      - en: >-
          The goals belong to everyone, and are dealt to different places in each game. Whoever
          meets one puts its yarns in their swag. A sea goal then follows a land goal, a land goal a
          sea goal, and a dare a dare. Each destination story that you claim is 2 yarns too.
        pl: >-
          Cele są wspólne i w każdej grze trafiają w inne miejsca. Kto któryś wykona, chowa jego
          historie do tobołka. Po celu lądowym dochodzi wtedy morski, po morskim lądowy, a po
          wyzwaniu wyzwanie. Każda twoja akcja destynacji to też 2 historie.
      - en: >-
          Boil the billy at the billabong, and each yarn becomes a verse. Unless you play Sundowner,
          a swag of 4 earns 1 verse more, and a swag of 7 earns 3 more. With another knight there to
          contradict you, you earn 1 more. From a city you can post yarns to a partner.
        pl: >-
          Zaparz herbatę nad starorzeczem, a każda historia stanie się zwrotką. Poza wariantem
          Święty spokój tobołek z 4 historiami daje 1 zwrotkę więcej, a z 7 aż 3. Jeśli jest przy
          tym drugi rycerz, który ci zaprzecza, dochodzi jeszcze 1. Z miasta możesz wysłać historie
          komuś z drużyny.
      - en: >-
          A fat swag is noticed. At 4, 7 and 10 yarns another trooper sets out (for a Bushranger all
          three at 1, and for a Sundowner none). At each round's end they ride for the fattest swag.
          One crosses country, one keeps to the highway, and one has a boat.
        pl: >-
          Pękaty tobołek rzuca się w oczy. Przy 4, 7 i 10 historiach rusza kolejny konny (w
          wariancie Banita cała trójka przy 1, a w wariancie Święty spokój żaden). Na koniec każdej
          rundy wszyscy jadą po najgrubszy tobołek. Jeden na przełaj, drugi autostradą, trzeci ma
          łódź.
      - en: >-
          If a trooper ends on your space while you carry yarns, you must pay, fight, take to the
          water or give up 2 of them. When no swag is worth the ride, the troopers go home.
        pl: >-
          Jeśli konny stanie na twoim polu, gdy niesiesz historie, musisz zapłacić, walczyć, skoczyć
          do wody albo oddać 2 z nich. Gdy żaden tobołek nie jest wart fatygi, konni wracają do
          domu.
      - en: >-
          The squatter rides 1 hex a round towards the billabong. When he gets there he fences it,
          and you must find the next one. Stand on his hex and you can send him home.
        pl: >-
          Dziedzic co rundę zbliża się o 1 pole do starorzecza. Gdy dojedzie, grodzi je i trzeba
          szukać następnego. Stojąc na jego polu, możesz odprawić go do domu.
      - en: >-
          The concert follows the last round, lasts 3 more, and fetches the knights from wherever
          they are. To win, have all the Verses and enough Voices at once. Missing verses can be
          made up there, and yarns boiled, but each takes actions that you need for the crowd.
        pl: >-
          Po ostatniej rundzie zaczyna się koncert, który trwa jeszcze 3 i ściąga rycerzy,
          gdziekolwiek są. Aby wygrać, trzeba mieć naraz komplet Zwrotek i dość Głosów. Brakujące
          zwrotki można tam zmyślić, a historie zaparzyć, ale kosztuje to akcje potrzebne do
          rozruszania tłumu.
    acts:
      - name: {en: On the Track, pl: Na szlaku}
      - {name: {en: The Concert, pl: Koncert}, when: {deed: matilda-concert-on}}
    objectives:
      - when: {deed: matilda-concert-on, reached: matilda-verses}
        text:
          en: The song is whole. Keep it so, and get the crowd singing before dawn.
          pl: Pieśń jest cała. Pilnuj jej, a tłum niech zaśpiewa, zanim wzejdzie słońce.
      - when: {deed: matilda-concert-on}
        text:
          en: Finish the song, and get the crowd singing before dawn.
          pl: Dokończ pieśń i porwij tłum do śpiewu przed świtem.
      - when: {at-least: {matilda-swag: 3}, time-left: 2}
        text:
          en: The concert is near. Get your swag to the billabong and boil the billy.
          pl: Koncert tuż-tuż. Zanieś tobołek nad starorzecze i zaparz herbatę.
        places: {figure: matilda-billabong}
        bot: {worth: 20, together: true}
      - when: {at-least: {matilda-swag: 7}}
        text:
          en: Your swag is bursting. Get it to the billabong.
          pl: Tobołek pęka w szwach. Nieś go nad starorzecze.
        places: {figure: matilda-billabong}
        bot: {worth: 19, together: true}
      - when: {at-least: {matilda-swag: 4}, option: "law:sundowner"}
        text:
          en: Your swag is heavy. Boil the billy when your way passes the billabong.
          pl: Tobołek ciąży. Zaparz herbatę, gdy starorzecze będzie po drodze.
        places: {figure: matilda-billabong}
        bot: {worth: 3, together: true}
      - when: {at-least: {matilda-swag: 4}}
        text:
          en: Your swag is heavy. Boil the billy at the billabong, or risk it for 7.
          pl: Tobołek ciąży. Zaparz herbatę nad starorzeczem albo ryzykuj do 7.
        places: {figure: matilda-billabong}
        bot: {worth: 3, together: true}
      - when: {holds: matilda-swag}
        text:
          en: Fatten your swag with another goal, or turn it into verses at the billabong.
          pl: Dołóż do tobołka kolejny cel albo zamień go na zwrotki nad starorzeczem.
        places: {figure: matilda-billabong}
        bot: {worth: 2, together: true}
      - text:
          en: Meet any goal to put yarns in your swag.
          pl: Wykonaj dowolny cel, by włożyć historie do tobołka.
      - side: true
        when: {unless: {deed: matilda-concert-on}}
        text:
          en: Sail to a new destination, and claim its story (2 yarns).
          pl: Popłyń na nieznany ci brzeg i przeżyj jego opowieść (2 historie).
        places: {at: destination, unless: {holds: matilda-landed}}
        bot: {worth: 18}
    panels:
      - name: {en: For the concert, pl: Na koncert}
        when: {unless: {deed: matilda-concert-on}}
        rows:
          - name: {en: An animal, pl: Zwierzę}
            icon: sheep
            text:
              en: To set on the police. Try the jumbuck, the drover or the duck.
              pl: Do szczucia policji. Szukaj przy jarce, poganiaczce albo kaczce.
            done: {deed: matilda-beast}
          - name: {en: A band, pl: Kapela}
            icon: drum
            text:
              en: To dance to. Try the boxing tent, the wedding or either piano.
              pl: Do tańca. Szukaj u bokserów, na weselu, przy pianoli albo fortepianie.
            done: {deed: matilda-band}
          - name: {en: A bar, pl: Bar}
            icon: beer-stein
            text:
              en: To loosen throats. Try the ice, the apple or the cricket.
              pl: Do przepłukania gardeł. Szukaj przy lodzie, jabłku albo krykiecie.
            done: {deed: matilda-bar}
    actions:
      - id: boil
        label: {en: Boil the billy, pl: Zaparz herbatę}
        text:
          en: Your yarns become verses. You also gain 2 water and heal 2 wounds.
          pl: Twoje historie stają się zwrotkami. Leczysz 2 rany i bierzesz 2 wody.
        icon: cooking-pot
        when: {figure: matilda-billabong}
        needs: {holds: matilda-swag}
        bot: {worth: 20}
        do:
          - gain: {water: 2}
          - heal: 2
          - when: {unless: {option: "law:sundowner"}}
            then:
              - {when: {at-least: {matilda-swag: 4}}, then: [advance: matilda-verses]}
              - when: {at-least: {matilda-swag: 7}}
                then: [remember: matilda-whopper, {advance: matilda-verses, by: 2}]
          - {when: {option: "law:bushranger"}, then: [advance: matilda-verses]}
          - {when: {company: true}, then: [advance: matilda-verses]}
          - {per: matilda-swag, do: [advance: matilda-verses]}
          - {advance: matilda-swag, by: -99}
          - when: {reached: matilda-verses, unless: {either: [deed: matilda-whole, time-left: 1]}}
            then: [story: matilda-whole-song]
      - id: face-squatter
        label: {en: Have a word with the squatter, pl: Rozmów się z dziedzicem}
        icon: top-hat
        when: {figure: matilda-squatter, unless: {space: l8}}
        do: [story: matilda-sir]
        bot: {worth: 3}
      - id: post-yarns
        label: {en: Post 3 yarns to a partner, pl: Wyślij 3 historie komuś z drużyny}
        text:
          en: >-
            Your swag loses 3, and theirs gains 3. The post reaches nobody who has sailed this
            round.
          pl: >-
            Z twojego tobołka ubywa 3, a w tamtym przybywa 3. Poczta nie dociera do nikogo, kto w
            tej rundzie płynął.
        icon: post-stamp
        when: {at: city, knights: 2, at-least: {matilda-swag: 3}}
        cost: {value: 1}
        free: true
        bot:
          worth: 6
          when: {time-left: 2, unless: {near: matilda-billabong}, anyone: {near: matilda-billabong}}
        do:
          - another: [{advance: matilda-swag, by: 3}, remember: matilda-posted]
          - when: {deed: matilda-posted}
            then: [forget: matilda-posted, {advance: matilda-swag, by: -3}]
    abilities:
      - perk: lawless-roads
      - on: round-end
        when: {unless: {either: [deed: matilda-concert-on, time-left: 1]}}
        do:
          - {move-figure: matilda-squatter, towards: {figure: matilda-billabong}}
          - when: {figure-at: {matilda-squatter: {figure: matilda-billabong}}}
            then:
              - {when: {unless: {deed: matilda-fenced}}, then: [story: matilda-wire]}
              - put-figure: matilda-billabong
                on: {space: [i11, k11, k13, m10, m6, k5, h7, i4], unless: {near: matilda-squatter}}
              - {put-figure: matilda-squatter, on: {space: l8}}
      - on: round-end
        when: {unless: {either: [option: "law:sundowner", deed: matilda-concert-on, time-left: 1]}}
        do:
          - remove-figure: matilda-tracks
          - everyone:
              - when: {holds: matilda-swag, at: land, unless: {trails: matilda-swag}}
                then:
                  - when: {either: [at-least: {matilda-swag: 4}, option: "law:bushranger"]}
                    then: [put-figure: matilda-tracks]
          - when:
              anyone:
                either:
                  - at-least: {matilda-swag: 4}
                  - {holds: matilda-swag, option: "law:bushranger"}
            then:
              - when: {figure-at: {matilda-one: {at: land}}}
                then: [{move-figure: matilda-one, steps: 3, towards: {figure: matilda-tracks}}]
                otherwise: [{put-figure: matilda-one, on: {figure: matilda-squatter}}]
            otherwise: [remove-figure: matilda-one]
          - when:
              anyone:
                either:
                  - at-least: {matilda-swag: 7}
                  - {holds: matilda-swag, option: "law:bushranger"}
            then:
              - when: {figure-at: {matilda-two: {at: land}}}
                then: [{move-figure: matilda-two, steps: 5, towards: {figure: matilda-tracks}}]
                otherwise:
                  - put-figure: matilda-two
                    on: {space: [adelaide, melbourne, sydney], unless: {figure: matilda-tracks}}
            otherwise: [remove-figure: matilda-two]
          - when:
              anyone:
                either:
                  - at-least: {matilda-swag: 10}
                  - {holds: matilda-swag, option: "law:bushranger"}
            then:
              - when: {figure-at: {matilda-three: {at: land}}}
                then: [{move-figure: matilda-three, towards: {figure: matilda-tracks}}]
                otherwise:
                  - put-figure: matilda-three
                    on: {space: [melbourne, sydney], unless: {figure: matilda-tracks}}
            otherwise: [remove-figure: matilda-three]
          - everyone:
              - when: {holds: matilda-swag, figure: [matilda-one, matilda-two, matilda-three]}
                then: [story: matilda-bailed-up]
      - {on: turn-start, when: {at: destination}, do: [advance: matilda-landed]}
      - {on: claim, do: [{advance: matilda-swag, by: 2, because: matilda-worth-telling}]}
      - on: round-start
        when:
          unless:
            either:
              - deed: matilda-concert-on
              - task:
                  - matilda-jumbuck
                  - matilda-razorback
                  - matilda-mail
                  - matilda-ice
                  - matilda-opal
                  - matilda-snow
                  - matilda-tent
                  - matilda-rim
                  - matilda-drover
                  - matilda-pianola
                  - matilda-apple
                  - matilda-old-tom
                  - matilda-pearl
                  - matilda-meddle
                  - matilda-stamps
                  - matilda-bride
                  - matilda-stars
                  - matilda-duck
                  - matilda-strings
                  - matilda-eleven
        do: [deal: matilda-land, deal: matilda-sea]
      - on: round-end
        when: {time-left: 1}
        do:
          - when: {deed: matilda-concert-on}
            then: [{when: {reached: matilda-verses}, then: [end: matilda-moved-on]}]
            otherwise:
              - remember: matilda-concert-on
              - gain-time: 3
              - remove-figure: matilda-one
              - remove-figure: matilda-two
              - remove-figure: matilda-three
              - remove-figure: matilda-tracks
              - story: matilda-concert-night
              - go-to: {figure: matilda-billabong}
              - everyone: [enter: matilda-concert]
    goals:
      - when:
          reached: matilda-verses
          deed: matilda-concert-on
          anyone: {deed: matilda-ghost, reached: matilda-voices}
        ending: matilda-haunting
      - when: {reached: matilda-verses, deed: matilda-concert-on, anyone: {reached: matilda-voices}}
        ending: matilda-sung
    out-of-time: matilda-hummed
    wiped-out: matilda-ripples
    fates:
      - when: {knight: eliminated}
        text:
          en: >-
            Drovers camped by the water say that they hear you some nights, asking if anyone has a
            spare tyre.
          pl: >-
            Poganiacze obozujący nad wodą twierdzą, że czasem cię słychać. Pytasz, czy ktoś nie ma
            zapasowej opony.
      - when: {deed: matilda-ghost}
        text:
          en: >-
            Being officially drowned turns out to suit you. You owe nothing, and attend your own
            memorial every year for the sandwiches.
          pl: >-
            Urzędowe utonięcie bardzo ci służy. Nie masz długów, a co roku wpadasz na własne
            wypominki, bo dają kanapki.
      - when: {at-least: {matilda-swag: 3}, unless: {reached: matilda-verses}}
        text:
          en: >-
            Your best stories never got to the fire. You tell them to a horse, which has heard
            better.
          pl: >-
            Twoje najlepsze historie nie dotarły do ogniska. Opowiadasz je koniowi, który słyszał
            lepsze.
      - when: {deed: matilda-whopper}
        text:
          en: >-
            You once talked from dusk until the billy boiled dry, and every word was true. Nobody
            has believed you since.
          pl: >-
            Zdarzyło ci się gadać od zmierzchu, aż wygotował się kociołek, i wszystko było prawdą.
            Od tamtej pory nikt ci nie wierzy.
      - when: {deed: matilda-brawler}
        text:
          en: >-
            There is a poster of you in every police hut east of the desert. You go round correcting
            the nose.
          pl: >-
            Na każdym posterunku na wschód od pustyni wisi twoja podobizna. Jeździsz i poprawiasz
            nos.
      - when: {deed: matilda-guest}
        text:
          en: >-
            The squatter leaves you his hat in his will, with a note to say that you are still
            trespassing.
          pl: >-
            Dziedzic zapisuje ci w testamencie kapelusz, z dopiskiem, że nadal przebywasz na jego
            terenie bezprawnie.
      - when: {completed: [matilda-stars, matilda-eleven], unless: {reached: matilda-voices}}
        text:
          en: >-
            You go overseas until it blows over. You mean to catch the next boat back, and go on
            meaning it for thirty happy years.
          pl: >-
            Wyjeżdżasz za morze, aż sprawa przycichnie. Zamierzasz wrócić najbliższą łodzią i
            zamierzasz tak przez trzydzieści szczęśliwych lat.
      - when: {ending: [matilda-sung, matilda-haunting]}
        text:
          en: >-
            A man in a pub sings you the whole thing and explains what it really means. You buy him
            a drink.
          pl: >-
            Jakiś człowiek w pubie odśpiewuje ci całość i tłumaczy, o czym to naprawdę jest.
            Stawiasz mu kolejkę.
      - when: {knight: wounded}
        text:
          en: >-
            You lie up for a week under a coolibah, and it is only the ants that get you moving
            again.
          pl: >-
            Przez tydzień dochodzisz do siebie pod eukaliptusem i dopiero mrówki stawiają cię na
            nogi.
      - text:
          en: >-
            In the morning you roll the blanket, kick sand on the fire and toss a coin at the
            crossroads. It lands in a bush. You go that way.
          pl: >-
            Rano zwijasz koc, zasypujesz ogień i rzucasz monetą na rozstaju. Wpada w krzaki. Idziesz
            w tamtą stronę.
