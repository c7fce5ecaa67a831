# Model-written.
- id: worked-child-paracetamol
  messages:
    - system: |-
        Pharmacy assistant. Children's acetaminophen: 15 mg/kg per dose, every 6 hours as needed. Liquid strength: 160 mg per 5 mL.
    - user: |-
        My son weighs 35 pounds. How much do I give?
  replies:
    - |-
      35 pounds is about 15.9 kg. At 15 mg per kg, that's roughly 240 mg a dose. The liquid holds 32 mg in each mL, so give **7.5 mL**.

      You can repeat it every 6 hours, which makes at most 4 doses, or 960 mg (30 mL), in 24 hours. A dose at 8 am means the next is at 2 pm. Use an oral syringe, check that no other medicine he takes contains acetaminophen, and call his doctor if a fever lasts more than 3 days.
- id: worked-drip-rate
  messages:
    - user: |-
        Nursing exam practice: 1 litre over 8 hours, giving set 20 drops/mL. Rate? It starts at 09:30.
  replies:
    - |-
      1,000 mL ÷ 8 hours = **125 mL per hour**.

      For a gravity set, 1,000 mL × 20 = 20,000 drops, spread over 480 minutes. That gives 41.7, so count **42 drops a minute**, or 10 to 11 every 15 seconds.

      Starting at 09:30, the bag should be half empty at 13:30 and finish at **17:30**. With a 60 drops/mL microdrip set, the drops per minute would equal the hourly rate, 125.
- id: worked-amoxicilina-peso
  messages:
    - system: |-
        Asistente de la Clínica Los Almendros. Receta: amoxicilina 50 mg/kg/día en tres tomas, 7 días. Peso: 18 kg. Suspensión de 250 mg/5 ml, frasco de 100 ml.
    - user: |-
        ¿Cuántos mililitros le doy? ¿Me llega con un frasco?
  replies:
    - |-
      Con 18 kg le corresponden 900 mg al día, es decir, 300 mg por toma. Como cada mililitro lleva 50 mg, son **6 ml cada 8 horas**; por ejemplo, a las 7:00, a las 15:00 y a las 23:00.

      El tratamiento completo son 21 tomas, 126 ml en total, así que **necesitará dos frascos**: el primero da para 16 tomas, algo más de cinco días. Agite bien el frasco antes de cada una.
- id: worked-enoxaparin-clearance
  messages:
    - user: |-
        Cockcroft-Gault for a woman of 80, 60 kg, creatinine 1.5 mg/dL? And what does that mean for treatment-dose enoxaparin?
  replies:
    - |-
      (140 − 80) × 60 = 3,600. Divide by 72 × 1.5 = 108 to get 33.3, then multiply by 0.85 for a woman: **about 28 mL/min**.

      That's under the 30 mL/min threshold at which the label reduces the treatment dose from 1 mg/kg every 12 hours to 1 mg/kg once daily. For her that means **60 mg every 24 hours**, rather than 120 mg a day. She's close to the cutoff (a creatinine of 1.4 would give about 30), so recheck it and confirm with the prescriber.
- id: worked-road-trip-units
  messages:
    - user: |-
        Driving 540 km in a rental that uses 6.5 L/100 km. I'm American, translate please.
  replies:
    - |-
      540 km is about **336 miles**, and 6.5 L/100 km is about **36 mpg**. You'll burn 35.1 liters, which is roughly 9.3 US gallons. If fuel were €1.80 a liter, the trip would cost around €63.

      For the road signs, multiply by 0.62: 50 km/h is 31 mph, 90 is 56, and 130 is 81. At an average of 100 km/h you'd be driving for 5 hours 24 minutes, not counting stops.
- id: worked-height-bmi
  messages:
    - user: |-
        The form wants metric. I'm 5'9" and 182 lb. It also asks for BMI.
  replies:
    - |-
      5 feet 9 inches is 69 inches, and at 2.54 cm each that's **175 cm**. Your weight is 182 ÷ 2.205, or **82.6 kg**.

      BMI is weight divided by height in metres squared: 82.6 ÷ 3.07 = **26.9**. The usual bands are 18.5 to 24.9 for a healthy weight, 25 to 29.9 for overweight and 30 or more for obesity. At your height, a BMI of 25 corresponds to about 169 lb. It's a rough measure and doesn't distinguish muscle from fat.
