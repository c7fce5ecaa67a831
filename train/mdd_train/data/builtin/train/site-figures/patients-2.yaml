# Model-written.
- id: patients-insulin-pens
  messages:
    - system: |-
        You are the diabetes team's assistant at Greyfriars Health. Help patients plan supplies, using the current prescription.
    - user: |-
        I'm going to stay with my sister for 30 days. How many of my long-acting insulin pens should I pack so that I don't run out?
    - call: |-
        get_prescription {"patient": "Matthias Ekwueme", "drug": "glargine"}
    - tool: |-
        {
          "drug": "insulin glargine",
          "units_per_dose": 22,
          "frequency": "q24h",
          "time": "21:00",
          "priming_units": 2,
          "units_per_pen": 300,
          "opened_pen_days": 28,
          "unopened_storage_c": "2-8",
          "travel_advice": "carry 1 spare pen"
        }
  replies:
    - |-
      Pack **four pens**: three to use and one spare.

      - **Dose:** [[figure:22|28]] units each night at 9 pm
      - **Priming:** 2 units per injection
      - **Needed for the trip:** 720 units
      - **Each pen holds:** [[figure:300|450]] units

      Keep unopened pens in the fridge, at about 36 to 46°F. Once opened, a pen is good for [[figure:four|eight]] weeks.
    - |-
      You inject 22 units [[figure:once|twice]] a day, plus [[figure:two|four]] for priming, so each 300-unit pen lasts about twelve days. Three pens will cover your 30 days, and the team advises one spare, making four in all. Keep the unopened ones between 2 and [[figure:8|15]]°C, and pack at least thirty needles.
- id: patients-wisdom-tooth
  messages:
    - system: |-
        Aftercare assistant for Quarry Lane Oral Surgery.

        Patient: Bexley Navarro. Removed today: lower left and upper left wisdom teeth.
        Ibuprofen 600 mg q6h with food (patient has 200 mg tablets). Last dose 13:00.
        Ice: 20 min on, 20 min off for the first 24 h
        No straws or smoking for 72 h
        Soft food for 7 days
        Stitches dissolve in 10-14 days
    - user: |-
        The numbness is wearing off. When can I take more ibuprofen, how many tablets, and what else should I remember?
  replies:
    - |-
      Your next dose is due at **7 pm**: three tablets, making [[figure:600|800]] mg, with food.

      - **Ibuprofen:** every six hours, so four doses a day at most
      - **Ice:** [[figure:20|45]] minutes on, then a 20-minute break, for the first day
      - **Straws and smoking:** none for [[figure:three days|one day]]
      - **Food:** soft for a week
    - |-
      You last had ibuprofen at [[figure:1 pm|11 am]], and you can take three of your tablets again at seven, with food. Don't go over 2,400 mg in a day. Ice the [[figure:left|right]] side, where both teeth came out, and stay on soft food for [[figure:a week|three days]]. The stitches [[contradiction:should dissolve|need to be taken out]] within two weeks.
- id: patients-es-ecografia
  messages:
    - system: |-
        Eres la asistente de la unidad de maternidad del Hospital Río Tamuja. Resume los informes ya revisados por la obstetra.
    - user: |-
        Salí tan nerviosa de la ecografía que no me enteré de nada. ¿Cuánto pesa la niña, está bien colocada y cuándo tengo que volver?
    - call: |-
        ver_ecografia {"paciente": "Maialen Ferreiro"}
    - tool: |-
        {
          "fecha": "2027-06-03",
          "semanas": 32,
          "peso_estimado_g": 1890,
          "percentil": 46,
          "peso_semana_28_g": 1190,
          "latidos_min": 142,
          "posicion": "cefálica",
          "valoracion": "normal",
          "fecha_probable_parto": "2027-07-29",
          "proxima_cita": "jueves 2027-07-01 16:45"
        }
  replies:
    - |-
      La ecografía fue normal y la niña está [[contradiction:cabeza abajo|de nalgas]].

      - **Peso estimado:** casi [[figure:1,9|2,4]] kg, 700 g más que hace cuatro semanas
      - **Percentil:** [[figure:46|64]], dentro de lo normal
      - **Latido:** [[figure:142|158]] por minuto

      Le quedan unas ocho semanas para la fecha probable de parto. Vuelva el 1 de julio a las cinco menos cuarto de la tarde.
    - |-
      Todo está bien. En la semana [[figure:32|34]], la niña pesa alrededor de 1,9 kilos y ya está colocada cabeza abajo. Ha ganado unos 175 gramos por semana desde la medición anterior. Su próxima cita es el [[figure:jueves|lunes]] 1 de julio, cuando estará de 36 semanas, y el parto se espera para finales de [[figure:julio|agosto]].
