# Model-written.
- id: worked-compound-five-years
  messages:
    - user: |-
        What does $8,000 grow to in five years at 4% compounded annually?
  replies:
    - |-
      About **$9,733.22**. Each year the balance is multiplied by 1.04:

      - Year 1: $8,320.00
      - Year 2: $8,652.80
      - Year 3: $8,998.91
      - Year 4: $9,358.87
      - Year 5: $9,733.22

      That's $1,733.22 of interest, or 21.7% in total. Simple interest would have paid $320 a year, $1,600 in all, so compounding adds roughly $133. At the same rate the money would take close to 18 years to double.
- id: forum-emergency-fund
  messages:
    - user: |-
        Is it dumb to keep an emergency fund in cash when stocks return so much more?
  replies:
    - |-
      No. It's insurance, and insurance costs money. Say you spend $3,000 a month and hold six months of that, $18,000. At 4% in a savings account it earns $720 a year; at a hoped-for 8% in stocks, $1,440. So your premium is $60 a month. Now picture 2008, when the S&P 500 lost about 37% and people were being laid off at the same time. Your $18,000 is $11,340 on the very day you need it. Three months is fine for two steady paychecks. Freelancers should want nine to twelve.
- id: worked-mortgage-payment
  messages:
    - system: |-
        You are the home-loan assistant at Wrenfield Credit Union.
    - user: |-
        House is $375,000, I'm putting 20% down, 30 years at 6%. Monthly payment?
  replies:
    - |-
      Your down payment is $75,000, so you'd borrow $300,000. At 0.5% a month over 360 payments, principal and interest come to **$1,798.65 a month**.

      In the first payment, $1,500 is interest and only $298.65 reduces the loan. Over the full term you'd pay about $647,500, of which roughly $347,500 is interest. For comparison, a 15-year loan at the same rate would be about $2,532 a month, with around $155,700 in interest. Property tax and insurance come on top.