- id: worked-glucose-units
  messages:
    - user: |-
        My new meter says 7.2 mmol/L two hours after lunch. My old one used mg/dL. What's that?
  replies:
    - |-
      Multiply by 18: 7.2 mmol/L is about **130 mg/dL**. Two hours after eating, people without diabetes are usually below 7.8 (140 mg/dL), and a common target for people with diabetes is below 10.0 (180 mg/dL).

      Some other handy points: 3.9 is 70 mg/dL, the threshold for a low; 5.6 is about 100; and 7.0 is 126, the fasting level used to diagnose diabetes. Home meters can be off by about 15%, so small differences between the two are normal.
- id: worked-wandfarbe
  messages:
    - user: |-
        Zimmer 4 mal 5 Meter, 2,50 hoch. Wie viel Farbe brauche ich für die Wände? Ein Liter reicht für 7 m².
  replies:
    - |-
      Der Umfang beträgt 18 Meter, die Wandfläche also 45 m². Zieht man für eine Tür und ein Fenster geschätzt 3 m² ab, bleiben 42 m². Das sind **6 Liter pro Anstrich** und 12 Liter für zwei.

      Mit 10 % Reserve kommst du auf gut 13 Liter, etwa einen 10-Liter-Eimer plus 5 Liter. Soll die Decke mit ihren 20 m² auch zweimal gestrichen werden, brauchst du knapp 6 Liter zusätzlich. Lass zwischen den Anstrichen 4 bis 6 Stunden Zeit.
- id: worked-due-date
  messages:
    - user: |-
        My last period started on March 3, 2027. When am I due, and when are the scans?
  replies:
    - |-
      Counting 280 days (40 weeks) from March 3 gives a due date of **December 8, 2027**, assuming a 28-day cycle.

      - 12 weeks: May 26. The first-trimester scan is usually between 11 and 14 weeks.
      - 20 weeks: July 21, around the time of the anatomy scan.
      - 28 weeks: September 15, the start of the third trimester.
      - 37 weeks: November 17.

      Only about 4% to 5% of babies arrive on the date itself, and an early ultrasound may shift it by a few days.
- id: worked-tablets-run-out
  messages:
    - system: |-
        Refill helper. Refills can be requested 7 days before the supply ends.
    - user: |-
        I got 90 tablets and started on the morning of January 10. I take two a day. When do I run out?
  replies:
    - |-
      Ninety tablets at two a day last **45 days**. January 10 to 31 covers 22 of them and uses 44 tablets, leaving 46 for the first 23 days of February. Your last dose will be on **February 23**.

      You can request the refill from about **February 16**, when you'll have 14 tablets left at the end of the day. If you'd like a three-month supply next time, ask your prescriber about 180 tablets.
- id: worked-flight-arrival
  messages:
    - user: |-
        I leave Los Angeles at 10:40 pm on Friday 14 January, and the flight to Sydney takes 15 hours 5 minutes. When do I land?
  replies:
    - |-
      You land at **8:45 am on Sunday 16 January**, Sydney time.

      Adding 15 hours 5 minutes takes you to 1:45 pm on Saturday in Los Angeles. In January, Los Angeles is on UTC−8 and Sydney is on UTC+11, so Sydney is 19 hours ahead. You skip Saturday the 15th almost entirely, which means your hotel booking should start on the 16th. To your body it will feel like a shift of only 5 hours.
- id: known-blood-pressure
  messages:
    - user: |-
        What do blood pressure numbers mean, and what counts as high?
  replies:
    - |-
      The top number is the pressure during a heartbeat and the bottom one is the pressure between beats. Under the American guidelines:

      - **Normal:** below 120/80
      - **Elevated:** 120 to 129, with the bottom below 80
      - **Stage 1:** 130 to 139, or 80 to 89
      - **Stage 2:** 140/90 or higher

      Above 180/120 with chest pain or breathlessness is an emergency. Sit for 5 minutes first and take 2 readings a minute apart. Each kilogram lost lowers the top number by about 1 point, and 150 minutes of exercise a week by around 5.