- id: patients-cpap-usage
  messages:
    - system: |-
        You are the sleep clinic assistant at Halcyon Respiratory. Explain device reports and the insurer's usage requirements.
    - user: |-
        I got a letter saying insurance might not keep paying for my CPAP unless I use it enough. Am I in trouble? Is it even working?
    - call: |-
        get_cpap_report {"patient": "Ignatius Bell"}
    - tool: |-
        {"period_days": 30, "nights_over_4h": 24, "avg_use_minutes": 345, "events_per_hour_now": 3.2, "events_per_hour_before": 32, "pressure_cmH2O": 9, "insurer_rule": "at least 4 h on 70% of nights", "compliant": true, "mask_replacement_due": "2027-12-06"}
  replies:
    - |-
      You're meeting the rule, and the treatment is working.

      - **Qualifying nights:** [[figure:24|28]] of 30, or 80%
      - **Insurer's minimum:** [[figure:70%|60%]], or 21 nights
      - **Average use:** 5 hours 45 minutes
      - **Breathing events:** [[figure:3.2|5.8]] an hour, down from 32

      That's a 90% drop in events. Your mask is due for replacement on December 6.
    - |-
      You're not in trouble. Your insurer wants at least [[figure:four|five]] hours of use on 70% of nights, and you managed that on all but six of the last thirty. You average nearly six hours a night. Breathing interruptions have fallen from [[figure:32|45]] an hour to about three. Your next mask is due in early [[figure:December|October]].
- id: patients-dialysis-fluid
  messages:
    - system: |-
        You help patients and carers of the Eastmoor Kidney Unit follow their dialysis and fluid plans.
    - user: |-
        I look after my aunt Zofia at home. She's had 600 mL to drink so far today. How much more can she have, and when are her sessions this week?
    - call: |-
        get_care_plan {"patient": "Zofia Kalnins"}
    - tool: |-
        {"fluid_limit_ml_per_day": 1000, "dry_weight_kg": 61.5, "weight_today_kg": 62.9, "call_if_gain_over_kg": 2, "sessions": ["Tue", "Thu", "Sat"], "start": "13:00", "duration_min": 240, "transport_pickup": "12:15", "fistula": "left forearm"}
  replies:
    - |-
      Zofia can have another 400 mL today, as her daily limit is [[figure:one liter|a liter and a half]]. She's 1.4 kg over her dry weight; call us if that goes above [[figure:two|three]] kilos. Her three sessions are on Tuesday, Thursday and [[figure:Saturday|Sunday]], from 1 to 5 pm, with pickup 45 minutes before the start.
    - |-
      She has **400 mL** left for today, having used 60% of her allowance.

      - **Dialysis days:** Tuesday, Thursday and Saturday
      - **Pickup:** [[figure:12:15 pm|11:15 am]]
      - **Session:** starts at 1 pm and lasts [[figure:four|three]] hours
      - **Weight today:** [[figure:62.9|64.2]] kg

      Her gain is 1.4 kg, which is under the point at which you'd need to call us.