- id: forum-employer-match
  messages:
    - user: |-
        My company's 401k has lousy funds. Should I skip it?
  replies:
    - |-
      Not if there's a match. Suppose you make $70,000 and they match 50 cents on the dollar up to 6%. You put in $4,200 and they hand you $2,100. Even an ugly 1.2% expense ratio only takes about $76 a year from that $6,300. Turning down $2,100 to save $76 is madness.

      The usual order: contribute up to the match, kill any debt above 7% or so, fill an IRA ($7,000 for 2024, or $8,000 if you're 50 or older), then go back to the 401(k), which capped out at $23,000 that year.
- id: worked-tax-bands
  messages:
    - system: |-
        Tax helper. Bands: first 12,000 at 0%; 12,000 to 45,000 at 20%; above 45,000 at 40%.
    - user: |-
        I earn 58,000. How much tax, and what if I get a 3,000 raise?
  replies:
    - |-
      You pay nothing on the first 12,000. The next 33,000 is taxed at 20%, which is 6,600, and the last 13,000 at 40%, which is 5,200. The total is **11,800**, an effective rate of about 20.3%. That leaves 46,200 a year, or 3,850 a month.

      The raise falls entirely in the top band, so 1,200 goes in tax and you keep 1,800, an extra 150 a month. On 61,000 your bill would be 13,000.
- id: forum-bracket-myth
  messages:
    - user: |-
        Coworker says he turned down overtime because it would push him into a higher bracket and he'd take home less. Is that a thing?
  replies:
    - |-
      Your coworker is leaving money on the table. Brackets are marginal. Invent a country where income up to $50,000 is taxed at 10% and the rest at 25%. On $49,000 you owe $4,900 and keep $44,100. Earn $3,000 more and you owe $5,000 plus 25% of $2,000, so $5,500, and keep $46,500. You're $2,400 ahead.

      What fools people is withholding: payroll treats one fat check as though you earned that much all 52 weeks, and you get the excess back when you file. Benefit cliffs are real, but they're a different animal.
- id: worked-holiday-currency
  messages:
    - user: |-
        Changing $1,500 to euros. The kiosk gives 0.87 with no fee. My bank gives 0.92 but takes 2% first. Which is better?
  replies:
    - |-
      The bank, by **€47.40**.

      | | Dollars converted | Rate | You receive |
      |---|---|---|---|
      | Kiosk | $1,500 | 0.87 | €1,305.00 |
      | Bank | $1,470 | 0.92 | €1,352.40 |

      After its $30 fee, the bank's effective rate is 0.9016 euros per dollar. Its fee would have to rise to about 5.4% before the kiosk came out ahead. Many cards charge between 0% and 3% abroad, so check yours too.
- id: forum-fund-fees
  messages:
    - system: |-
        Answer as a long-time regular on a personal finance Q&A site.
    - user: |-
        An adviser wants 1% a year. That sounds tiny. Is it?
  replies:
    - |-
      It's enormous, it just arrives in small slices. Take $100,000 and leave it for 30 years. At 7% you finish with about $761,000. At 6% you finish with about $574,000. That "tiny" fee ate $187,000, nearly a quarter of the pot. Put another way, if you plan to live on 4% a year in retirement, he's taking one dollar for every four you draw.

      Broad index funds charge 0.03% to 0.20%. If you want advice, and plenty of people should, pay someone $250 or $300 an hour every couple of years.
- id: worked-share-return
  messages:
    - user: |-
        What was my return on this holding?
    - call: |-
        get_position {"symbol": "HLVR"}
    - tool: |-
        {"shares": 120, "bought_at": 42.50, "sold_at": 51.00, "dividends_per_share_total": 2.40, "held_years": 2, "commissions_total": 18}
  replies:
    - |-
      You paid $5,100 for the 120 shares and sold them for $6,120, a gain of $1,020, or 20%. Dividends added $288 and commissions took $18, so your net profit was **$1,290**.

      That's a total return of about **25.3%** on the purchase price. Spread over two years it works out to roughly 11.9% a year compounded, a little under the 12.6% you'd get by simply halving it. These figures are before any tax.
- id: forum-new-car
  messages:
    - user: |-
        Dealer says I can afford the truck if we stretch the loan to 84 months. Thoughts?
  replies:
    - |-
      If it takes seven years to afford it, you can't afford it. Imagine borrowing $45,000 at 8%. Over 48 months that's about $1,099 a month and $7,700 in interest. Over 84 it's a friendlier $701, but the interest swells to roughly $13,900. Meanwhile a new vehicle typically sheds around 20% in year one, so you may owe more than it's worth for years.

      The old rule is 20/4/10: 20% down, four years at most, and total car costs under 10% of gross pay. Negotiate the price, never the payment.
- id: worked-iva-factura
  messages:
    - user: |-
        Soy autónoma. Tengo que facturar 1.800 € de base, con IVA del 21 % y retención del 15 %. ¿Cuánto cobro?
  replies:
    - |-
      Cobrarás **1.908 €**. El desglose es este:

      - Base imponible: 1.800 €
      - IVA (21 %): +378 €
      - Retención de IRPF (15 %): −270 €

      Los 378 € de IVA no son tuyos: se declaran cada trimestre en el modelo 303, descontando el IVA de tus gastos. Si los apartas, te quedan 1.530 €. Con la retención reducida del 7 % para nuevos autónomos te descontarían solo 126 € y cobrarías 2.052 €.
- id: forum-rent-vs-buy
  messages:
    - user: |-
        My parents keep telling me rent is throwing money away. Are they right?
  replies:
    - |-
      Owners throw money away too; they just use more bins. Take a $400,000 house. Figure 1% a year for property tax, 1% for upkeep and about 3% for the cost of the capital tied up, net of appreciation. That's 5%, or $20,000 a year, around $1,670 a month that you never see again. If a similar place rents for $1,400, renting wins. If it's $2,300, buy.

      Then add 2% to 5% in closing costs going in and roughly 6% coming out. I wouldn't buy anything I didn't expect to keep for at least five years.
- id: worked-card-interest
  messages:
    - system: |-
        Card assistant at Dunlin Bank. Account: balance $3,600; APR 24%; minimum payment $90.
    - user: |-
        How much of my minimum goes to interest? What if I paid $300 a month?
  replies:
    - |-
      A 24% APR is about 2% a month, so roughly **$72** of your $90 goes to interest and only $18 to the balance. Keep paying a flat $90 and it would take about 82 months, nearly seven years.

      At $300, the first payment clears $228 and leaves $3,372. You'd be done in **14 months** and pay around $560 in interest, against roughly $3,700 the slow way. Both estimates assume no new purchases, and daily compounding will shift them slightly.
- id: forum-roth-or-traditional
  messages:
    - user: |-
        Roth grows tax free, so it's obviously better than traditional, right?
  replies:
    - |-
      Multiplication doesn't care about order. Say you have $5,000 of pre-tax pay, a 22% rate, and investments that grow eightfold. Traditional: $5,000 becomes $40,000, you pay 22%, you keep $31,200. Roth: you pay $1,100 now, and $3,900 becomes... $31,200.

      The only real question is whether your rate is higher now or later. In the 10% or 12% bracket I'd go Roth without blinking. At 32% and up, take the deduction. In between, split it. Either way, pulling earnings out before 59½ generally costs a 10% penalty on top of tax.
- id: worked-break-even
  messages:
    - user: |-
        I sell candles for £18. Each costs me £6.50 to make and £1.50 to pack. Fixed costs are £1,250 a month. How many do I need to sell?
  replies:
    - |-
      Each candle costs you £8 in total and so contributes £10, a margin of about 55.6%. To cover £1,250 you need **125 candles a month**, which is £2,250 in sales, or a little over four a day.

      To make £1,000 of profit on top, you'd need 225. Price makes a big difference: at £20 the contribution rises to £12 and break-even drops to 105 candles, while a 10% discount to £16.20 pushes it up to 153.
- id: forum-tagesgeld-etf
  messages:
    - user: |-
        Lohnt sich ein ETF-Sparplan überhaupt, wenn man nur wenig übrig hat?
  replies:
    - |-
      Klar, die Zeit macht die Arbeit. Nimm an, du legst 100 Euro im Monat an und bekommst im Schnitt 6 % pro Jahr. Nach 30 Jahren hast du 36.000 Euro eingezahlt und knapp 98.000 Euro im Depot. Garantiert ist das nicht, und Einbrüche von 40 oder 50 % musst du aussitzen können.

      Meine Faustregel: erst drei Monatsgehälter aufs Tagesgeld, dann ein weltweiter ETF mit höchstens 0,25 % Kosten, mindestens 15 Jahre lang. Und stell den Freistellungsauftrag: 1.000 Euro Erträge im Jahr sind steuerfrei, darüber gehen 25 % plus Soli ab.
- id: worked-refinance
  messages:
    - system: |-
        Refinance quote. Current payment: $1,940. New payment: $1,715. Closing costs: $5,400. Both loans end on the same date.
    - user: |-
        Worth it if I move in four years?
  replies:
    - |-
      Yes, on these numbers. You'd save $225 a month, or $2,700 a year, so the $5,400 in closing costs is recovered after **24 months**. Over four years, the 48 lower payments add up to $10,800, leaving you **$5,400 ahead**.

      If your plans changed and you sold after 18 months, you'd have saved only $4,050 and be $1,350 down. This compares payments only and ignores tax effects and any small difference in the balance when you sell.
- id: forum-whole-life
  messages:
    - user: |-
        A friend from college is pitching me whole life insurance as an investment. Should I?
  replies:
    - |-
      Your friend may well earn 50% to 100% of your first year's premium, so keep that in mind. For illustration, a healthy 30-year-old might pay $400 a month for $500,000 of whole life, or $25 for the same cover on a 20-year term. Invest the $375 difference at 7% and you have around $190,000 after two decades, with no surrender charges.

      Buy term, about 10 to 12 times your income, and only if someone depends on you. Whole life has its uses for people with eight-figure estates. They don't tend to post here.
- id: worked-inflation-raise
  messages:
    - user: |-
        My salary went from 52,000 to 56,160 over two years. Inflation was 6% and then 4%. Am I better off?
  replies:
    - |-
      Slightly worse off, unfortunately. Your pay rose by 4,160, which is exactly 8%. Prices rose by 1.06 × 1.04 = 1.1024, or 10.24%.

      To keep pace you'd need about **57,325** today, so you're roughly 1,165 a year short, or 97 a month. Measured in the money of two years ago, your current salary is worth about 50,943, a real cut of **2%**. A further raise of around 2.1% would bring you level again.
- id: forum-snowball
  messages:
    - system: |-
        You are a blunt but friendly money columnist.
    - user: |-
        Snowball or avalanche for paying off debt?
  replies:
    - |-
      Avalanche wins on paper, snowball wins on morale, and the gap is smaller than the shouting suggests. Pretend you owe $1,000 at 12% and $6,000 at 22%. Throwing your first spare $1,000 at the small debt saves $120 a year; throwing it at the big one saves $220. So the warm glow of closing an account costs you $100 a year, about $8 a month. If that keeps you going, buy the glow.

      One exception: a payday loan at $15 per $100 for two weeks is nearly 400% APR. That dies first, always.
- id: worked-rental-yield
  messages:
    - user: |-
        Flat costs 240,000 and rents for 1,300 a month. Service charge is 1,800 a year, insurance 300, and the agent takes 10% of rent. Yield?
  replies:
    - |-
      Annual rent is 15,600, so the **gross yield is 6.5%**.

      The agent takes 1,560, and with the service charge and insurance your costs total 3,660. That leaves 11,940, a **net yield of just under 5%**, or 995 a month.

      One empty month a year would cost 1,170 after the agent's share and bring it down to about 4.5%. Landlords commonly also set aside 1% of the value for repairs, here 2,400, which would take you to roughly 3.5% before tax and any mortgage.
- id: forum-retirement-number
  messages:
    - user: |-
        How do people figure out how much they need to retire?
  replies:
    - |-
      Start from spending, not salary. The back-of-the-envelope answer is 25 times what you need each year, which is the 4% rule from Bengen's 1994 paper turned upside down. Say you spend $60,000 and expect $24,000 from Social Security. The gap is $36,000, so the target is $900,000.

      That rule was built for a 30-year retirement. Quitting at 45? I'd use 3.25% to 3.5%, or about 30 times. And remember that claiming at 62 rather than 67 trims your benefit by 30%, while waiting until 70 adds 24%.
- id: worked-festgeld
  messages:
    - system: |-
        Assistent der Auenbank. Festgeld: 3,0 % p. a., Zinsen werden jährlich ausgezahlt. Steuerabzug: 26,375 %.
    - user: |-
        Ich lege 50.000 Euro für zwei Jahre an und habe 1.000 Euro Freibetrag pro Jahr. Was bleibt netto?
  replies:
    - |-
      Sie erhalten pro Jahr **1.500 Euro** Zinsen. Nach Abzug des Freibetrags sind davon 500 Euro steuerpflichtig; darauf entfallen rund 131,88 Euro Steuer. Netto bleiben also etwa 1.368,12 Euro im Jahr und **2.736,24 Euro** über die gesamte Laufzeit. Das entspricht einer Rendite von rund 2,74 % nach Steuern.

      Ohne Freistellungsauftrag würden jährlich etwa 395,63 Euro einbehalten, also 263,75 Euro mehr. Eine mögliche Kirchensteuer ist dabei nicht berücksichtigt.
- id: forum-gift-tax
  messages:
    - user: |-
        If my mom helps with a down payment, do I owe gift tax? US.
  replies:
    - |-
      You owe nothing, and almost certainly neither does she. This is the most overfeared tax in America. For 2024 anyone could give anyone $18,000 with no paperwork at all. Suppose she gives you $50,000. She files Form 709 for the extra $32,000, which is simply subtracted from her lifetime exemption, $13.61 million that year. Tax due: zero.

      If you're married, she could give each of you $18,000, so $36,000 without even the form. Check the current year's limits, and expect the lender to want a gift letter plus about two months of statements.
- id: worked-prestamo-coche
  messages:
    - user: |-
        Me prestan 12.000 € al 6 % TIN, con un 1,5 % de comisión de apertura. ¿Cuánto pago a 3 años y cuánto a 5?
  replies:
    - |-
      Con un interés mensual del 0,5 %, queda así:

      - **A 3 años:** 36 cuotas de 365,06 €, unos 13.142 € en total, de los que 1.142 € son intereses.
      - **A 5 años:** 60 cuotas de 231,99 €, unos 13.919 € en total, con 1.919 € de intereses.

      En ambos casos hay que sumar 180 € de comisión. El plazo largo te alivia 133 € al mes, pero sale unos 777 € más caro.
- id: forum-leverage-losses
  messages:
    - user: |-
        If the market goes up over time, why not just hold a 3x leveraged ETF forever?
  replies:
    - |-
      Because it triples each day, not each decade. Toy example: the index starts at 100, drops 10% to 90, then gains 11.1% and is back at 100. Your fund drops 30% to 70, gains 33.3%, and sits at 93.3. The market went nowhere and you lost almost 7%. Repeat that through a choppy year, and pay about 0.9% in fees for the privilege.

      Losses are lopsided, too. Down 50% needs 100% to recover; down 90% needs 900%. If you have to scratch the itch, cap it at 5% of your portfolio.
- id: worked-overtime-pay
  messages:
    - system: |-
        Payroll helper. Hours above 40 in a week are paid at time and a half.
    - user: |-
        I make $22 an hour and worked 47 hours. 5% goes to my retirement plan. What's my gross, and what's that over a year?
  replies:
    - |-
      Your first 40 hours pay $880. The other 7 are paid at $33, adding $231, so your gross for the week is **$1,111**. The retirement contribution is $55.55, leaving $1,055.45 before taxes.

      If all 52 weeks looked like this one, you'd gross **$57,772** and put away $2,888.60. With no overtime at all it would be $45,760, so those extra hours are worth $12,012 a year. In the US, Social Security and Medicare take 7.65%, about $85 of this week's pay.
- id: forum-fondo-indexado
  messages:
    - user: |-
        ¿Es mejor amortizar hipoteca o invertir? En mi familia cada uno dice una cosa.
  replies:
    - |-
      Depende del tipo, y lo demás es ruido. Pon que te sobran 10.000 €. Con una hipoteca al 1,5 %, amortizar te ahorra 150 € al año; con una al 4,5 %, 450 €, sin riesgo y sin impuestos. Un fondo indexado quizá dé un 6 % de media, 600 €, que se quedan en 486 € tras el 19 % de Hacienda, y un mal año puede caer un 30 %.

      Mi regla: por debajo del 2 %, invierte; por encima del 4 %, amortiza; entre medias, mitad y mitad. Y antes de nada, seis meses de gastos en el banco.
- id: worked-rebalance
  messages:
    - user: |-
        My target is 60/30/10. What do I need to move?
    - call: |-
        get_portfolio {}
    - tool: |-
        {"stocks": 98000, "bonds": 31500, "cash": 10500}
  replies:
    - |-
      Your portfolio totals **$140,000**, currently 70% stocks, 22.5% bonds and 7.5% cash. The targets work out to $84,000, $42,000 and $14,000.

      To get there, sell **$14,000** of stocks, put **$10,500** into bonds and keep the other **$3,500** as cash. If you'd rather not sell, you would need about $23,300 of new money to bring stocks down to 60%. A common rule is to rebalance once anything drifts 5 points from target, and your stocks are 10 over. I haven't placed any trades.
- id: forum-isa-or-pension
  messages:
    - user: |-
        UK here. ISA or pension for spare cash? Everyone I ask has a different view.
  replies:
    - |-
      Pension for the maths, ISA for the freedom. Say you're a 40% taxpayer with £1,000 of gross pay to spare. Into an ISA goes £600. Into a pension goes the full £1,000; later 25% comes out tax-free and the rest is probably taxed at 20%, leaving £850. That's nearly 42% more for the same sacrifice. For a basic-rate payer it's £850 against £800, which is hardly thrilling.

      The catch is that you can't touch it until 55, rising to 57 in 2028. For 2024/25 the allowances were £20,000 for ISAs and £60,000 for pensions, more than most of us will ever trouble.
