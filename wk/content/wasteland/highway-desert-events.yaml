wasteland:
  - id: sleepwalkers
    name: {en: Sleepwalkers, pl: Lunatycy}
    icon: night-sleep
    scene: [night, crowd]
    printed: true
    deck: highway-desert
    event:
      - choose:
          - id: wake
            label: {en: Wake one gently, pl: Delikatnie obudź jednego}
            do:
              - test: aid
                difficulty: 2
                success: [gain: {meds: 1, gear: 1, xp: 1}]
                failure: [wounds: 3]
          - id: follow
            label: {en: Go where they are going, pl: "Jedź tam, dokąd idą"}
            do: [heal: 2, stray: 1]
    flavour:
      en: Two hundred people in pyjamas cross the plain in step. They look better rested than you.
      pl: Dwieście osób w piżamach idzie równym krokiem przez równinę. Wyglądają na wyspane, czego nie da się powiedzieć o tobie.
  - id: bottlers
    name: {en: Bottlers, pl: Rozlewacze}
    icon: bottle-cap
    scene: [trader, water-tank]
    printed: true
    needs-water: true
    deck: highway-desert
    event:
      - choose:
          - id: buy
            label: {en: Buy the sealed ones, pl: Kup te z kapslem}
            cost: {value: 1}
            do: [gain: {water: 3}]
          - id: sell
            label: {en: Sell them yours, pl: Sprzedaj im swoją}
            cost: {water: 2}
            do: [gain: {fuel: 2, meds: 1}]
          - id: sample
            label: {en: Accept the free sample, pl: Przyjmij darmową próbkę}
            do: [gain: {water: 2}, radiation: 1]
    flavour:
      en: The label shows a glacier. The hose goes round behind the truck.
      pl: Na etykiecie jest lodowiec. Wąż znika gdzieś za ciężarówką.
  - id: ruins
    name: {en: Ruins, pl: Ruiny}
    icon: damaged-house
    scene: [ruins]
    printed: true
    deck: highway-desert
    harder-in: desert
    event:
      - place-marker: ruins
      - choose:
          - id: drag
            label: {en: Drag a roof off with your vehicle, pl: Zerwij wozem jeden z dachów}
            cost: {damage: 1}
            do: [draw-gear: 1]
          - id: chimney
            label: {en: Go down a chimney, pl: Zejdź przez komin}
            do:
              - test: survival
                difficulty: 2
                success: [gain: {xp: 1}, explore: 2]
                failure: [wounds: 2]
    flavour:
      en: The wind has dug up a town. That creaking under your wheels is the roof of the town hall.
      pl: Wiatr odkopał miasteczko. To, co skrzypi pod kołami, jest dachem ratusza.
  - id: forgotten-outpost
    name: {en: Forgotten Outpost, pl: Zapomniany przyczółek}
    icon: bunker
    scene: [sentry, bunker]
    printed: true
    copies: 2
    deck: highway-desert
    harder-in: desert
    event:
      - choose:
          - id: shoot
            label: {en: Shoot out the sentry gun, pl: Odstrzel działko wartownicze}
            cost: {ammo: 1}
            do: [place-marker: forgotten-outpost, gain: {xp: 1}]
          - id: disarm
            label: {en: Crawl to its fuse box, pl: Doczołgaj się do bezpieczników}
            do:
              - test: tech
                difficulty: 2
                success: [place-marker: forgotten-outpost, gain: {ammo: 1, gear: 1}]
                failure: [wounds: 2]
          - id: back
            label: {en: Reverse out of range, pl: Wycofaj się poza zasięg}
            do: [damage: 1]
    flavour:
      en: Ordered to hold until relieved. Only the gun over the gate is still obeying.
      pl: Rozkaz brzmiał „trzymać do odwołania”. Wykonuje go już tylko działko nad bramą.
  - id: boat-ramp
    name: {en: Boat Ramp, pl: Stara pochylnia}
    icon: wooden-pier
    scene: [wreck, signpost]
    copies: 2
    deck: highway-desert
    event:
      - when: {at: coast, unless: {marker: port}}
        then:
          - choose:
              - id: tow
                label: {en: Tow the wrecks off it, pl: Ściągnij z niej wraki}
                cost: {fuel: 1}
                do: [place-marker: port, gain: {xp: 1}]
              - id: dig
                label: {en: Clear it by hand, pl: Oczyść ją gołymi rękami}
                do: [contamination: 1, place-marker: port]
        otherwise:
          - choose:
              - id: lockers
                label: {en: Force the lockers, pl: Wyłam schowki}
                cost: {wounds: 1}
                do: [{draw-gear: 1, aquatic: true}]
              - id: siphon
                label: {en: Siphon the outboards, pl: Spuść paliwo z silników}
                do:
                  - test: tech
                    difficulty: 2
                    success: [gain: {fuel: 2, xp: 1}]
                    failure: [contamination: 1]
    flavour:
      en: Forty trailers queue for it, outboards and all. Whether there is water at the bottom varies.
      pl: W kolejce stoi czterdzieści przyczep z motorówkami. Z wodą na dole bywa różnie.
  - id: roadhouse
    name: {en: Roadhouse, pl: Zajazd}
    icon: gas-pump
    scene: [roadhouse]
    deck: highway-desert
    event:
      - choose:
          - id: room
            label: {en: Take a room and a bay, pl: Weź pokój i kanał w warsztacie}
            cost: {value: 2}
            do: [heal: 2, repair: 2, rumour: 1]
          - id: shop
            label: {en: See what is under the counter, pl: Zajrzyj pod ladę}
            do: [barter: 2]
          - id: pie
            label: {en: Eat the pie, pl: Zjedz pasztecik}
            do:
              - roll:
                  - {up-to: 3, do: [contamination: 2]}
                  - {up-to: 8, do: [heal: 3]}
    flavour:
      en: Last fuel for 900 km. The pie in the warmer predates the management.
      pl: Następna stacja za 900 km. Pasztecik w podgrzewaczu pamięta poprzednich właścicieli.
  - id: bulldust
    name: {en: Bulldust, pl: Sypki pył}
    icon: quicksand
    scene: [dust, wreck]
    deck: highway-desert
    harder-in: desert
    event:
      - choose:
          - id: floor
            label: {en: Put your foot down, pl: Gaz do dechy}
            cost: {fuel: 1}
            do: [shift: 1]
          - id: dig
            label: {en: Sink and start digging, pl: Ugrzęźnij i kop}
            do:
              - test: survival
                difficulty: 2
                success: [gain: {gear: 1, xp: 1}]
                failure:
                  - when: {vehicle: heavy}
                    then: [damage: 3]
                    otherwise: [damage: 2]
    flavour:
      en: It looks like road and pours like flour. That aerial belongs to the last one through.
      pl: Wygląda jak droga, sypie się jak mąka. Ta antenka obok należy do poprzednika.
  - id: dust-storm
    name: {en: Dust Storm, pl: Burza pyłowa}
    icon: dust-cloud
    scene: [dust]
    deck: highway-desert
    harder-in: desert
    event:
      - choose:
          - id: run
            label: {en: Run before it, pl: Uciekaj z wiatrem}
            do:
              - test: survival
                difficulty: 2
                success: [gain: {xp: 1}, shift: 2]
                failure: [stray: 2, damage: 1]
          - id: sit
            label: {en: Sit tight and see what blows in, pl: "Przeczekaj i zobacz, co przywieje"}
            do: [break-gear: 1, draw-gear: 1]
    flavour:
      en: Half of South Australia is on its way to New Zealand, and you are on the route.
      pl: Pół Australii Południowej wybiera się do Nowej Zelandii. Stoisz na trasie.
  - id: jackknifed-tanker
    name: {en: Jackknifed Tanker, pl: Przewrócona cysterna}
    icon: barrel-leak
    scene: [glare, vehicle-prime-mover]
    deck: highway-desert
    harder-in: highway
    event:
      - choose:
          - id: valve
            label: {en: Ease the valve open, pl: Ostrożnie odkręć zawór}
            do:
              - test: tech
                difficulty: 2
                success: [gain: {fuel: 3, xp: 1}]
                failure: [wounds: 2, damage: 1]
          - id: mop
            label: {en: Mop up the puddle, pl: Zbierz szmatą kałużę}
            do: [gain: {fuel: 1}, contamination: 1]
    flavour:
      en: It has swollen in the sun, and it ticks.
      pl: Spuchła na słońcu i cicho tyka.
  - id: hitchhiker
    name: {en: Hitchhiker, pl: Autostopowiczka}
    icon: bindle
    scene: [traveller]
    deck: highway-desert
    event:
      - choose:
          - id: lift
            label: {en: Give her a lift, pl: Podwieź ją}
            do:
              - roll:
                  - {up-to: 2, do: [lose-gear: 1]}
                  - {up-to: 5, do: [mend-gear: 1, repair: 1]}
                  - {up-to: 8, do: [gain: {xp: 1}]}
          - id: drink
            label: {en: Pay her for directions, pl: Zapłać jej za wskazanie skrótu}
            cost: {any: 1}
            do: [rumour: 1, shift: 1]
          - id: pass
            label: {en: Keep your eyes on the road, pl: Patrz przed siebie}
            do: [damage: 1]
    flavour:
      en: One hand has the thumb out. The other has a brick.
      pl: Jedną ręką łapie okazję, w drugiej waży cegłę.
  - id: long-straight
    name: {en: The Long Straight, pl: Długa prosta}
    icon: horizon-road
    scene: [highway, glare]
    deck: highway-desert
    event:
      - choose:
          - id: wedge
            label: {en: Tie the wheel and have a nap, pl: Przywiąż kierownicę i się zdrzemnij}
            do:
              - heal: 2
              - roll:
                  - {up-to: 4, do: [damage: 2]}
                  - {up-to: 8, do: [shift: 1]}
          - id: stare
            label: {en: Stay awake somehow, pl: Jakoś nie zaśnij}
            do: [wounds: 1, gain: {xp: 1}]
    flavour:
      en: The next bend is on Thursday.
      pl: Najbliższy zakręt będzie w czwartek.
  - id: salt-lake
    name: {en: Salt Lake, pl: Słone jezioro}
    icon: earth-crack
    scene: [salt-lake]
    deck: highway-desert
    harder-in: desert
    event:
      - choose:
          - id: cross
            label: {en: Trust the crust, pl: Zaufaj skorupie}
            do:
              - when: {vehicle: light}
                then: [shift: 2]
                otherwise:
                  - {test: survival, difficulty: 2, success: [shift: 2], failure: [damage: 2]}
          - id: walk
            label: {en: Walk out to one that sank, pl: "Dojdź pieszo do tego, który utknął"}
            cost: {wounds: 2}
            do: [{draw-gear: 1, working: true}]
          - id: round
            label: {en: Go round by the shore, pl: Objedź brzegiem}
            do: [lose: {water: 1}]
    flavour:
      en: Dozens of tyre tracks lead out across it. You count fewer on the far side.
      pl: Na taflę wjeżdżają dziesiątki śladów opon. Po drugiej stronie widać ich mniej.
  - id: artesian-bore
    name: {en: Artesian Bore, pl: Studnia artezyjska}
    icon: valve
    scene: [well, windmill]
    deck: highway-desert
    harder-in: desert
    event:
      - choose:
          - id: tap
            label: {en: Rig a cooling pipe, pl: Zmontuj chłodnicę}
            do:
              - test: tech
                difficulty: 1
                success: [gain: {water: 2, xp: 1}]
                failure: [wounds: 2]
          - id: soak
            label: {en: Lie in the overflow, pl: Poleż w odpływie}
            do: [heal: 3, radiation: 1]
    flavour:
      en: It fell as rain a million years ago, and it comes up boiling and in a mood.
      pl: Woda spadła z deszczem milion lat temu. Wraca wrząca i w złym humorze.
  - id: whale-on-the-road
    name: {en: Whale on the Road, pl: Wieloryb na drodze}
    icon: whale-tail
    scene: [highway, whale]
    deck: highway-desert
    event:
      - choose:
          - id: cut
            label: {en: Cut a way through, pl: Wytnij przejazd}
            do:
              - test: blades
                difficulty: 2
                success:
                  - when: {at: coast}
                    then: [gain: {fuel: 3, xp: 1}]
                    otherwise: [{draw-gear: 1, aquatic: true}]
                failure: [contamination: 2]
          - id: round
            label: {en: Detour upwind, pl: Objedź od nawietrznej}
            do: [lose: {fuel: 1}]
    flavour:
      en: Near the sea they are fresh and full of oil. Inland, you try not to think about the wave.
      pl: Nad morzem trafiają się świeże i pełne tranu. W głębi lądu lepiej nie myśleć, co to była za fala.
  - id: two-up-school
    name: {en: Two-Up School, pl: Orzeł czy reszka}
    icon: coinflip
    scene: [roadhouse, crowd, child]
    deck: highway-desert
    event:
      - choose:
          - id: bet
            label: {en: Back heads, pl: Postaw na orła}
            cost: {value: 2}
            do:
              - roll:
                  - {up-to: 4, do: [gain: {xp: 1}]}
                  - {up-to: 8, do: [gain: {any: 4}]}
          - id: accuse
            label: {en: Ask to see the pennies, pl: Zażądaj pokazania monet}
            do:
              - test: negotiation
                difficulty: 3
                success: [gain: {any: 3, xp: 1}]
                failure: [wounds: 1]
          - id: watch
            label: {en: Just watch and listen, pl: Tylko popatrz i posłuchaj}
            do: [lose: {ammo: 1}, rumour: 1]
    flavour:
      en: Thirty truckies in a ring, all gazing at the sky. A small boy works the pockets.
      pl: Trzydziestu kierowców stoi w kręgu i patrzy w niebo. Mały chłopiec obchodzi kieszenie.