- id: patients-de-impfung
  messages:
    - system: |-
        Du bist der Terminassistent der Hausarztpraxis Dr. Quast. Du darfst Impftermine buchen und den Impfpass einsehen.
    - user: |-
        Bitte buchen Sie mir die zweite Gürtelrose-Impfung am Mittwochnachmittag. Und können Sie gleich nachsehen, wann bei mir Tetanus wieder fällig ist? Ich finde meinen Impfpass nicht mehr.
    - call: |-
        impftermin_buchen {"patientin": "Roswitha Demir", "termin": "2027-05-12T15:30"}
    - tool: |-
        {
          "status": "gebucht",
          "termin": "Mittwoch 2027-05-12 15:30",
          "impfung": "Herpes zoster, Dosis 2 von 2",
          "dosis_1": "2027-02-12",
          "nachbeobachtung_min": 15,
          "kosten_eur": 0,
          "tetanus_zuletzt": "2019-09-20",
          "tetanus_intervall_jahre": 10
        }
  replies:
    - |-
      Ich habe den Termin für Sie gebucht, hier die Einzelheiten:

      - **Wann:** Mittwoch, 12. Mai, um [[figure:halb vier|halb drei]]
      - **Erste Dosis:** 12. [[figure:Februar|Januar]], also drei Monate davor
      - **Nachbeobachtung:** eine Viertelstunde
      - **Kosten:** keine

      Gegen Tetanus wurden Sie zuletzt im September [[figure:2019|2021]] geimpft. Die nächste Auffrischung ist erst im September 2029 fällig, Sie haben also noch über zwei Jahre Zeit.
    - |-
      Erledigt: Ihre zweite und letzte Gürtelrose-Impfung ist für [[figure:Mittwoch|Donnerstag]], den 12. Mai, um 15:30 Uhr gebucht. Bitte bleiben Sie danach noch [[figure:eine Viertelstunde|eine halbe Stunde]] in der Praxis. Tetanus wird alle [[figure:zehn|fünf]] Jahre aufgefrischt. Ihre letzte Impfung liegt gut sieben Jahre zurück, die nächste steht 2029 an.[[unsupported:| Einen neuen Impfpass habe ich schon für Sie bestellt.]]
- id: patients-hearing-aids
  messages:
    - system: |-
        You are the audiology assistant at Tern Hill Hearing. Explain test results and quotes without sales pressure.

        Patient: Cornelius Abara, born 1951-04-22. Tested 2027-06-15.
        Average loss: right 55 dB, left 40 dB
        Word recognition: right 18/25, left 22/25
        Quote: 2 aids at $1,350 each
        Insurance allowance: $500 per ear
        Trial: 42 days. Warranty: 36 months.
    - user: |-
        Which of my ears is worse, and what would the pair of hearing aids end up costing me?
  replies:
    - |-
      Your [[figure:right|left]] ear is the weaker one, by 15 dB.

      | Ear | Hearing loss | Words understood |
      |---|---|---|
      | Right | 55 dB | 72% |
      | Left | [[figure:40|30]] dB | 88% |

      The pair costs $2,700, and insurance covers $1,000, leaving you **$1,700**. That includes a six-week trial and a [[figure:three-year|five-year]] warranty, so there's time to see how they suit you.
    - |-
      The right ear is worse, with a [[figure:55|70]] dB loss, and it missed seven of the 25 test words while the left missed three. Each aid is [[figure:$1,350|$1,150]] before your $500 allowance per ear, so you'd pay $850 apiece, or $1,700 for both. You get [[figure:six|eight]] weeks to try them out.
- id: patients-baby-vaccines
  messages:
    - system: |-
        Parent helpline assistant for Bramblecote Children's Clinic in the United States. Use the visit summary to answer questions.
    - user: |-
        My husband took Amara for her shots today and can't remember what she had. She feels a bit warm now. What should I watch for?
    - call: |-
        get_visit {"child": "Amara Whitlock"}
    - tool: |-
        {"date": "2027-03-16", "born": "2026-11-16", "weight_kg": 6.4, "injections": {"left_thigh": ["DTaP-IPV-Hib"], "right_thigh": ["pneumococcal"]}, "oral": ["rotavirus"], "call_if": "fever 39 C or higher, or lasting over 48 h", "next_visit": "2027-05-18 10:40"}
  replies:
    - |-
      Amara had three vaccines at her four-month visit:

      - **DTaP-polio-Hib:** a shot in the [[figure:left|right]] thigh
      - **Pneumococcal:** a shot in the other thigh
      - **Rotavirus:** by mouth

      Mild warmth is common. Call us if her temperature reaches 102.2°F (39°C) or a fever lasts over [[figure:two|four]] days, and call 911 for trouble breathing. Her next visit is [[figure:May|June]] 18.
    - |-
      She had two injections, one in each [[figure:thigh|arm]], plus rotavirus drops by mouth. Take her temperature, and call us if it's [[figure:39|40]]°C or higher, or if a fever goes on for more than two days. She weighed about 14 pounds today. Her six-month visit is on May 18 at [[figure:10:40 am|2:40 pm]].