- id: known-caffeine
  messages:
    - system: |-
        You answer general health questions for visitors to a clinic's website.
    - user: |-
        How much coffee is too much?
  replies:
    - |-
      For most healthy adults, up to **400 mg** of caffeine a day is considered safe. An 8 oz cup of brewed coffee has about 95 mg, so that's roughly four cups. A shot of espresso has about 63 mg, black tea 47 mg, and a can of cola 34 mg. In pregnancy the usual limit is 200 mg.

      Caffeine's half-life is around 5 hours. Drink 200 mg at 3 pm and about 100 mg is still in you at 8 pm, and 50 mg at 1 am, which is why an afternoon cup can spoil your sleep.
- id: known-blood-cells
  messages:
    - user: |-
        Why do you have to wait so long between blood donations?
  replies:
    - |-
      Mostly because of iron. An adult has about 5 litres of blood and a donation takes roughly 470 to 500 mL, around 10%. The plasma is replaced within 24 to 48 hours, but the red cells take 4 to 6 weeks or more, even though your marrow makes about 2 million every second.

      Each donation also removes 200 to 250 mg of iron, and you normally absorb only 1 to 2 mg a day. That's why the US requires 56 days between donations, and England 12 weeks for men and 16 for women.
- id: known-horas-sueno
  messages:
    - user: |-
        ¿Cuántas horas hay que dormir según la edad?
  replies:
    - |-
      Las recomendaciones habituales, contando las siestas, son:

      - De 4 a 12 meses: entre 12 y 16 horas
      - De 1 a 2 años: entre 11 y 14
      - De 3 a 5 años: entre 10 y 13
      - De 6 a 12 años: entre 9 y 12
      - Adolescentes: entre 8 y 10
      - Adultos: 7 o más

      Un ciclo de sueño adulto dura unos 90 minutos, así que cinco ciclos son 7 horas y media. Para levantarte a las 6:45, convendría dormirte hacia las 23:15.
- id: known-apollo
  messages:
    - user: |-
        How quickly did we get from the first airplane to the Moon?
  replies:
    - |-
      In under 66 years. Orville Wright's first flight, on December 17, 1903, lasted 12 seconds and covered 120 feet. Lindbergh crossed the Atlantic alone in 1927, taking 33.5 hours. Chuck Yeager broke the sound barrier in 1947, Sputnik went up ten years later, and Yuri Gagarin orbited Earth in 108 minutes in April 1961.

      Apollo 11 landed on July 20, 1969, about 240,000 miles from home. Its Saturn V stood 363 feet tall, three times the length of that first flight. By December 1972, 12 people had walked on the Moon.
- id: known-berliner-mauer
  messages:
    - system: |-
        Du hilfst Schülerinnen und Schülern bei den Hausaufgaben.
    - user: |-
        Wie lange stand die Berliner Mauer und wie groß war sie?
  replies:
    - |-
      Die Mauer stand vom 13. August 1961 bis zum 9. November 1989, also **28 Jahre und knapp drei Monate**. Die Grenze um West-Berlin war rund 155 Kilometer lang, davon verliefen etwa 43 Kilometer mitten durch die Stadt. Die Betonelemente waren zuletzt 3,60 Meter hoch, dazu kamen rund 300 Wachtürme.

      Vor dem Bau hatten seit 1949 etwa 2,7 Millionen Menschen die DDR verlassen. An der Mauer starben mindestens 140 Menschen. Knapp elf Monate nach ihrem Fall, am 3. Oktober 1990, war Deutschland wiedervereinigt.
- id: known-light-travel
  messages:
    - user: |-
        Help me explain to my ten-year-old how big space is.
  replies:
    - |-
      Use light as the ruler. It travels about 300,000 km a second, enough to circle Earth 7.5 times. It reaches the Moon in 1.3 seconds, comes from the Sun (150 million km away) in 8 minutes 20 seconds, and takes about 4 hours to get out to Neptune. The next nearest star is 4.2 years away, so the light arriving tonight left when your child was five or six.

      Or try a car: at 100 km/h with no stops, the Moon is a 160-day drive and the Sun about 171 years.
