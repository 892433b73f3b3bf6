encounter:
  - id: highway-non-stop
    name: {en: Non-Stop, pl: Bez zatrzymania}
    icon: truck
    scene: [highway, road-train]
    when: {terrain: highway}
    text:
      en: >-
        You hear her before you see the road train: a long, hoarse, furious cry, going by at twenty
        kilometres an hour.

        The Papadakis family's starter motor died eleven years ago, and they have not dared to stop
        since. They have buried a grandfather from the tailgate. They grow tomatoes on the roof.
        Eleni was eight when the wheels last stood still, and now she is in trailer three with a
        baby coming feet first, and it has been coming since yesterday.

        Her brother tells you this hanging from the mirror, with his boots a hand above the tar. Her
        father is driving. He looks straight ahead, with the tears running into his collar, and his
        foot goes to the brake and comes away, goes to the brake and comes away. Thirty people live
        on this truck, and it is four hundred kilometres to water.

        Up ahead, the bitumen ends and the corrugations begin.
      pl: >-
        Słychać ją, zanim widać pociąg drogowy: długi, ochrypły, wściekły krzyk, który sunie
        dwadzieścia na godzinę.

        Papadakisom jedenaście lat temu padł rozrusznik i od tamtej pory boją się stanąć. Dziadka
        pochowali z tylnej klapy. Na dachu hodują pomidory. Eleni miała osiem lat, kiedy koła
        ostatni raz stały, a teraz leży w trzeciej naczepie i rodzi. Dziecko idzie nóżkami, od
        wczoraj.

        Opowiada ci to jej brat, uwieszony lusterka, z butami tuż nad asfaltem. Prowadzi ojciec.
        Patrzy prosto przed siebie, łzy ciekną mu za kołnierz, a stopa wędruje do hamulca i wraca,
        do hamulca i wraca. Na tej ciężarówce mieszka trzydzieści osób, a do wody jest czterysta
        kilometrów.

        Przed wami kończy się asfalt i zaczynają wyboje.
    do:
      - choose:
          - id: deliver
            label: {en: Jump across and roll up your sleeves, pl: Przeskocz i zakasz rękawy}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: >-
                        One foot, the other, and a terrible wait. Then a thin cry; and from the cab,
                        for a mile and a half, the horn.
                      pl: >-
                        Jedna nóżka, druga i straszna chwila ciszy. Potem cienki płacz,
                        a z szoferki, przez dwa kilometry, klakson.
                  - gain: {fuel: 2, xp: 1}
                failure:
                  - say:
                      en: >-
                        The first bump throws you out of the side door. Lying in the road, you
                        listen to them draw away, until very faintly there are two voices crying.
                      pl: >-
                        Pierwszy wybój wyrzuca cię bocznymi drzwiami. Leżysz na drodze i słuchasz,
                        jak się oddalają, aż wreszcie, ledwo słyszalnie, płaczą dwa głosy.
                  - wounds: 3
          - id: leads
            label: {en: Promise that you can start them again, pl: "Obiecaj, że odpalisz ich z kabli"}
            when: {carries: [jump-leads, toolbox]}
            do:
              - say:
                  en: >-
                    He looks at you for a long time before he brakes. The boy is born into a silence
                    that none of the children has ever heard. The engine catches at the third try.
                  pl: >-
                    Długo ci się przygląda, zanim zahamuje. Chłopiec rodzi się w ciszy, jakiej żadne
                    z tutejszych dzieci nie słyszało. Silnik łapie za trzecim razem.
              - gain: {fuel: 3}
          - id: ahead
            label: {en: Drive ahead and flatten the bumps, pl: Jedź przodem i ubijaj wyboje}
            do:
              - say:
                  en: >-
                    You drag a gate behind you for nine kilometres. At dusk they pass, and somebody
                    holds a bundle up to the window.
                  pl: >-
                    Przez dziewięć kilometrów wleczesz za sobą bramę. O zmierzchu cię mijają i ktoś
                    podnosi do okna zawiniątko.
              - damage: 1
              - gain: {fuel: 1}
              - rumour: 1

  - id: highway-pub
    name: {en: The Railway Hotel, pl: Hotel Kolejowy}
    icon: beer-stein
    scene: [highway, crowd, hut]
    when: {terrain: highway}
    text:
      en: >-
        A two-storey pub blocks both lanes, on rollers. Chalked on the door:

        BORE DRY. MOVING EAST. STUCK. OPEN AS USUAL.
      pl: >-
        Oba pasy tarasuje piętrowy pub na rolkach. Na drzwiach kredą:

        STUDNIA WYSCHŁA. JEDZIEMY NA WSCHÓD. UTKNĘLIŚMY. CZYNNE JAK ZWYKLE.
    do:
      - choose:
          - id: tow
            label: {en: Hitch on and pull, pl: Podczep się i pociągnij}
            when: {vehicle: heavy}
            do:
              - say:
                  en: It moves. Nobody inside looks up from the darts.
                  pl: Rusza. W środku nikt nie odrywa oczu od rzutek.
              - gain: {water: 2, ammo: 1}
          - id: haul
            label: {en: Take a place on the rope, pl: Stań przy linie}
            cost: {wounds: 2}
            do:
              - say:
                  en: >-
                    Forty regulars and you. Heave. Six feet. Drinks, and the pick of the umbrella
                    stand.
                  pl: >-
                    Czterdziestu stałych gości i ty. Hej, raz! Dwa metry. Kolejka i coś ze stojaka
                    na parasole.
              - draw-gear: 1
              - gain: {water: 1}
          - id: shout
            label: {en: Stand the house a round, pl: Postaw wszystkim}
            cost: {value: 1}
            do:
              - say:
                  en: Forty rounds come back. You remember singing.
                  pl: Wraca czterdzieści kolejek. Pamiętasz jakieś śpiewy.
              - heal: 4
              - rumour: 1
              - end-turn
          - id: round
            label: {en: Go round by the ditch, pl: Objedź rowem}
            do:
              - say:
                  en: Empties. Miles of them.
                  pl: Butelki. Całe kilometry butelek.
              - damage: 1

  - id: highway-fruit-fly
    name: {en: Anything to Declare, pl: Coś do oclenia}
    icon: orange
    scene: [highway, exterminator, roadblock]
    when: {terrain: highway}
    text:
      en: >-
        The man in the border queue has no teeth left, and he is about twenty-five. He shows you a
        lemon seedling in a boot.

        "Sixty of us. The kids' old cuts are opening. They'll search me and they won't search you.
        Three boxes of shells."

        You turn over a leaf. Fruit fly eggs. Past the inspector's gate is an acre of tomatoes, and
        the town that lives on them.

        "I know," he says. "Three boxes."
      pl: >-
        Człowiek z kolejki do granicy nie ma już zębów, a ma ze dwadzieścia pięć lat. Pokazuje ci
        sadzonkę cytryny w bucie.

        „Jest nas sześćdziesięcioro. Dzieciom otwierają się stare blizny. Mnie przeszukają, ciebie
        nie. Trzy paczki naboi”.

        Odwracasz liść. Jaja muszki owocowej. Za szlabanem inspektorki rośnie pole pomidorów, a za
        nim leży miasteczko, które z nich żyje.

        „Wiem” – mówi. „Trzy paczki”.
    do:
      - choose:
          - id: smuggle
            label: {en: Put your hat over it, pl: Nakryj drzewko kapeluszem}
            do:
              - say:
                  en: >-
                    He counts them into your hand, and neither of you looks back at the tomatoes.
                    That night there are maggots in your own food.
                  pl: >-
                    Odlicza ci je do ręki i żadne z was nie ogląda się na pomidory. Wieczorem masz
                    larwy we własnym jedzeniu.
              - gain: {ammo: 3}
              - contamination: 2
          - id: dip
            label: {en: Wash every leaf in disinfectant, pl: Odkaź je listek po listku}
            cost: {meds: 1}
            do:
              - say:
                  en: >-
                    Eleven leaves, both sides. The inspector goes over it with a lens, twice, and
                    then waters it from her own bottle, and fills yours.
                  pl: >-
                    Jedenaście liści, z obu stron. Inspektorka dwa razy ogląda je przez lupę, po
                    czym podlewa sadzonkę z własnej butelki i napełnia twoją.
              - gain: {xp: 1, water: 1}
          - id: declare
            label: {en: Declare it, pl: Zgłoś drzewko}
            do:
              - say:
                  en: >-
                    She burns it, and pays the reward. He says nothing. He waits until you are
                    asleep, and uses a rock.
                  pl: >-
                    Inspektorka pali sadzonkę i wypłaca nagrodę. On nic nie mówi. Czeka, aż
                    zaśniesz, i bierze kamień.
              - gain: {fuel: 2}
              - damage: 2

  - id: highway-pothole
    name: {en: Best in Show, pl: Medalistka}
    icon: hole
    scene: [highway, drover]
    when: {terrain: highway}
    text:
      en: >-
        Nailed to a post:

        AHEAD, DUCHESS. Champion pothole, by Washout out of Frost Heave. Eleven axles last season.
        Off her feed (motorhome stuck in throat). Handy person wanted, halves on salvage. No
        time-wasters. DO NOT FILL.
      pl: >-
        Kartka na słupie:

        PRZED TOBĄ KSIĘŻNA. Dziura medalistka, po Ulewie i Przymrozku. W zeszłym sezonie jedenaście
        osi. Straciła apetyt (kamper w przełyku). Szukam złotej rączki, urobek po połowie. Tylko
        poważne oferty. NIE ZASYPYWAĆ.
    do:
      - choose:
          - id: descend
            label: {en: Climb down and dismantle it, pl: Zejdź i rozbierz kampera}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        Down it goes. "Who's a good girl?" cries the breeder, and throws you a pair
                        of springs.
                      pl: >-
                        Poszło. „Kto jest grzeczną dziewczynką?” – woła hodowca i rzuca ci parę
                        resorów.
                  - repair: 2
                  - gain: {gear: 1}
                failure:
                  - say:
                      en: That bolt held the toilet tank.
                      pl: Ta śruba trzymała zbiornik od toalety.
                  - contamination: 2
          - id: jump
            label: {en: Bet the breeder that you can jump her, pl: "Załóż się z hodowcą, że ją przeskoczysz"}
            when: {vehicle: light, unless: {vehicle: wreck}}
            cost: {fuel: 1}
            do:
              - say:
                  en: Clear, by a whisker. The breeder pays, and covers her with a blanket.
                  pl: Udało się, o włos. Hodowca płaci i okrywa ją derką.
              - gain: {any: 2, xp: 1}
          - id: edge
            label: {en: Creep past on the shoulder, pl: Przemknij poboczem}
            do:
              - say:
                  en: "A second notice, too late: PUPS FOR SALE."
                  pl: "Druga kartka, poniewczasie: SPRZEDAM MŁODE."
              - damage: 1

  - id: highway-drive-in
    name: {en: The Drive-In, pl: Kino samochodowe}
    icon: film-projector
    scene: [scrapyard, night, crowd]
    when: {terrain: highway}
    text:
      en: >-
        Two hundred wrecks face a screen beside the highway, and a family lives in each. They have
        one film, all but the last reel. Every night the nurse runs along the platform, the man in
        the hat turns round, and the screen goes white. There are two schools of thought, with a
        trench between them. It is said that some opal miners in the desert have the ending. The
        projectionist, who is wearing a helmet, asks loudly whether you happen to have seen it.
      pl: >-
        Przy autostradzie dwieście wraków stoi przodem do ekranu, a w każdym mieszka rodzina. Mają
        jeden film, bez ostatniej rolki. Co wieczór pielęgniarka biegnie po peronie, mężczyzna w
        kapeluszu się odwraca i ekran robi się biały. Istnieją dwie szkoły interpretacji,
        przedzielone okopem. Podobno zakończenie mają jacyś kopacze opali na pustyni.
        Kinooperator, który pracuje w hełmie, pyta na cały głos, czy przypadkiem nie wiesz, co
        było dalej.
    do:
      - choose:
          - id: tell
            label: {en: Tell them about the goose, pl: Opowiedz im o gęsi}
            when: {deed: desert-last-reel-watched}
            do:
              - say:
                  en: Both schools were wrong. They sit on the edge of the trench together, saying "of course, the goose", and hand in their arms to you.
                  pl: Obie szkoły się myliły. Siedzą razem na skraju okopu, powtarzają „no jasne, gęś” i zdają ci broń.
              - gain: {ammo: 2, xp: 1}
              - {draw-gear: 1, working: true}
          - id: invent
            label: {en: "Watch it, and make up an ending", pl: Obejrzyj i zmyśl zakończenie}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: You give him a twin, so that both sides can be right. The hat goes round.
                      pl: Dorabiasz mu brata bliźniaka, żeby obie strony miały rację. Widownia robi zrzutkę.
                  - gain: {any: 3}
                failure:
                  - say:
                      en: You say that it was all a dream.
                      pl: Mówisz, że to wszystko był sen.
                  - wounds: 2
                  - damage: 1
              - remember: highway-drive-in-watched
          - id: watch
            label: {en: "Say no, and park at the back", pl: Zaprzecz i stań w ostatnim rzędzie}
            do:
              - say:
                  en: It is rather good. You lie awake all night, wondering what was in the basket.
                  pl: Całkiem niezły. Do rana nie śpisz i myślisz, co było w tym koszyku.
              - heal: 1
              - remember: highway-drive-in-watched
              - end-turn

  - id: highway-double
    name: {en: Appearing Tonight, pl: "Tylko dziś, na żywo"}
    icon: duality-mask
    scene: [roadhouse, dusk, raider]
    when: {terrain: highway}
    text:
      en: >-
        The woman at the truck stop says that you have already eaten. The mechanic says that you
        have already paid. On the wall is a poster with your name on it, and tonight's date.

        The dressing room is a cold store. Someone is sitting with their back to you, in your coat,
        in front of a piece of mirror, saying "No trouble, I was passing" over and over, a little
        more like you each time. Photographs are pinned round the glass. In some of them you are
        asleep.

        "Two years," it says, in your voice, not turning round. "And people like me better. I
        remember their names. I never leave before the funeral." It presses the last inch of your
        scar into place. "You look tired. You could stop, you know. Nobody would have to miss you."

        Through the wall, the crowd has started calling for you.
      pl: >-
        Kobieta w zajeździe mówi, że przecież jesteś już po obiedzie. Mechanik, że rachunek już
        zapłacony. Na ścianie wisi afisz z twoim imieniem i dzisiejszą datą.

        Garderoba mieści się w chłodni. Ktoś siedzi tyłem, w twoim płaszczu, przed odłamkiem lustra,
        i powtarza „Drobiazg, to po drodze”, za każdym razem trochę bardziej jak ty. Wokół lustra
        wiszą zdjęcia. Na niektórych śpisz.

        „Dwa lata” – mówi twoim głosem, nie odwracając się. „I ludzie wolą mnie. Pamiętam ich
        imiona. Nie wyjeżdżam przed pogrzebem”. Dociska ostatni centymetr twojej blizny. „Marnie
        wyglądasz. Możesz już przestać, wiesz? Nikomu nie będzie cię brakować”.

        Za ścianą tłum zaczyna cię wywoływać.
    do:
      - choose:
          - id: contest
            label: {en: "Let the crowd judge, at five bottles each", pl: "Niech osądzi tłum: po pięć butelek"}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: >-
                        It has copied everything but the practice. When you turn round from the last
                        bottle, there is only a coat on the floor, and the takings.
                      pl: >-
                        Podrobiło wszystko prócz wprawy. Kiedy odwracasz się po ostatniej butelce,
                        na podłodze leży tylko płaszcz. I utarg.
                  - gain: {any: 3}
                failure:
                  - say:
                      en: >-
                        It hits all five, and then begs them not to hurt you. They take your things
                        and give them back to it.
                      pl: >-
                        Trafia wszystkie pięć, a potem prosi, żeby nie robić ci krzywdy. Zabierają
                        twoje rzeczy i oddają właścicielowi.
                  - lose: {any: 2}
          - id: fight
            label: {en: Settle it in the dressing room, pl: Załatw to w garderobie}
            do:
              - say:
                  en: >-
                    It gets up just as you would. But the hand is shaking, and there is somebody
                    else in there, who might still be talked to.
                  pl: >-
                    Wstaje dokładnie tak jak ty. Ale ręka mu drży, a pod spodem jest ktoś inny,
                    z kim może da się jeszcze pomówić.
              - fight:
                  type: human
                  figure: raider
                  health: 3
                  attack: melee
                  dice: [green, green, white]
                  rewards: {gear: 1, xp: 1}
                  survives:
                    - lose: {any: 1}
                  parley: 2
                name: {en: "You, but Taller", pl: "Ty, tylko lepiej"}
                icon: domino-mask
          - id: slip
            label: {en: Slip away, pl: Wymknij się}
            do:
              - say:
                  en: >-
                    Twenty kilometres on, you find your pack has been gone through, and repacked the
                    way that you like it.
                  pl: >-
                    Dwadzieścia kilometrów dalej odkrywasz, że ktoś przejrzał twój plecak i spakował
                    go z powrotem tak, jak lubisz.
              - lose: {any: 1}

deed:
  - id: highway-drive-in-watched
    name: {en: you have seen how the film begins, pl: znasz początek filmu}
    scope: knight