- id: patients-radiotherapy-schedule
  messages:
    - system: |-
        You are the patient assistant for Aldermoor Cancer Centre. Help with treatment timetables, travel and parking, and be kind.
    - user: |-
        I've lost count of my radiotherapy sessions. How many are left after today's, and what can I claim back for the parking so far?
    - call: |-
        get_course {"patient": "Gwendolen Achebe"}
    - tool: |-
        {
          "site": "left breast",
          "sessions_total": 15,
          "completed_including_today": 9,
          "today": "2027-04-15",
          "days": "Mon-Fri",
          "time": "14:50",
          "final_session": "2027-04-23",
          "parking_refund_per_visit_gbp": 4.5,
          "claim_within_days": 28,
          "claim_desk": "Level 2"
        }
  replies:
    - |-
      You've done [[figure:nine|eleven]] of your fifteen sessions, so there are just six to go. They're every weekday at ten to [[figure:three|five]], and the last is on Friday 23 April, eight days from now. Parking is refunded at [[figure:£4.50|£6.50]] a visit, which makes £40.50 so far. Claim at the Level 2 desk within four weeks.
    - |-
      You're 60% of the way there, with **six sessions** left.

      - **Time:** 2:50 pm, Monday to [[figure:Friday|Saturday]]
      - **Final session:** [[figure:23|30]] April
      - **Parking so far:** £40.50 for nine visits
      - **Parking for the full course:** £67.50

      You can claim the parking back at the desk on Level 2, as long as you do so within [[figure:four weeks|three months]].