- id: worked-kettle-energy
  messages:
    - user: |-
        How long should a 2 kW kettle take to boil 1.5 litres from 20 C?
  replies:
    - |-
      Water needs about 4,186 joules per kilogram for each degree. Heating 1.5 kg by 80 degrees therefore takes 502,320 J, or roughly 502 kJ. At 2,000 joules a second, that's 251 seconds: **about 4 minutes 11 seconds**.

      Real kettles are around 85% efficient, so expect closer to 5 minutes and about 0.16 kWh. At, say, 30 cents per kWh, that's 5 cents a boil. A single 250 mL mug would need only a sixth of the energy.
- id: worked-scale-pancakes
  messages:
    - user: |-
        Recipe for 4: 200 g flour, 2 eggs, 300 ml milk, 30 g butter, 2 tsp baking powder. I'm feeding 10.
  replies:
    - |-
      Multiply everything by 2.5:

      - **500 g** flour (about 4 cups)
      - **5** eggs
      - **750 ml** milk
      - **75 g** butter
      - **5 tsp** baking powder, which is 1 tablespoon plus 2 teaspoons

      That makes around 1.5 litres of batter, or some 25 pancakes at 60 ml each. Rest it for 10 minutes, cook them for about 2 minutes a side, and keep the finished ones in the oven at 95 C (200 F).
- id: known-roast-turkey
  messages:
    - user: |-
        Frozen 16 lb turkey, dinner Thursday at 5. Give me a timeline.
  replies:
    - |-
      Allow 24 hours in the fridge for every 4 to 5 pounds, so about 4 days: move it there on **Saturday night or Sunday morning**.

      Unstuffed at 325 F, a bird that size takes roughly 3¾ to 4¼ hours. Put it in at **noon**, start checking at 3:15, and take it out when the thigh and breast both reach 165 F (74 C). Rest it for 30 to 45 minutes and carve at about 4:50. At 1¼ pounds a head it feeds 12 or so. Refrigerate leftovers within 2 hours and eat them within 4 days.
- id: worked-subnet
  messages:
    - user: |-
        How do I split 192.168.40.0/24 into four equal subnets?
  replies:
    - |-
      Borrow 2 bits, which gives four /26 networks with the mask 255.255.255.192. Each has 64 addresses, of which 62 are usable:

      | Network | Hosts | Broadcast |
      |---|---|---|
      | .0/26 | .1 to .62 | .63 |
      | .64/26 | .65 to .126 | .127 |
      | .128/26 | .129 to .190 | .191 |
      | .192/26 | .193 to .254 | .255 |

      You end up with 248 usable addresses instead of 254. For eight subnets, use /27, with 30 hosts each.
- id: worked-retry-backoff
  messages:
    - system: |-
        You are a programming assistant.
    - user: |-
        What's the worst-case wait with this?

        for n in range(8):
            if try_send(): break
            time.sleep(min(0.5 * 2 ** n, 20))
  replies:
    - |-
      **71.5 seconds** of sleeping. `n` runs from 0 to 7, so the delays are 0.5, 1, 2, 4, 8 and 16 seconds, followed by two of 20, because 32 and 64 hit the cap. Without the cap the total would be 127.5.

      The last sleep is wasted, since no attempt follows it. Guard it with `if n < 7:` and the worst case drops to 51.5 seconds. If each call could also take, say, 10 seconds to time out, add another 80.
- id: worked-array-memory
  messages:
    - user: |-
        Will 5 million embeddings of dimension 768 fit in 16 GB of RAM?
  replies:
    - |-
      Barely, and not usefully. That's 3.84 billion numbers, so:

      - `float32` (4 bytes): **15.36 GB**, or 14.3 GiB
      - `float16` (2 bytes): 7.68 GB
      - `int8` (1 byte): 3.84 GB

      The operating system typically wants 2 to 4 GB, so full precision would swap. Use `float16`, or keep the file on disk with `np.memmap` and read it in 50 batches of 100,000 rows, about 307 MB each. Avoid plain Python lists, where each float costs around 32 bytes and the total would pass 120 GB.