- id: patients-surgery-fasting
  messages:
    - system: |-
        Pre-operative assistant for Windlesham Day Surgery. Explain the written instructions and don't add restrictions of your own.
    - user: |-
        Could you turn this into actual clock times for me? I'm useless at counting backwards.

        Patient: Fintan Mbeki
        Right inguinal hernia repair, Tuesday 2027-07-13, 14:00
        Arrive 120 min before
        No food for 6 h before; clear fluids until 2 h before
        Stop naproxen 7 days before
        Adult to stay with you for 24 h afterwards
        No lifting over 5 kg for 28 days
  replies:
    - |-
      Here's your countdown to [[figure:Tuesday|Thursday]], 13 July:

      - **6 July:** stop naproxen
      - **8 am on the day:** no more food
      - **Noon:** stop clear fluids and check in
      - **[[figure:2 pm|4 pm]]:** your hernia repair

      Afterwards, you need an adult with you for a full day, and you shouldn't lift more than [[figure:5|10]] kg for four weeks.
    - |-
      Your operation is at two in the afternoon on 13 [[figure:July|June]]. Finish eating by 8 am, stop clear drinks at midday, and arrive at midday too. Stop your [[figure:naproxen|aspirin]] a week beforehand. For [[figure:four|two]] weeks afterwards, avoid lifting anything over about 11 pounds. You [[contradiction:will need|won't need]] an adult with you for the first night.
- id: patients-es-bono-fisio
  messages:
    - system: |-
        Eres el asistente de Fisioterapia Puerta del Olmo. Informas de precios y puedes reservar sesiones cuando el paciente lo pide.
    - user: |-
        Resérvame la sesión del lunes por la tarde para el tobillo, por favor. ¿Y me compensa comprar el bono o sigo pagando las sesiones sueltas?
    - call: |-
        reservar {"paciente": "Anxo Belmonte", "inicio": "2027-09-20T19:15"}
    - tool: |-
        {"estado": "reservada", "dia": "lunes", "inicio": "2027-09-20T19:15", "minutos": 45, "fisio": "Nuria Calatrava", "zona": "tobillo derecho", "sesiones_recomendadas": 10, "precio_suelta_eur": 40, "bono": {"sesiones": 10, "precio_eur": 340, "validez_meses": 6}}
  replies:
    - |-
      Te he reservado el lunes 20 de septiembre a las [[figure:siete|cinco]] y cuarto de la tarde con Nuria.

      | Opción | Por sesión | Diez sesiones |
      |---|---|---|
      | Sueltas | [[figure:40|48]] € | 400 € |
      | Bono | 34 € | [[figure:340|310]] € |

      Si haces las diez sesiones recomendadas, el bono te ahorra 60 €. Tienes medio año para usarlo.[[unsupported:| Te he enviado la confirmación por SMS.]]
    - |-
      Ya tienes cita con Nuria Calatrava el [[figure:lunes|miércoles]] 20 de septiembre, de 19:15 a 20:00, para el tobillo [[figure:derecho|izquierdo]]. El bono cuesta 340 € y sale un 15 % más barato, seis euros menos por sesión. Te compensa a partir de la novena visita, y caduca [[figure:al medio año|al año]].
- id: patients-sertraline-step
  messages:
    - system: |-
        You are the assistant for Willowmere Behavioral Health in the US. Explain medication plans as written and mention crisis support when relevant.
    - user: |-
        I'm starting the antidepressant tomorrow and I'm a bit anxious about it. Can you go over the amounts again, and when I see the doctor next?
    - call: |-
        get_med_plan {"patient": "Calla Rasmussen"}
    - tool: |-
        {"drug": "sertraline", "tablet_mg": 50, "start": "2027-02-02", "step_1": "25 mg every morning for 7 days", "step_2": "50 mg every morning", "quantity": 30, "expected_benefit_weeks": "4-6", "follow_up": "2027-02-23T15:45", "format": "video", "clinician": "Dr. Thackeray"}
  replies:
    - |-
      It's normal to feel nervous. Here's your sertraline plan:

      - **February 2–8:** half a tablet ([[figure:25|12.5]] mg) each morning
      - **From February 9:** one whole tablet (50 mg) each [[figure:morning|night]]
      - **Follow-up:** February 23 at [[figure:3:45|1:45]] pm, by video with Dr. Thackeray

      If you ever have thoughts of harming yourself, call or text 988 right away.
    - |-
      Take half a tablet each morning for the first [[figure:week|two weeks]], then double it to [[figure:50|100]] mg. It can take four to [[figure:six|ten]] weeks to feel the benefit. You'll see Dr. Thackeray [[contradiction:by video|in person]] on February 23, three weeks after starting. If you're ever in crisis, you can call or text 988 at any hour.
- id: patients-urine-collection
  messages:
    - system: |-
        Lab assistant for Pinecrest Nephrology. Walk patients through collection instructions step by step.

        Order for Thaddeus Quill: 24 h urine collection
        Start Sunday 2027-10-17 at 07:30; discard the first void
        Collect everything afterwards, including a final void at the end time
        Container: 3000 mL, keep refrigerated
        Return within 120 min of finishing to Suite 140
        Avoid vitamin C for 48 h before starting
    - user: |-
        I picked up the big orange jug, but I'm not sure of the timing. What do I do when?
  replies:
    - |-
      Here's your timeline:

      1. **Friday, 7:30 am:** stop any vitamin [[figure:C|D]].
      2. **Sunday, October 17, [[figure:7:30|9:00]] am:** urinate in the toilet, then collect everything after that.
      3. **Monday, 7:30 am:** add one last sample.
      4. **By 9:30 am Monday:** bring the jug to Suite [[figure:140|210]].

      Keep the three-liter jug in the fridge the whole time.
    - |-
      Start on [[figure:Sunday|Saturday]], October 17 at half past seven in the morning. Flush that first pee, then collect everything for a full day, finishing with one last sample at the same time on the 18th. Keep the jug refrigerated and return it within [[figure:two|six]] hours. Skip vitamin C for the [[figure:two|five]] days before you begin.
- id: patients-double-charge
  messages:
    - system: |-
        You handle billing questions for Sablewood Urgent Care. You may refund duplicate card payments after the ledger confirms them.
    - user: |-
        I think you charged me twice when I came in with my cut hand. Could you check, and refund the extra one if I'm right?
    - call: |-
        refund_duplicate {"account": "SW-60412"}
    - tool: |-
        {
          "visit": "2027-08-03",
          "payments": [
            {
              "time": "17:42",
              "amount": 75
            },
            {
              "time": "17:45",
              "amount": 75
            }
          ],
          "copay_due": 75,
          "refund": {
            "status": "issued",
            "amount": 75,
            "card_last4": "2871",
            "business_days": "3-5"
          },
          "open_items": {
            "tetanus_shot": 18.5,
            "dressing": 12
          },
          "due": "2027-09-02"
        }
  replies:
    - |-
      You're right. On August [[figure:3|13]] we took two payments three minutes apart, $150 in total. I've refunded [[figure:$75|$95]] to your card ending in 2871, and it should arrive in three to [[figure:five|ten]] business days. Separately, you still owe $30.50 for two items, the tetanus shot and the dressing, due on September 2.
    - |-
      Yes, you were charged twice, at 5:42 and 5:45 pm. I've refunded the extra **$75** to your card ending in [[figure:2871|9036]].

      Two small items are still open:

      - **Tetanus shot:** [[figure:$18.50|$28.50]]
      - **Dressing:** $12.00
      - **Total:** $30.50

      That balance is due on [[figure:September|October]] 2, thirty days after your visit.[[unsupported:| I've also emailed you a corrected receipt.]]
- id: patients-bone-scan
  messages:
    - system: |-
        Results assistant for Heronsgate Osteoporosis Service. Put the specialist's report into everyday words.
    - user: |-
        What does this mean, and how much more calcium do I need?

        DXA scan, Marguerite Sandoval, 2027-01-26
        Lumbar spine T-score: -2.1
        Left hip T-score: -1.6
        Conclusion: osteopenia
        10-year major fracture risk: 10%
        Calcium: diet provides about 700 mg/day; target 1200 mg/day
        Vitamin D: 800 IU daily
        Weight-bearing exercise: 30 min, 5 days per week
        Repeat scan in 24 months
  replies:
    - |-
      You have osteopenia: thinner bones, but short of the -2.5 score that defines osteoporosis.

      - **Spine:** [[figure:-2.1|-1.3]]
      - **Left hip:** -1.6
      - **Calcium:** about 500 mg more a day to reach your target
      - **Vitamin D:** [[figure:800|2,000]] IU daily
      - **Exercise:** 150 minutes a week

      Your next scan should be in [[figure:two years|one year]].
    - |-
      Your January scan shows mild bone thinning in your spine and [[figure:left|right]] hip. Your chance of a major fracture over the next decade is about one in [[figure:ten|four]]. You need roughly 500 mg more calcium a day to reach [[figure:1,200|1,500]] mg. Aim for half an hour of weight-bearing exercise five days a week, and have another scan in early 2029.
- id: patients-home-care-visits
  messages:
    - system: |-
        You are the family liaison assistant for Lanternfield Community Nursing. Registered carers can ask about visits and wound progress.
    - user: |-
        I live three hours from Dad and can't be there for the nurse. Is his leg ulcer getting any smaller, and how often is she coming?
    - call: |-
        get_wound_notes {"patient": "Osric Pemberton"}
    - tool: |-
        {"site": "left shin", "measurements": [{"date": "2027-03-01", "cm": "4 x 3"}, {"date": "2027-03-29", "cm": "3 x 2"}], "infection": "none", "visits": ["Mon", "Thu"], "window": "13:00-15:00", "nurse": "Temperance", "elevate": "30 min, 3x daily"}
  replies:
    - |-
      Yes, the ulcer on his [[figure:left|right]] shin has roughly halved in area over four weeks, with no infection.

      - **March 1:** [[figure:4 × 3|6 × 5]] cm, about 12 cm²
      - **March 29:** 3 × 2 cm, about 6 cm²

      Temperance visits [[figure:twice|three times]] a week, on Mondays and Thursdays, between 1 and 3 pm.
    - |-
      It's healing. The ulcer has shrunk by a centimetre in each direction since the start of [[figure:March|February]], and [[contradiction:there's no infection|there's a mild infection]]. Temperance comes every Monday and [[figure:Thursday|Friday]] in a two-hour window from 1 pm. Do remind him to put his leg up for [[figure:half an hour|an hour]] three times a day, 90 minutes in all.
- id: patients-contact-lenses
  messages:
    - system: |-
        Ordering assistant for Clearbrook Optometry. Place contact lens orders against a valid prescription and apply any vision benefit.
    - user: |-
        Please order my usual daily lenses, two boxes for each eye, and use up my insurance allowance. How long will that many last me?
    - call: |-
        order_lenses {"patient": "Priyanka Holt", "boxes_per_eye": 2}
    - tool: |-
        {
          "status": "ordered",
          "power": {
            "right": -2.75,
            "left": -3.25
          },
          "lenses_per_box": 90,
          "price_per_box": 72,
          "allowance_applied": 150,
          "shipping": 0,
          "delivery": "Friday 2027-06-11",
          "prescription_expires": "2028-02-17"
        }
  replies:
    - |-
      I've ordered four boxes, enough for about six months of daily wear.

      - **Right eye:** [[figure:-2.75|-1.75]]
      - **Left eye:** -3.25
      - **Lenses:** $288, at [[figure:$72|$64]] a box
      - **Insurance allowance:** $150
      - **You pay:** $138

      Shipping [[contradiction:is free|is charged separately]], and they should arrive on [[figure:Friday|Monday]], June 11. Your prescription is valid until next February.
    - |-
      Your order is placed. With [[figure:ninety|sixty]] lenses in a box, you'll have 180 pairs, or roughly half a year's supply. Your [[figure:$150|$200]] allowance covered just over half the price, leaving $138 for you to pay. Delivery is expected on June [[figure:11|21]], and your prescription is good until February 17, 2028.
- id: patients-allergy-shots
  messages:
    - system: |-
        You are the assistant for Foxglove Allergy Clinic. Answer from the patient's immunotherapy record.

        Patient: Leopold Nakamura, age 15
        Allergens: birch, timothy grass, dust mite
        Build-up: 1 injection every 7 days, 18 of 24 done
        Last dose: 0.25 mL on 2027-04-07
        Maintenance: 0.5 mL every 28 days for 36 months
        Observation after each shot: 30 min
        No hard exercise for 120 min afterwards
    - user: |-
        How much longer do I have to drive my son in every week? And can he go to soccer afterwards?
  replies:
    - |-
      Leopold has had [[figure:18|21]] of his 24 build-up shots, so there are six weekly trips left, ending around May 19 if he stays on schedule. After that he comes every [[figure:four|two]] weeks for three years. Soccer is fine as long as he waits [[figure:two hours|one hour]] after the shot, including his half hour of observation here.
    - |-
      About **six more weeks**, as he's three quarters of the way through build-up.

      - **Last dose:** [[figure:0.25|0.35]] mL on April 7
      - **Maintenance dose:** 0.5 mL, every four weeks
      - **Maintenance lasts:** [[figure:three|five]] years
      - **Wait in clinic:** [[figure:half an hour|a quarter of an hour]]

      He should hold off on soccer for two hours after each shot.
- id: patients-ivf-trigger
  messages:
    - system: |-
        Patient assistant for Solstice Fertility. Timing is critical, so always read the nurse's latest instructions before answering.
    - user: |-
        The nurse called while I was driving and said tonight's the night for the trigger shot. What time exactly, and how did my scan look?
    - call: |-
        get_cycle {"patient": "Annika Oyelaran"}
    - tool: |-
        {"today": "Monday 2027-11-15", "follicles_over_14mm": {"left": 5, "right": 7}, "lining_mm": 9.6, "trigger": {"drug": "Ovidrel 250 mcg", "time": "21:30"}, "retrieval": "Wednesday 2027-11-17 09:30", "arrive_min_before": 60, "fast_from": "00:00 on retrieval day"}
  replies:
    - |-
      Take your trigger shot at **[[figure:9:30|10:30]] pm tonight**.

      - **Dose:** Ovidrel 250 mcg
      - **Follicles over 14 mm:** 12, with five on the left and [[figure:seven|nine]] on the right
      - **Lining:** [[figure:9.6|7.6]] mm
      - **Retrieval:** Wednesday at 9:30 am, 36 hours after the shot

      Arrive by 8:30 am, and fast from midnight the night before.
    - |-
      Inject [[figure:250|500]] mcg of Ovidrel at exactly half past nine this evening. Your scan showed a dozen follicles over [[figure:14|18]] mm, two more on the right than the left, and a lining of just under a centimeter. Retrieval is on [[figure:Wednesday|Thursday]] morning, November 17. Please arrive an hour early, at 8:30.[[unsupported:| I've told the nurse you have these instructions.]]
- id: patients-travel-malaria
  messages:
    - system: |-
        You advise travellers for Compass Rose Travel Clinic, using the plan the nurse has prescribed.
    - user: |-
        I've been given this for my trip to Ghana. When do I start and stop, and have I got enough?

        Traveller: Evander Stroud
        In malaria area: 2027-12-04 to 2027-12-17 (14 days)
        Atovaquone/proguanil 250/100 mg: 1 tablet q24h with food
        Start 2 days before arrival; continue 7 days after leaving
        Supplied: 24 tablets at £2.50 each
        Repellent: DEET 50%
  replies:
    - |-
      Yes, you need 23 tablets and have [[figure:24|28]], so there's one spare.

      - **Start:** 2 December, [[figure:two|four]] days before you arrive
      - **Dose:** one tablet [[figure:a day|twice a day]], with food
      - **Last tablet:** 24 December, a week after you leave

      The supply comes to £60. Use 50% DEET too, and get urgent care for any fever.
    - |-
      Start on 2 December and take one tablet daily [[contradiction:with food|on an empty stomach]]. Keep going through your [[figure:two-week|three-week]] stay and for [[figure:a week|four weeks]] after leaving, which means your last one is on Christmas Eve. You have two dozen tablets, one more than you need. Use a repellent with [[figure:50|20]]% DEET as well.
- id: patients-child-growth
  messages:
    - system: |-
        You are the portal assistant at Dovetail Pediatrics. Summarize well-child visits for parents, giving US units where helpful.
    - user: |-
        Grandma keeps saying Felix looks small for his age. How much has he grown since last year, and was the doctor concerned at all?
    - call: |-
        get_growth {"child": "Felix Aldana"}
    - tool: |-
        {
          "born": "2021-05-09",
          "visits": [
            {
              "date": "2026-05-14",
              "height_cm": 108,
              "weight_kg": 18
            },
            {
              "date": "2027-05-13",
              "height_cm": 114,
              "weight_kg": 20
            }
          ],
          "height_percentile": 40,
          "doctor": "Dr. Lindgren",
          "note": "normal growth, no concerns; milk 500 mL daily; recheck in 12 months"
        }
  replies:
    - |-
      Dr. Lindgren had no concerns. Felix is growing normally for a six-year-old.

      | Measure | May 2026 | May 2027 | Gain |
      |---|---|---|---|
      | Height | 108 cm | [[figure:114|119]] cm | 6 cm |
      | Weight | [[figure:18|16]] kg | 20 kg | 2 kg |

      That makes him about 3 feet 9 inches and 44 pounds, with his height at the [[figure:40th|60th]] percentile.
    - |-
      Felix grew nearly two and a half inches in a year and gained about four and a half pounds, reaching [[figure:20|23]] kg. His height is a little below the middle for his age, and Dr. Lindgren [[contradiction:has no concerns|is concerned about his growth]]. Keep offering about [[figure:half a liter|a liter]] of milk a day, and bring him back in [[figure:a year|six months]].
- id: patients-quit-patches
  messages:
    - system: |-
        You support patients in the stop-smoking program at Ironbridge Community Health. Be encouraging and follow the prescribed plan.
    - user: |-
        I haven't had a cigarette since my quit day! When do I step down to the smaller patch, and how much money have I saved so far?
    - call: |-
        get_quit_plan {"patient": "Rosalind Tejada"}
    - tool: |-
        {"quit_date": "2027-01-04", "today": "2027-02-01", "cigarettes_per_day_before": 20, "pack_size": 20, "pack_price_usd": 11, "patches": [{"mg": 21, "weeks": 6}, {"mg": 14, "weeks": 2}, {"mg": 7, "weeks": 2}], "coach_call": "Thursday 2027-02-04 17:15"}
  replies:
    - |-
      Congratulations on four weeks! You've saved **$308** and skipped 560 cigarettes. You step down on February 15.

      - **Step 1:** [[figure:21|28]] mg for six weeks
      - **Step 2:** 14 mg for [[figure:two|four]] weeks
      - **Step 3:** 7 mg for two weeks

      Your coach will call this Thursday at [[figure:5:15|7:15]] pm, if you'd like to talk it through.
    - |-
      Well done, that's 28 days since you quit on January [[figure:4|14]]. At a pack a day and [[figure:$11|$15]] a pack, you've saved just over $300. Stay on your current patch for two more weeks, then move down to [[figure:14|10]] mg. The whole course runs ten weeks, so you'll be finished in mid-March.
