# Fictional support dialogues on work and money. Model-written and model-labelled.
- id: work-01
  problem: job loss
  situation: "I was laid off from the warehouse nine days ago and I haven't told my wife. I still leave the house every morning."
  writer: plain
  arc: improves
  turns:
    - seeker: "I am sitting in a parking lot in my work boots. I got laid off nine days ago and my wife thinks I am on shift."
      supporter: "Nine days is a long time to be alone with that. What happened when you went home the first night?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "She was happy because our daughter had set a wedding date. I thought I would tell her the next day. Then I didn't."
      supporter: "You didn't want to spoil a happy evening, and then every day you waited became one more thing to explain."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "Yes. She packs my lunch. I can hardly eat it. I am 54 and hiding like a kid cutting school."
      supporter: "You feel ashamed, and it's worst when she's being good to you."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "I have always brought home a check. Twenty two years at that place and they cut the whole day shift in one meeting."
      supporter: "A lot of warehouses have been cutting back, so other people are going through this too."
      strategy: Information
      extes: Normalize Experiences
      rating: 3
    - seeker: "I know that. The other guys told their wives though."
      supporter: "So the telling is what weighs on you most. What are you afraid she will say?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Not much. She will go quiet. She can handle being broke, we have been broke. It's that I lied. How do I even start?"
      supporter: "I'd put both things in the first breath, something like, 'I lost my job nine days ago, and I was too ashamed to tell you. I'm sorry.' Then give her time, even if she goes quiet."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "I was thinking I should wait until I have something else lined up."
      supporter: "That could be weeks more of mornings like this one, and she might hear it from someone else first. Could you find an hour in the next day or so when it's only the two of you?"
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 4
    - seeker: "She is home now. She doesn't go in until two. I feel sick thinking about it but I also want it over with."
      supporter: "It takes nerve to walk in and say it. She may be hurt, and you'll also be giving her the chance to face this with you, like you two have before."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "All right. I am going to drive home. Thank you."
      supporter: "You're welcome. Take it easy on the road."
      strategy: Others
      extes: Others
      rating: 4

- id: work-02
  problem: job loss
  situation: "I got fired from my first job for being late, and I don't feel like trying for another."
  writer: terse
  arc: stalls
  turns:
    - seeker: "hey"
      supporter: "Hey. What's going on today?"
      strategy: Others
      extes: Others
      rating: 4
    - seeker: "got fired"
      supporter: "Oh no, I'm sorry. What did they tell you?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "late 3 times. bus never comes"
      supporter: "Punctuality matters a lot to employers. In future, taking an earlier bus would show that you're reliable."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 1
    - seeker: "it was the first bus lol"
      supporter: "Then there was nothing earlier to catch, and I'm sorry I assumed. You were out there on time and still lost the job, which is a fair thing to be mad about."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "not even mad. first job, lasted 2 months"
      supporter: "More deflated, maybe. You'd barely got started."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 4
    - seeker: "ig. dont rly see the point applying"
      supporter: "What kind of work do you think you'd enjoy?"
      strategy: Question
      extes: Clarification
      rating: 3
    - seeker: "idk. none. gonna go lie down"
      supporter: "Okay, none of it needs deciding today. Sorry it ended like that."
      strategy: Others
      extes: Others
      rating: 3

- id: work-03
  problem: job loss
  situation: "I was made redundant five months ago and have just been turned down after a fourth-round interview. I'm starting to think nobody will hire me."
  writer: rambling
  arc: relapses
  turns:
    - seeker: "So I've just had the email from the place I did FOUR rounds with, including a presentation I spent the whole bank holiday on while my sister had the kids, and it's two lines long and they've spelt my name wrong. Five months since the redundancy. I'd actually looked up the train times, that's the embarrassing part, I knew which train I'd be getting."
      supporter: "Oh, that's crushing. You'd let yourself picture the mornings there, and after all that work they gave you two careless lines."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "I really had pictured it. And I'd told people, which I swore I wouldn't do, I told my mum and two of the school gate lot that it was looking good, so now I have to go round untelling everyone. I keep a spreadsheet and this was number eighty three. I started colouring the noes in red and had to change it to grey because I couldn't look at it."
      supporter: "Eighty-three is a lot of times to get your hopes up. What do you find yourself thinking when you look at that sheet?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "That I was never any good, basically. That I sat in that marketing team for eleven years and nobody noticed because I was nice and remembered birthdays, and now I'm out in the open everyone can see it. They said at the time it was the role not the person but they kept Gemma, didn't they, and I trained Gemma, I showed her where the toilets were."
      supporter: "No wonder you're doubting yourself after months of this. Still, people who'd never had a birthday card from you looked at your work and asked you back three times. That's hard to square with never being any good."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "Well, I suppose. The recruiter did say there were about two hundred applied and it was down to me and one other. And the presentation was good, I'll say that, I did a whole bit on why their customers leave after the first year and the finance man actually wrote something down. I enjoyed doing it, weirdly. It's the first time since March my brain has felt switched on."
      supporter: "Last two out of two hundred, with work you were proud of. You've clearly still got the knack, and the appetite for it too."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "That's nice to hear, it is. I've stopped crying anyway, I've put the kettle on. Do you think it's worth asking them why, or does that look desperate? I never know the etiquette, last time I was job hunting you still printed things out. Part of me wants to know and part of me thinks if they say something about my personality I'll be thinking about it when I'm ninety."
      supporter: "Asking is quite normal after a final round. You could keep it narrow, such as which bit of experience would have strengthened your application, and send it tomorrow when you're less raw."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "Yes, okay, I can do that, that's quite a dignified question. And I might message my old boss too, she's moved to a housing association and she always said keep in touch, and I haven't because I wanted to have good news first. I actually feel a bit more like myself. Hang on, I'll just go on LinkedIn and find her before I lose my nerve."
      supporter: "Good idea, networking is one of the best ways to find openings."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 3
    - seeker: "Well that was a mistake. First thing on there is the woman who got it, thrilled to announce, and she already works there. She's internal. She's been covering the job since January. So I was never getting it, was I, I was just there so they could say they'd looked, and there's me five minutes ago preening about the last two. I feel about an inch tall."
      supporter: "What a thing to run into just as you were getting up again. You feel made a fool of, after giving them your best in good faith."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 4
    - seeker: "I missed my son's football for that presentation. He scored, he never scores. And how many of the other eighty two were like that, how would I even know? The redundancy money runs out in November and Dan keeps saying we'll manage in this bright voice and then I hear him downstairs at midnight with the calculator. I can't keep doing this, the forms, the smiling."
      supporter: "Try to stay positive, because it only takes one yes. The right role is out there waiting for you."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 2
    - seeker: "Everybody says that. My mum says it, the man at the Jobcentre says it, I think it's on a mug somewhere in this house. I know you mean well but it's been only taking one yes since the spring, and I've just told you I'm frightened about the mortgage, or I thought I had. I don't think I'll message my old boss after all, I'd only sound bitter."
      supporter: "You did tell me, and I answered with a slogan. I'm sorry. You're frightened about November, and lonely with it while you and Dan each put on a brave face."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "Yes. That's about the size of it. I ought to talk to him properly but not tonight, I haven't got it in me, I'll just say I didn't get it and do the fish fingers. I feel as rotten as I did when the email came, honestly. Anyway it's ten to three and I've got to go and stand at that gate with a face on. Thanks for listening."
      supporter: "You're welcome, and 'I didn't get it' is plenty for tonight. I hope the gate is quick."
      strategy: Others
      extes: Others
      rating: 4

- id: work-04
  problem: job loss
  situation: "The paper mill where I worked for thirty years has closed, and there is no other work in town."
  writer: plain
  arc: worsens
  turns:
    - seeker: "My daughter told me to try this. The mill shut down last month. I had thirty years in. Don't know what you're supposed to do about it."
      supporter: "I can't do anything about the mill, but I'd like to hear about it. What has this month been like for you?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Long. I wake up at 4:30 and there's nowhere to go. Four hundred of us out and the only place hiring is the dollar store."
      supporter: "This could be a chance to reinvent yourself. Many people your age retrain online for careers in tech or remote customer service."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 1
    - seeker: "There it is. Same speech the company woman gave. I am 59 and I type with two fingers."
      supporter: "Age is just a number, and you're probably more capable than you think."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 1
    - seeker: "I know what I'm capable of. I could tell by the sound when that machine was about to break a sheet. They're selling it for scrap. My father ran it before me."
      supporter: "Have you thought about moving somewhere that has a working mill?"
      strategy: Question
      extes: Suggest Options
      rating: 2
    - seeker: "And sell my house to who? You haven't listened to one thing. I was just low when I sat down and now I'm mad too."
      supporter: "You're right, I kept pushing fixes, and I'm sorry. You're grieving a place that was your father's and then yours, and it hurts to see it treated as junk."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 3
    - seeker: "Should have said that first. I'm done here."
      supporter: "I should have. I hope you get to talk about that machine with someone who worked it beside you."
      strategy: Others
      extes: Others
      rating: 3

- id: work-05
  problem: job loss
  situation: "The drapery shop I worked in for twenty-six years has closed. I live alone and I don't know what to do with the days."
  writer: rambling
  arc: improves
  turns:
    - seeker: "I hope I'm not taking up a place from somebody who needs it more, because nobody has died or anything. It's only that the shop closed, the drapery, I was there twenty six years, and the son didn't want it and who'd blame him with everyone buying off the internet. That's seven weeks ago now and I thought I'd be grand, I had great plans for the spare room, and I'm not grand at all."
      supporter: "You're not taking anyone's place. Twenty-six years is a big part of a life, and it's all right to be knocked sideways when it stops."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "Well that's good of you. They were very decent, I got my redundancy and a voucher for a hotel, though who I'd go with I don't know. The house is paid for so I won't starve, I'm sixty one, I've a few years to bridge to the pension and that's all. So I've no right to be sitting here in my dressing gown at twelve in the day, and me that was never late once."
      supporter: "What do you miss most, when you're sitting there at twelve?"
      strategy: Question
      extes: Clarification
      rating: 5
    - seeker: "The door going. Isn't that silly? There was a bell on it and you never knew who it'd be. I did the school uniforms, and I'd have mothers in that I'd fitted for their own first pinafore. And some of the old ladies would come for one spool of thread and stay the half hour. I'd talk to forty people in a day. Last Tuesday I went to answer the phone and no voice came out, I hadn't used it since Sunday."
      supporter: "You went from half the town coming in to you to whole days without a word. That's an awful lot of loneliness to land all at once."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "I never thought of myself as lonely, I never married but I was always too busy to notice. I suppose I am. And the stupid thing is I'm avoiding them, I drive to the next town for the messages now so I won't have to pass the shop with the paper on the windows and have people putting their head on one side at me. Did you ever hear the like?"
      supporter: "I did much the same when the library branch I worked in closed. I took the long way round for months, and I was missing the very people I was dodging."
      strategy: Self-disclosure
      extes: Normalize Experiences
      rating: 5
    - seeker: "Did you really? That's a comfort, I thought I was going a bit odd. That's it exactly, I'd love to see them and I can't bear to be seen. I think it's that I don't know what I'd say with no counter in front of me. I always had the tape round my neck and a reason to be talking to people, and without it I'm only a woman standing in the street."
      supporter: "A daily routine can help after a job ends. You might try getting dressed at a set time and taking a short walk."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 3
    - seeker: "Ah I know, my niece has me tormented about the walking, she sent me a watch that counts it. I do go some days, out the bog road where there's nobody. It passes an hour but I come home the same as I went out. It isn't really exercise I'm short of, I was on my feet for twenty six years, I've the veins to prove it."
      supporter: "No, it's company you're short of. Has anyone from the shop days tried to reach you?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Well, Nuala has, she did the books two days a week. That was her on the Tuesday and she's rung twice since and I let it ring, God forgive me. And a woman put a note in the door asking would I know who'd take up a communion dress now we're gone, and saying the street isn't the same. I have it on the mantelpiece. I'd say they're only being kind."
      supporter: "They may well be kind, and they may be missing you too. That woman went to the bother of finding your door, and there's no counter there."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 5
    - seeker: "No, there isn't. Now you have me crying, but not in a bad way. I never thought of Nuala being at a loose end as well, and she with the husband not well, the shop was her two days out. What would you do, in my shoes? I've left it so long now I'm mortified, and I don't want to be ringing up with a big long speech."
      supporter: "I'd ring Nuala first, and skip the speech. 'Sorry I went quiet, I took it harder than I expected, will you come for tea' would cover it."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "I could say that. She'd come too, she'd be here before I had the phone down, I'd want to hoover first. And I could take up that dress myself, it's an hour's work, I have the machine in the spare room under all the things I was going to sort. Only I wouldn't want word going round that I'm open for business, I'm not able for that yet."
      supporter: "Then let it be the one dress, and tell her so. Maybe Nuala this week, and answer the note once you've seen how that felt?"
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 4
    - seeker: "That would do. I still don't think I can walk down past the shop, mind you. I dreamt the other night I was locking up and couldn't find the key, and I woke up and it was a minute before I remembered. I suppose that'll be with me a good while, will it, you don't get over a place in seven weeks no more than a person."
      supporter: "It may be, and there's no hurry on that street. It can get easier bit by bit, especially with someone beside you who misses the place too."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 4
    - seeker: "Well, I've kept you long enough, and you've been very patient with me going on. That's more than I've said in a fortnight, even if it was only typing. I'm going to go up and put on some clothes and I'll ring her after the one o'clock news, she'll have his dinner given by then. Thank you very much, and mind yourself."
      supporter: "It was a pleasure to hear about the shop. Enjoy the chat with Nuala."
      strategy: Others
      extes: Others
      rating: 5

- id: work-06
  problem: job loss
  situation: "I was laid off while on a work visa, and my family may have to leave the country if I don't find a sponsor soon."
  writer: plain
  arc: stalls
  turns:
    - seeker: "Good evening. Sorry to trouble you. My position was eliminated three weeks back and I am on a work visa, so I am having a lot of tension."
      supporter: "Good evening, it's no trouble. Who else is depending on that visa with you?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "My wife and my son, he is in second grade. We are here eight years. He does not know any other place."
      supporter: "So one decision at the office has put your home, your son's school and eight years of building a life all in question."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "Correct. Recruiters are friendly until I say sponsorship. Can you kindly tell me if I can change to some other status and stay?"
      supporter: "Sometimes there are other routes, but it depends on your exact dates and papers, and a wrong answer from me could cost you dearly. A licensed immigration lawyer can tell you, and it's worth asking soon because these things have deadlines."
      strategy: Information
      extes: Share Information
      rating: 4
    - seeker: "Yes, I have one appointment on Monday. I was only hoping to know tonight. I am counting the days again and again instead of sleeping."
      supporter: "Worrying won't change the outcome, so try to put it out of your mind until Monday."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 2
    - seeker: "Yes, you are right. Thank you. I will try to not think."
      supporter: "That was an unfair thing for me to ask, and you needn't agree to be polite. With this much at stake for your family, of course you keep counting."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "Frankly it is not possible to stop. Today my son brought the form for the spring field trip. I did not know whether to sign."
      supporter: "That's a painful thing to be handed. You want to give him an easy yes, and you're afraid of promising a spring you can't be sure of."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "Yes. My wife is also awake but we do not discuss, as there is nothing new to say."
      supporter: "Perhaps the two of you could write down your questions for Monday together."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 3
    - seeker: "We have made the list already. I think I will feel the same until some offer comes. Thank you for your valuable time."
      supporter: "You're welcome. I'm sorry the waiting is so hard, and I hope Monday brings some clear answers."
      strategy: Others
      extes: Others
      rating: 4

- id: work-07
  problem: job loss
  situation: "I was let go from a kitchen at the end of my trial period for being too slow, and I don't know how to explain it to the next place."
  writer: terse
  arc: improves
  turns:
    - seeker: "failed my probation. sacked by text"
      supporter: "By text, that's cold. What was the job?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "line cook. fancy place. too slow apparently"
      supporter: "That stings, especially if you'd been proud to get in there."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "was so proud. maybe i just cant cook"
      supporter: "Where were you cooking before this one, and how did that go?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "pub, 3 yrs. ran sundays on my own"
      supporter: "Someone who can't cook doesn't get left alone with Sunday lunch. You hadn't hit one kitchen's pace yet, and those three years still count."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "true. 90 roasts some weeks tbf"
      supporter: "That's a lot of roasts. You must be very organised."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 3
    - seeker: "what do i say at interviews tho"
      supporter: "Keep it short and true: 'I tried fine dining, didn't get up to their speed in the trial, and learned a lot.' Then name one thing you learned and tell them about the ninety roasts."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "ok thats not bad. my sauces got better"
      supporter: "There's your one thing. If you got on with your pub chef, you could ask them for a reference and whether they know who's hiring."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 4
    - seeker: "yeh shes sound. will text her. ta 👍"
      supporter: "No bother. Hope the next kitchen suits you."
      strategy: Others
      extes: Others
      rating: 4

- id: work-08
  problem: burnout
  situation: "I work short-staffed shifts in a nursing home and I've stopped feeling anything for the residents. I don't want advice."
  writer: terse
  arc: improves
  turns:
    - seeker: "so tired. pls no advice"
      supporter: "Okay, no advice. What's wearing you out?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "nursing home aide. 3rd double this week"
      supporter: "Three doubles of lifting and washing and answering call lights. You're worn right through."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "16 residents. just me"
      supporter: "So whoever you're helping, there are fifteen others who might be waiting."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "yes. can i say something bad"
      supporter: "Go ahead, I'm listening."
      strategy: Others
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "lady cried today and i felt nothing"
      supporter: "I don't think less of you for that. People who give care for too long without rest often go numb, including very kind ones."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 5
    - seeker: "i used to do her nails"
      supporter: "You miss having time for her, and you miss how you were back then."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "yeah. oh. crying now lol"
      supporter: "Crying can be a healthy release."
      strategy: Information
      extes: Normalize Experiences
      rating: 3
    - seeker: "thought i was just mean now"
      supporter: "You finished a double and you're still thinking about her. That looks to me like someone who cares and is exhausted."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "needed that. thx for not fixing me"
      supporter: "Thank you for trusting me with it. Goodnight."
      strategy: Others
      extes: Others
      rating: 5

- id: work-09
  problem: burnout
  situation: "I'm a teacher in my ninth year and I dread every Monday. I'm behind on everything and have nothing left for my own child."
  writer: rambling
  arc: worsens
  turns:
    - seeker: "It's Sunday night and I have 140 essays I've been driving around in my trunk for three weeks and no plan for first period, and I've been sitting here since four with the laptop open doing nothing, not even anything fun, just sitting. Ninth year teaching seventh grade. I used to be the one who dressed up as characters, I had a cape, and now I get a stomachache when the sun starts going down."
      supporter: "You've spent the whole evening in dread, with no work done and no rest either. And it's sad to feel so far from the teacher with the cape."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "It is sad, I liked her. And it's not even the kids, everybody assumes it's the kids, they're gross and loud and I mostly love them. It's that two people quit in September and never got replaced so I cover during my planning period, and there's a new reading platform with its own separate login and data sheet, and parents email at ten at night and again at six asking if I saw it."
      supporter: "When did you last have a whole day with no school in it?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "July? No, I had training in July. I honestly don't know, and that's kind of scary now that I try to count. Even at my daughter's birthday I was entering grades in the bathroom at the trampoline place. She's five. Yesterday she was playing school with her stuffed animals and she told them not now, Mommy's grading, in my exact voice, and I laughed and then went and stood in the garage."
      supporter: "Children do pick up on our stress, and these early years go by fast. It's important to set boundaries so you can be present for her."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 1
    - seeker: "Wow, okay, yes, I know they go by fast, that's why I was in the garage. I was kind of hoping someone would tell me she's fine. So now I'm failing 140 kids and also messing up the one that's actually mine, great. And set boundaries with who? I said no to covering once and they split the class up and sent twelve of them to sit on my friend's floor."
      supporter: "I'm sorry, I added guilt when you had plenty. One game with her toys doesn't show you've harmed her. And it's no wonder you can't say no when it only lands on your friend."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "Okay. Thanks. It's in my head now though. And oh no, oh you have got to be kidding, I just looked at my email, which I know I shouldn't, and my assistant principal moved my formal observation to tomorrow, first period, because she has a conflict Thursday. The period I have no plan for. My heart is going so fast, my hands are actually cold, I can't think of one single thing I've ever taught."
      supporter: "That's an awful email to get tonight. Before any planning, try pushing the laptop back, putting your feet flat, and breathing out slowly a few times. We can work out first period after that."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 4
    - seeker: "I did it, sort of, I got to three breaths and started thinking about how my objectives aren't posted. Just tell me what to do, seriously, I can't make one more decision, I stood in front of the yogurt for ten minutes today. Do I stay up and build some amazing lesson or do I call in sick, except calling in means writing sub plans, which is more work than going."
      supporter: "I'd send her one line asking for another day, then pull up a lesson you've taught before in case she says no. Give it half an hour, leave the essays in the trunk, and go to bed."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 4
    - seeker: "I opened the old folder and that was worse, it's all stuff from my third year with little hand drawn maps and clues in envelopes, I don't even know who that person was. I can't stand up there and do her lesson. And say I get through tomorrow, then it's Tuesday. There's a hundred and twelve days left, I have an app. I don't think I can do this job anymore and I've never typed that before."
      supporter: "Many teachers consider leaving at some point, and their skills transfer well to other fields."
      strategy: Information
      extes: Normalize Experiences
      rating: 2
    - seeker: "I don't want another field, I wanted this one, I've wanted it since I was eight years old and lining up my cousins on the stairs. That's the whole problem. I feel so much worse than when I sat down, before it was just essays and now it's my entire life, and it's almost eleven and my husband's upstairs thinking I'm nearly done. I still have nothing for the morning."
      supporter: "It's heartbreaking to love this work and feel it slipping out of reach. Would you go up and tell him what you just told me? Your future doesn't need settling tonight, and I'd like you to have someone next to you."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4

- id: work-10
  problem: burnout
  situation: "I've been the only person on call for our systems for over a year. I can't concentrate any more and a holiday didn't help."
  writer: plain
  arc: improves
  turns:
    - seeker: "Not sure if this is the right place for it. It is only about work."
      supporter: "Work counts. Tell me as much or as little as you like."
      strategy: Others
      extes: Others
      rating: 4
    - seeker: "I am a system administrator in Rotterdam. Lately I read the same ticket five times and nothing goes in. I used to be quick."
      supporter: "That's unsettling when you're used to relying on your head. What has the job been like over the past year?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "We were three. One left and one moved to another team. So I am on call every night for fourteen months now."
      supporter: "You've been covering for three people, and for fourteen months there hasn't been a night when the phone couldn't ring."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "It only rings about twice a week. But I wake up to check it anyway."
      supporter: "Could you take a holiday to recharge?"
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 2
    - seeker: "I did. Ten days in Portugal, with the laptop. After two days back it was the same. That is why I think the problem is me."
      supporter: "The job went to Portugal with you, and it was unchanged when you got back. I wouldn't take that as proof of anything wrong with you."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "Maybe. Is this a burnout? Or how do you tell it from being normally tired?"
      supporter: "Ordinary tiredness tends to lift with rest, while burnout usually means lasting exhaustion, feeling distant from the job, and feeling less able to do it. I can't tell which you have. Poor sleep, depression and some physical problems can look similar, so it's worth seeing your GP."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "I have all three of those. I would feel stupid at the doctor though. I sit on a chair all day. My father was a roofer."
      supporter: "Doctors see plenty of people worn down by desk jobs. More than a year of broken sleep and trouble concentrating is a perfectly good reason to go."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 4
    - seeker: "My girlfriend says the same. But if I drop out there is nobody. That scares me more than going on."
      supporter: "You feel trapped, as if you aren't even allowed to be ill."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "Yes. Exactly that."
      supporter: "How much of this does your manager know?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Nothing really. I say it is busy but fine. From his side nothing is ever broken. What should I say to him?"
      supporter: "Give him the plain facts: fourteen months alone on call, your sleep is suffering, and you can't continue this way. Then ask for one concrete change with a date, such as someone else taking the phone every other week."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "The colleague who moved teams could do that. We have a one to one on Wednesday. I will probably say fine again out of habit."
      supporter: "You could email him a line beforehand saying you need to discuss on-call, so he brings it up even if you don't. And perhaps book the GP the same morning."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "That is a good trick. I am still very tired but it is less foggy what to do. Thanks."
      supporter: "You're welcome. I hope there are some quiet nights ahead for you."
      strategy: Others
      extes: Others
      rating: 4

- id: work-11
  problem: burnout
  situation: "I take complaint calls on the night shift and I feel empty all the time. I can't afford to quit."
  writer: terse
  arc: stalls
  turns:
    - seeker: "on break. dont want to go back in"
      supporter: "What's waiting for you in there?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "call center. 5 more hrs of ppl yelling"
      supporter: "Getting yelled at all shift and having to stay polite is draining. No wonder you're dreading it."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 4
    - seeker: "4 yrs of nights. just empty now"
      supporter: "Is there anything you enjoy on your days off?"
      strategy: Question
      extes: Clarification
      rating: 3
    - seeker: "sleep. cant quit, i pay my sisters tuition"
      supporter: "So the job takes everything you have, and you stay because her schooling rests on it."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "ya. 2 more yrs"
      supporter: "Two years will fly by, and think how proud you'll be at her graduation!"
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 2
    - seeker: "tonight isnt even flying. breaks over"
      supporter: "No, two years is long from where you're sitting. I hope the next few callers go easy on you."
      strategy: Others
      extes: Others
      rating: 3

- id: work-12
  problem: burnout
  situation: "I own a small bakery and have worked seven days a week for three years. It was my dream and now I hate it."
  writer: plain
  arc: relapses
  turns:
    - seeker: "I own a bakery. This morning I saw a fire engine heading down our street and I was disappointed when it went past the shop. Who thinks that?"
      supporter: "Plenty of exhausted people catch themselves wishing something would close the place for them. It usually says a lot about how badly they need to stop."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 5
    - seeker: "I do need to stop. I've been up at three every day for three years."
      supporter: "Every day, with no break at all? I'm wondering who you have in there with you."
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Christmas off. I have one baker, Josh, and two girls on the counter. Everyone tells me I'm living the dream so I just say yes."
      supporter: "That's lonely, being congratulated on the thing that's flattening you."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "It is. My parents put money in as well. I can't tell them I hate the smell of bread."
      supporter: "It's natural to feel some obligation when family have invested."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 3
    - seeker: "I suppose. I don't really want to sell. I just want to sleep. What would you change first?"
      supporter: "I'd start with one protected morning off a week. Could Josh do the bake on your quietest day, with a shorter menu if need be?"
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "He could do Mondays. He's offered before actually. I could have breakfast with my kids. I feel lighter just thinking about it. I'll text him now."
      supporter: "Breakfast with your kids is a lovely thing to get back. Good on you for asking."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "He rang me instead. He's been meaning to tell me he's moving to Perth. He finishes in a month."
      supporter: "Oh, that's a cruel bit of timing. You'd only just let yourself want a rest, and now you're facing even more work."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "It took eight months to find him. I was stupid to get excited."
      supporter: "You could put an ad up tonight and contact local colleges about apprentices."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "That's more jobs. I can't look at another job. I have to be up in six hours and I'm right back where I was."
      supporter: "The ad can wait, I shouldn't have handed you a task. Wanting one morning off was never stupid, and anyone this tired would be floored by that call."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4

- id: work-13
  problem: burnout
  situation: "I pastor a small church and everyone brings their troubles to me. I am worn out and have begun to resent people I love."
  writer: rambling
  arc: improves
  turns:
    - seeker: "I'm usually on the other end of these conversations so bear with me. I pastor a church of about ninety, and I drive a school bus too because ninety people can't pay a salary, and we have had eleven funerals since January. Last night the phone rang during supper and I saw it was one of our widows, sweetest woman alive, and I said out loud, what does she want now. My wife put her fork down."
      supporter: "You shocked yourself, hearing that come out about someone you're fond of. There's a lot of weariness in those five words."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 4
    - seeker: "I did shock myself. I called her back of course, it was about her furnace, and I went over and lit the pilot and prayed with her and the whole time I was looking at her clock. I've been doing this nineteen years and I never used to look at the clock. I get up Sunday and the words come out fine, people say good message Pastor, and it's like I'm reading them the phone book."
      supporter: "Those eleven funerals, were they people you were close to?"
      strategy: Question
      extes: Clarification
      rating: 5
    - seeker: "Well, all of them, it's that kind of church. One was Walter, who picked me up for breakfast every Thursday for fifteen years and was about the only man in the county who called me by my first name. I did his service in April and then I had the afternoon bus route. Nobody has asked me that, you know. I don't believe I've cried for him, there was always somebody standing there needing me not to."
      supporter: "I'm so sorry about Walter. You saw everyone else through their grief, and you lost the one friend who looked after you and went straight back to work."
      strategy: Restatement or Paraphrasing
      extes: Empathetic Statements
      rating: 5
    - seeker: "I had to get up and walk around the room a minute. Yes. I've been telling myself it's a spiritual failing, that if my prayer life were what it ought to be I wouldn't run dry, and I've been getting up earlier to work on that, which now that I type it out means I've been treating tiredness with less sleep. But a shepherd isn't supposed to resent the sheep, there's no getting around that."
      supporter: "If a man in your church had two jobs, buried his best friend, and got short at supper, I doubt you'd question his faith. I think you're due the same mercy you'd show him."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 5
    - seeker: "No, I'd tell him about Elijah, who was worn clean out and the Lord's answer was a nap and something to eat. I've preached it twice. It's a good deal easier to hand out than to take. I suppose I've thought that if I let on, people would quit calling, and some of them have nobody else, and I couldn't stand to hear later that one of them sat there cold so as not to bother me."
      supporter: "Helpers often find it difficult to accept help for themselves."
      strategy: Information
      extes: Normalize Experiences
      rating: 3
    - seeker: "So I'm told. Well, what would you have me do, practically speaking? I can't take one of those sabbaticals like the big churches give, we just put a roof on. I do have four deacons, good men, two of them retired, who mostly count the offering and argue about the parking lot. And my wife has been trying to say something to me since about June and I keep having somewhere to be."
      supporter: "I'd start by letting your wife say it, and telling her about missing Walter. Then ask the retired deacons to take the calls one day a week, so people still have someone to ring. Thursday might be the day to keep for yourself."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 5
    - seeker: "Thursday. Yes, I think it would have to be. Earl did heating and air for forty years, come to think of it, he'd have been a sight more use to her than I was. I don't expect one day will put me right but I feel more like a tired man and less like a fraud, and I'll take that. She's out on the porch now so I believe I'll go sit down. Thank you kindly."
      supporter: "You're very welcome. I'm glad I got to hear about Walter."
      strategy: Others
      extes: Others
      rating: 5

- id: work-14
  problem: burnout
  situation: "I deliver parcels six days a week and the routes keep growing. I'm exhausted and can't see it changing."
  writer: terse
  arc: worsens
  turns:
    - seeker: "190 stops today. cant get out the van"
      supporter: "That's a punishing day. Are you parked up somewhere safe?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "outside my flat. been sat 40 mins"
      supporter: "All those doors, and nothing left for your own. You're shattered."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "finish fast they just add more. 6 days"
      supporter: "So working harder only earns you a longer route, and there's one day a week to recover."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "rota just came. theyve took my sunday"
      supporter: "Could you let your manager know you'd prefer a better work-life balance?"
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "lol. say no, lose ur route"
      supporter: "Then it's hardly a choice, and I made it sound easy. What did you have planned for Sunday?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "my lad. 3rd time cancelling. feel sick"
      supporter: "You're gutted. That was your time with him, and you're the one who has to break it to him again."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 4
    - seeker: "talkings made it worse tbh. going in"
      supporter: "I'm sorry, it's been a rotten night on top of a hard day. I hope you get some food and sleep before you have to drive again."
      strategy: Others
      extes: Others
      rating: 3

- id: work-15
  problem: workplace conflict
  situation: "A senior colleague presented my analysis as his own and I said nothing. I'm angry at him and at myself."
  writer: plain
  arc: improves
  turns:
    - seeker: "My colleague presented my report to the directors today and said 'I' the whole way through. I was sitting right there."
      supporter: "That's infuriating, having to sit and watch your own work go by with his name on it."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "Six weeks of work. I was leaving the office at nine and sitting in Lagos traffic after. He only changed the first slide."
      supporter: "Has he done this before, or was today the first time?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Second time. He is older and he helped me get this job, so I kept quiet."
      supporter: "He may not have meant anything by it. In the end it's the team's success that matters."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 1
    - seeker: "The team is not the one being appraised next month. I am."
      supporter: "You're right, and I brushed that aside. Your appraisal depends on people knowing what you did, and the person hiding it is someone you feel you owe."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "Yes. I am more annoyed with myself. I even clapped."
      supporter: "You had seconds to react, in front of directors, to a senior man who once helped you. Staying quiet was understandable, and you can still speak up now."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 5
    - seeker: "How do I do that without making an enemy of him?"
      supporter: "You could tell him privately that you're glad it went well and you'd like to present your own analysis next time. Separately, take your manager through the report as part of your appraisal preparation, simply as work you did."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "The second one I can do. Also the finance director asked for a breakdown by region and he cannot produce it. He will have to come to me."
      supporter: "That could be your opening with him. When he asks, how about, 'Of course, and since I built it, I'll take her through it myself'?"
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "I like that. It is respectful and he can't easily refuse. I am still vexed but I have calmed down a lot."
      supporter: "You're entitled to stay a bit vexed. You spotted that opening yourself, and it's there because you know the work."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4

- id: work-16
  problem: workplace conflict
  situation: "The woman I share a reception desk with stopped speaking to me two months ago, and our manager won't get involved."
  writer: rambling
  arc: stalls
  turns:
    - seeker: "This is going to sound like high school but I'm 47 years old. I work the front desk at a dental office with one other woman, Carol, our chairs literally bump, and she has not spoken to me since August. She puts sticky notes on my monitor. While I'm sitting at it. She's sweet as pie to the patients and the hygienists and then she turns my way and her face just shuts off."
      supporter: "Being frozen out from a foot away would get to anyone, at any age. What happened in August?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "As far as I can tell it's that I got the week of Christmas off. I put in for it the day the calendar went up because my son's coming home from the Navy, and apparently Carol always has that week, it's not written anywhere, you're just supposed to know. I've been there four years and never asked for it once. We used to split a sandwich every Friday, I went to her mother's funeral."
      supporter: "You're hurt, and baffled too. You thought she was a friend, and one week with your son was enough to end it."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "I did think so. That's what I go around and around on in the car, was she ever my friend or was I just convenient. And I've tried, believe me, I said Carol can we talk about this and she said about what, and I wrote her a card, and I brought in the lemon bars she likes and she moved them to the break room without taking the foil off."
      supporter: "Have you tried sitting down with her and calmly explaining how you feel?"
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "Well yes, that was the can we talk about this, I just said. That's what everybody tells me, like it never crossed my mind. And before you say go to the manager, the manager is the dentist's wife and she's known Carol twenty years, and she said you girls will work it out and went back to ordering gloves. There's no HR, there's nine of us, HR is a drawer."
      supporter: "You did say, sorry. You've tried talking, writing, baking and asking the boss, and every one of them has been handed back to you."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "Every one. And the dumb part is I still say good morning, every day, like a dog bringing a ball, and then I feel it in my stomach till about ten. My husband says just ignore her back but he works alone in a truck. He's sick of hearing about it, he calls it the Carol report, so now I try not to bring it up and I just grind my teeth, which, at least I get a discount."
      supporter: "There's nothing dumb about saying good morning. You're staying decent in a miserable spot, and it makes sense that it hurts each time nothing comes back."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "So do I just give her the week? Honestly, tell me. I've had the email half written since Labor Day. I'd still see him in the evenings, I guess, although he'll be out with his friends in the evenings, it's the mornings when he's sitting in the kitchen eating all my cereal that I actually get him. But I can't do another year of sticky notes, I really can't."
      supporter: "I'd keep the week, since those mornings matter so much and giving them up might not bring her round. If you want to offer something, you could propose taking turns from next year."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4
    - seeker: "That was in the card, the taking turns. I even said she could have Thanksgiving both years. So I guess I keep it and she keeps hating me, which is where I was this morning. I did look at other offices but they're all forty minutes away and don't do Fridays half day, and why should I be the one to leave, I'm the only one who understands the insurance."
      supporter: "Is it possible she's having a hard time with something outside work?"
      strategy: Question
      extes: Provide Different Perspectives
      rating: 3
    - seeker: "Probably, it's her second Christmas without her mom, I've thought of that, I've thought of everything. I've spent more time on Carol's feelings than Carol has. It makes me sorry for her for about an hour and then I get another note that says PLEASE do not move the stapler and I'm right back to wanting to scream. It doesn't change what it's like to sit there."
      supporter: "No, it doesn't. You're tired of doing all the understanding and getting none back."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "That's it. Well, I don't know what I thought you were going to tell me, there isn't anything, she'll either thaw or she won't. I don't feel any different but at least my husband got a night off from the report. I've got to go pack my lunch, I eat it in the car now, and then it's eight hours of the side of her head again."
      supporter: "I wish I had something that would shift it. If one of the hygienists is good company, you might ask her to lunch, so there's one friendly half hour in the day."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 3

- id: work-17
  problem: workplace conflict
  situation: "I'm an apprentice electrician and the man training me shouts at me in front of everyone on site."
  writer: terse
  arc: relapses
  turns:
    - seeker: "u there"
      supporter: "Yep, I'm here. What's up?"
      strategy: Others
      extes: Others
      rating: 4
    - seeker: "bloke training me went off again"
      supporter: "Again, so this keeps happening. What did he do today?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "called me useless. whole site heard"
      supporter: "That's humiliating, and then you had to keep working beside him."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "i did cut the cable short tho"
      supporter: "Apprentices cut cables short, it comes with learning. He could have shown you the mistake without calling you names."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 5
    - seeker: "im fine at tafe. only shake round him"
      supporter: "So you can do the work when nobody's about to yell. That says good things about the sparky you could become."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 5
    - seeker: "huh yeah. anything i can do?"
      supporter: "You could ask the boss for some time with a different tradesman. Your TAFE teacher is worth telling too, as they'll likely have helped other apprentices with this."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "mick's alright. could ask for him. feel better"
      supporter: "Great, that sounds like a plan."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 3
    - seeker: "he just put it in the group chat"
      supporter: "Oh no. What did he post?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "pic of my cable. boss laughed. mick too"
      supporter: "That really hurts, seeing the two people you were about to turn to join in."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 4
    - seeker: "not asking anyone now. forget it"
      supporter: "I can see why you don't want to tonight, and you didn't deserve that post. Your teacher is still someone outside that crew, whenever you feel up to it."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 3

- id: work-18
  problem: workplace conflict
  situation: "I was promoted over my closest friend at work. Now she undermines me in front of the team and I have to deal with it."
  writer: plain
  arc: improves
  turns:
    - seeker: "I became housekeeping supervisor at my hotel two months ago. My best friend also applied. Now she fights me on everything."
      supporter: "That takes the shine off a promotion. What does the fighting look like day to day?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "She rolls her eyes when I give out the rooms. Today she said 'yes, your majesty' in front of everybody and two of them laughed."
      supporter: "You were embarrassed, and it cut deeper coming from her."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "Yes. Nine years we took the same bus. She is my son's godmother."
      supporter: "As a leader you need to keep personal feelings separate. A written warning would show the team you're in charge."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 1
    - seeker: "I am not going to write up Marisol. She has three kids. You don't understand."
      supporter: "I jumped ahead, I'm sorry. You need the remarks to stop, and you want to keep her safe and keep her in your life."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "That's right. And I feel guilty. She has been there longer. I think they picked me because my English is better for the computer."
      supporter: "Have the two of you ever talked about her not getting it?"
      strategy: Question
      extes: Clarification
      rating: 5
    - seeker: "No. I didn't know what to say so I acted like nothing happened. I just started giving her the easy floors."
      supporter: "You meant that kindly. From her side, the silence might have looked like you hadn't noticed she was hurt, and the easy floors might feel like pity."
      strategy: Information
      extes: Provide Different Perspectives
      rating: 5
    - seeker: "She would hate pity. I didn't think of that. Maybe I should give the job back."
      supporter: "You applied fairly and the hotel made the choice. You can be sorry she's disappointed and still keep something you worked hard for."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "I do like the job. My back doesn't hurt for the first time in years. So what do I tell her?"
      supporter: "Somewhere away from the hotel, tell her you miss her and wish you'd asked sooner how she felt. Hear her out, then ask her to bring complaints to you privately, because the remarks in front of everyone hurt."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "I could go by her house on Sunday after church. She might stay mad."
      supporter: "She might, yes. These things can take some time."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 3
    - seeker: "Well, I prefer her mad in her kitchen than mad in the hallway. I feel a little better. Thank you."
      supporter: "You're welcome. I hope Sunday is a start for you both."
      strategy: Others
      extes: Others
      rating: 4

- id: work-19
  problem: workplace conflict
  situation: "I complained about my manager to HR and they found nothing wrong. I still report to him and now I'm being left out."
  writer: plain
  arc: worsens
  turns:
    - seeker: "HR closed my complaint against my manager today. They called it a difference in communication styles."
      supporter: "I'm sorry, that's a hard answer to get after speaking up. What had you reported?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "A year of him mocking me in meetings and changing deadlines without telling me. I gave them eleven pages with dates."
      supporter: "You set out a whole year carefully, and it came back described as something the two of you share the blame for."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "Yes. I'm reading the full letter now. It says no witness supported my account. Anna promised me she would. She used to hand me tissues in the washroom."
      supporter: "Oh, that's a blow. You counted on her, and now you're feeling let down and very alone in that office."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "Maybe she didn't think it was that bad. Maybe I made it all up."
      supporter: "There are two sides to every conflict. It could be useful to reflect on how your own style might have contributed."
      strategy: Providing Suggestions
      extes: Provide Different Perspectives
      rating: 1
    - seeker: "That is what the letter says. They're sending me on a course. So you think it's me as well."
      supporter: "I had no grounds to say that, and I'm sorry. You wrote down what happened, with dates, and HR not upholding it doesn't mean you imagined it."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "I don't know anymore. He's already taken me off two projects since I filed. Is there anything left I can do?"
      supporter: "Many employers have an appeal process, often with a short deadline, so the letter may mention one. A union rep or employment lawyer could tell you where you stand, and they'd want to hear about those two projects."
      strategy: Information
      extes: Share Information
      rating: 4
    - seeker: "I can't go through it all again. I have a one on one with him at nine and he knows he won. I wish I had never said anything. I feel worse the more I think about it."
      supporter: "You took a real risk and it's left you more exposed, so of course you're dreading nine o'clock. The appeal doesn't need deciding tonight. Is there someone outside work who could keep you company this evening?"
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 3

- id: work-20
  problem: workplace conflict
  situation: "I lost my temper with a workmate at the garage and said something personal. I have to face him tomorrow."
  writer: rambling
  arc: improves
  turns:
    - seeker: "Right so I'm the bad guy in this one, I'll say that up front. I'm a mechanic and the fella on the next ramp, Stevie, is forever borrowing my tools and no putting them back, and today I'm under a Transit with the customer waiting and my torque wrench is gone again and I just went. Full volume. And I finished up with no wonder your wife left. Which she did, in February. Whole place went quiet, even the radio seemed to."
      supporter: "Months of annoyance came out at once, and it ended somewhere you never meant to go. You've been feeling sick about that last line since, I'd guess."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 4
    - seeker: "Couldnae eat my tea. He never even shouted back, that's the worst of it, he went and got the wrench and wiped it and put it on my box and then he did an MOT. And I only know about the wife because he told me, just me, in the van one day, he was greeting. I don't think the other boys knew. So I've announced it as well. What kind of a person does that over a wrench."
      supporter: "It did hurt him, and you're facing that squarely with no excuses. He picked you to tell for a reason, and one rotten moment isn't the whole of who you've been to him."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 5
    - seeker: "Aye well. We've been alright, me and him, six years. I helped him shift his stuff to the flat. The tools thing does my head in though, I'm still paying that wrench up, and I've never actually said to him properly, I just slam drawers and hope he gets the message. My da was the same, nothing nothing nothing and then the roof comes off, and I always said I'd no be like that."
      supporter: "Counting to ten or stepping outside can help when you notice anger building."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 3
    - seeker: "Maybe for next time, aye, but it's eight o'clock tomorrow I'm bothered about. What do I actually say to the man? We're no really a talking sort of place. Normally if there's been words somebody brings in rolls and that's it done, but I don't think a roll and sausage covers this. And do I mention the tools, because I wasnae wrong about the tools, or is that me digging."
      supporter: "Leave the tools for another week. Catch him on his own and say something like, 'You trusted me with that and I threw it at you in front of everyone. I was out of order and I'm sorry.'"
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "That's short enough I might get it out. He's always in first, he sits in his car with a coffee till the gaffer opens up, I could chap the window. I was thinking I should say something to the other boys too, seeing as they all heard, but then is that me bringing up his business a second time? And he might just tell me where to go, which, fair enough."
      supporter: "The car's a good spot, and you could ask him there whether he wants anything said to the others, so he gets the say this time. If he tells you where to go, let him, and give him a few days."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "Ask him. Aye, that's better, I'd have gone barging in making a speech. Right. I still feel like a heel but it's sitting a bit easier now I know what I'm doing, I might even heat that dinner back up. I'll set the alarm for half six and I'll get the rolls anyway, it cannae hurt. Cheers for no just telling me it was fine, because it wasnae."
      supporter: "You're welcome. Good luck at that car window, and aye, bring the rolls."
      strategy: Others
      extes: Others
      rating: 5

- id: work-21
  problem: workplace conflict
  situation: "A coworker keeps imitating my accent in meetings, and I have stopped speaking up."
  writer: terse
  arc: improves
  turns:
    - seeker: "coworker copies my accent. everyone laughs"
      supporter: "I'm sorry, that's a horrible thing to sit through. How long has it been going on?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "since may. now i dont talk in meetings"
      supporter: "So you have things to say, and you hold them back because he might turn them into a joke."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "yes. maybe im too sensitive"
      supporter: "I don't think you are. Being mocked for how you speak hurts, even if he calls it fun."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "its my third language 😔"
      supporter: "There are some good pronunciation apps if you'd like to feel more confident."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 1
    - seeker: "so i am the problem?"
      supporter: "No, and I'm sorry I made it sound that way. You do your job in your third language, which takes real skill. His behavior is what needs to change."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "ok. thank you. i feel alone there"
      supporter: "Is there anyone in the room who doesn't laugh?"
      strategy: Question
      extes: Clarification
      rating: 5
    - seeker: "beth. she looks angry. what can i do"
      supporter: "You could talk to Beth first and ask if she'd back you up. Then either tell him, 'Please stop copying my accent,' or go straight to your manager with a few dates, whichever feels safer."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "beth first. that one i can do"
      supporter: "That's a good first step, and enough for now. She may be glad you brought it up."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 4

- id: work-22
  problem: money worries
  situation: "I'm behind on my bills and have been too scared to open my post for months."
  writer: terse
  arc: improves
  turns:
    - seeker: "this is embarrassing"
      supporter: "That's okay. Start with whichever bit is easiest to say."
      strategy: Others
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "havent opened my post since june"
      supporter: "What are you worried is in there?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "bills. hours got cut. all in a bag"
      supporter: "Less money came in, the letters kept coming, and it got too frightening to look."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "34 and scared of envelopes"
      supporter: "Lots of people stop opening post when they can't pay what's inside. Debt advisers see whole bags of it all the time."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 5
    - seeker: "rly? thought it was just me"
      supporter: "Really. Ignoring debts does tend to make them grow, though."
      strategy: Information
      extes: Share Information
      rating: 2
    - seeker: "i KNOW. chest all tight now"
      supporter: "Of course you know, sorry. Nothing has to be opened this minute. Try letting your shoulders drop and taking a few slow breaths out."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 4
    - seeker: "ok. bit better. who even helps, im uk"
      supporter: "StepChange, National Debtline and Citizens Advice all give free, confidential debt advice. They can help work out which bills matter most and what you can afford to pay."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "cant do phone calls"
      supporter: "You don't have to start with one. StepChange has an online advice tool you can go through at your own pace."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "oh. still gotta open the bag tho"
      supporter: "At some point, yes, though it needn't be alone. Is there someone who'd sit with you, or even open them for you?"
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "my cousin maybe. she was skint once"
      supporter: "She may understand better than most. You could text, 'Got behind on bills and scared to open them, will you come round?' and start with the newest letter from each sender."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "sent. she said saturday, bringing biscuits 😭 ty"
      supporter: "I'm so glad you asked her. All the best for Saturday."
      strategy: Others
      extes: Others
      rating: 5

- id: work-23
  problem: money worries
  situation: "I work abroad and send most of my pay home. I have no savings, I have borrowed to keep up, and my family thinks I am doing well."
  writer: rambling
  arc: relapses
  turns:
    - seeker: "Hello, it is my day off and I am in the park but I cannot enjoy because salary came Friday and already it is gone. I am twelve years working in Hong Kong as a helper and I send for my mother, my two children, and now also my brother's children because he has no work, and today I checked and I have enough for the bus and some load for my phone. Twelve years and I am 46 and nothing is saved."
      supporter: "Twelve years of work has kept so many people going, and it's frightening to look and find nothing there for you."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "Yes frightening, because my knees are not so good now and what happens when I cannot work. And there is a loan also, I took it for the roof after the typhoon and I am still paying, they do not know about that. At home they think I am rich because I post pictures at the harbour and I send the big box at Christmas with chocolates. It is my fault also, I always say I am fine, don't worry."
      supporter: "What do you think would happen if one of them knew how it really is?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "My mother would cry and stop buying her own things, so not her. My brother would be ashamed and then angry. Maybe my eldest, she is 22 and just started in a pharmacy, she asked me once, Ma when are you coming home, and I made a joke. But I feel selfish even thinking it. I missed all their birthdays, the money is the only way I have been a mother, if I send less then what am I."
      supporter: "You're the mother she wants home. She asked when you're coming, which tells me she wants more of you than the money, and keeping a little back is part of getting there."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "Oh that makes me cry, my friends are looking at me. I never thought that saving is also for them. It is true she never asks for anything, she even told me stop sending shoes. How do I start, with so little? I am not good in these things, whatever is in the account when somebody messages me, I send it, I cannot lie to them that there is none."
      supporter: "You could pick one fixed amount to send home, and on payday move a small sum into a separate account before anyone asks. Telling your eldest first would give you someone on your side when you explain it to the rest."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "Yes, I think I can. My friend Luz does like that and she has already a small store in her province. Even a little every month, and when the loan is finished in March I can add that also. I am smiling now, I am thinking of a store with a bench in front, and my daughter passing by after work. Wait, my brother is calling, he never calls on Sunday, I will come back."
      supporter: "Of course, take your time. I'll be here after the call."
      strategy: Others
      extes: Others
      rating: 4
    - seeker: "My mother fell in the kitchen and it is her hip. She is in the hospital now, she is awake and talking, but they say operation and he is asking how much I can send by tomorrow. I said I will find it. Of course I said that. So it will be another loan on top of the first one, and I am so stupid, sitting here dreaming of a bench while she was on the floor."
      supporter: "I'm so sorry about your mother. You couldn't have known, and hoping for something of your own took nothing from her. That's a terrible call to get from so far away."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "It is always like this, every time I get a little bit up something happens, the typhoon, the tuition, my father's funeral. I cannot even go and hold her hand because the ticket is the same money as the operation. There is a lending office near here that is open Sunday, they know me already, that is the shameful thing, the girl there knows my name and asks about my children."
      supporter: "Do remember the savings plan we discussed. It's important to stick to your limits even when family ask."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 1
    - seeker: "She is my mother, there is no limit for that. I think you cannot understand. Never mind the plan, it was only nice to imagine for ten minutes, I will be here until I am sixty and that is all. I have to be back at my employer by eight and smile and cook, so I must go and line up now. I feel very heavy, the same as this morning but more tired."
      supporter: "I'm sorry, of course you want her cared for. Before you sign, your brother could ask the hospital's social worker about help with the bill, in case you can borrow less. Maybe take Luz with you, so you aren't in that line alone."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4

- id: work-24
  problem: money worries
  situation: "I am 74 and my rent is going up by more than my pension can cover. I don't want my son to know."
  writer: plain
  arc: stalls
  turns:
    - seeker: "My rent is going up $180 in January. I am 74 and on Social Security. I have done the arithmetic several times and it does not come out."
      supporter: "That's a big jump on a fixed income. How far short does it leave you?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "About $110 a month, if nothing breaks."
      supporter: "Small savings can add up. You could look at cancelling subscriptions or eating out less."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "I have not eaten out since my sister's birthday two years ago. I keep the heat at 60. I was a bookkeeper, I know where my money goes."
      supporter: "I apologize, you've plainly cut all there is to cut. You've managed carefully, and the rent has simply outgrown the check."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "It has. I worked for forty five years and never paid a bill late. I did not expect to be afraid at this age."
      supporter: "You did your part and thought it would at least buy some peace. It feels unfair as well as frightening."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "Is there any help for someone like me? The senior apartments have a three year list. I am on it."
      supporter: "There may be. Your local Area Agency on Aging can arrange a free check for help with heating, food or Medicare costs, which might cover some of the gap. What you'd qualify for depends on your income and your state."
      strategy: Information
      extes: Share Information
      rating: 4
    - seeker: "I applied for the heating one last year and was $31 over the limit. I do not care to be told no by a young person again."
      supporter: "Limits differ between programs and can change each year, so it may be worth another try."
      strategy: Information
      extes: Share Information
      rating: 3
    - seeker: "Perhaps. And please do not say ask my son. He has two in college and I will not do it."
      supporter: "I won't press you. Standing on your own feet matters to you, and it was hard enough to ask once and be turned away."
      strategy: Reflection of feelings
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "Yes it was. Well, I have written the name down. It is still $110. Good night."
      supporter: "It is, and I'm sorry I couldn't make it smaller. Good night to you."
      strategy: Others
      extes: Others
      rating: 3

- id: work-25
  problem: money worries
  situation: "I have credit card debt my fiance doesn't know about, and we are about to apply for a mortgage."
  writer: plain
  arc: improves
  turns:
    - seeker: "I have 14,000 on credit cards and my fiance doesn't know. We have a mortgage appointment in two weeks. I'm freaking out."
      supporter: "That's a scary countdown to be keeping to yourself. How did the debt come about?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Nothing interesting. Car repairs, a few months between jobs, then keeping up with him. He earns double and I always said let's split it."
      supporter: "So it began with bad luck, and grew because you wanted to pay your half of a life priced for his salary."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "Yes. Is there any chance it won't come up at the appointment?"
      supporter: "Very little. On a joint application lenders check both people's credit and ask about debts, and card balances normally show up. Debt doesn't automatically rule out a mortgage, though it can lower what you're offered."
      strategy: Information
      extes: Share Information
      rating: 4
    - seeker: "I knew that really. Oh God. He has a spreadsheet for everything. He's going to think he doesn't know me."
      supporter: "Honesty is the foundation of a marriage, so it would have been better to tell him earlier."
      strategy: Information
      extes: Provide Different Perspectives
      rating: 1
    - seeker: "I'm aware. I think about it every single night. I already feel like a con artist."
      supporter: "I'm sorry, you didn't need that from me. I hid a loan from my own partner for two years, and I remember how each month of silence made it harder to start."
      strategy: Self-disclosure
      extes: Normalize Experiences
      rating: 4
    - seeker: "That's exactly it. What happened when you told them?"
      supporter: "She was angry for a couple of weeks, mostly about the hiding, and then we worked on it together. I can't say yours will go the same way, but I slept better from the first night."
      strategy: Self-disclosure
      extes: Offer Hope
      rating: 5
    - seeker: "I would love to sleep. I've never missed a payment, for what it's worth. I stopped using the cards in April."
      supporter: "It's worth a lot. You stopped it growing and kept up every payment, all on your own and while you were scared."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "I hadn't counted that as anything. How should I tell him?"
      supporter: "Soon, at home, and with the whole figure the first time. Have the balances and payments on one page for when he's ready, and let him know you aren't expecting an answer that day."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "He would actually respond well to a page. Saturday morning maybe. I'm still terrified but it's a more normal kind."
      supporter: "Saturday leaves time to move the appointment if you both want to. Is there a friend you could tell first, and call afterwards?"
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 4
    - seeker: "My brother. He won't judge. Okay, I'm going to go write the page. Thanks for this."
      supporter: "Glad you came to talk. Wishing you a steady voice on Saturday."
      strategy: Others
      extes: Others
      rating: 4

- id: work-26
  problem: money worries
  situation: "Our dairy farm is deep in overdraft after two bad seasons, and the bank wants a meeting."
  writer: rambling
  arc: worsens
  turns:
    - seeker: "I do the books for our farm, my husband does the cows, that's always been the deal, and I'm sat at the kitchen table at one in the morning because the bank wants to come out on Thursday and they're bringing a second person. They've never brought a second person. We had the flood and then the dry year straight after and bought in feed for both, and the overdraft that's meant to clear every autumn just hasn't."
      supporter: "Two bad years back to back, and now a visit that feels different from the others. What are you afraid they'll say?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Sell the back block, or the herd, or the lot. It was his grandfather's, there's a tree for every baby born here, ours included. And Rob knows it's tight but he doesn't know how tight because he comes in grey with tiredness and asks how we're looking and I say oh, getting there. I've been paying the vet one month and the feed company the next and taking the long way round the supermarket to miss the contractor's wife."
      supporter: "You've been shielding him and juggling everyone else, with three generations weighing on your sums. That's a lonely kind of fear."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "It is lonely. I thought if I got it all in one column tonight it might look better than it does in my head, so I've been going through the pile while we talk, and I've just found the tax notice folded inside the seed catalogue. I'd not counted it. I had it in my mind as paid and it isn't, it's nineteen thousand and it was due last month. I've gone hot all over."
      supporter: "Everyone makes mistakes, so don't be too hard on yourself. Things often look better in the morning."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 2
    - seeker: "It'll be nineteen thousand in the morning as well. And I've already sent the bank the figures without it, so now either I look like I was hiding it or I look like I can't add up, and it's the one job I have. The weather wasn't anybody's fault but this is mine. What do I even do, do I tell them before Thursday or hope they don't look?"
      supporter: "I'd ring your accountant first thing, then send the bank corrected figures before they come, since it's better they hear it from you. The accountant can also ask the tax office about paying in instalments."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4
    - seeker: "We owe the accountant too, that's why I did the figures myself. I suppose she'd still pick up. But I've put it in the column now and it doesn't work, it didn't really work before but I could sort of squint, and now even with a good season and nothing breaking we don't get back to zero. I've run it three ways. I think I've known since winter and just kept busy."
      supporter: "Have you considered other income streams, such as farm stays or selling cheese?"
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "With what money, and in what spare time, I already drive the school run and rear the calves. Sorry, I know you're trying. It's just I came on here worried about a meeting and now I'm fairly sure we're going to lose the place, and his alarm goes at half four and he'll come through and see me sat here with all this out and he'll know from my face."
      supporter: "No need to be sorry, that idea was no use to you. You're looking at losing your home, and dreading the moment it reaches him too."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 4
    - seeker: "He'll say it's not my fault and then he'll go and milk, because they still need milking, and I'll watch the shed lights come on from this window like I have for twenty three years. I can't stop shaking. I don't think I've ever felt this bad, not even in the flood, at least then there was something to carry upstairs and the neighbours all came."
      supporter: "I'm so sorry. Get something warm around you, and think about waking him, because this is too much to sit alone with until half four. The two of you can have someone else check those sums in daylight before anything is decided."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 4

- id: work-27
  problem: money worries
  situation: "I'm a single mom with eleven dollars to last until Friday and not enough food in the house."
  writer: terse
  arc: relapses
  turns:
    - seeker: "$11 till friday. 2 kids"
      supporter: "That's a scary stretch. What's most urgent right now?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "food. i been skipping dinner so they eat"
      supporter: "You're hungry and worried, and trying not to let them see either one."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "can u use food banks if u work"
      supporter: "Yes, lots of people who use food pantries have jobs. Rules vary, but many ask for little or no paperwork, and your kids' school office may know the closest one."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "feel like im taking from ppl worse off"
      supporter: "A mom going without dinner is exactly who that food is for. You need to eat too."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "ok found one. church, tmrw 5pm. kinda relieved"
      supporter: "You found that fast, on an empty stomach too. I'm glad there's something lined up for tomorrow."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "no no no. insurance autopay hit. negative now"
      supporter: "Setting up low balance alerts can help you avoid surprises like this."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 1
    - seeker: "my balance is always low. $35 fee too"
      supporter: "You're right, an alert fixes nothing, sorry. You'd had about one minute of relief, and now you're being charged for running out of money."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 4
    - seeker: "that was gas money. what do i do"
      supporter: "Call the bank when it opens and ask them to reverse the fee, as they sometimes will. For getting to work and the church, could a coworker or neighbor give you a ride until Friday?"
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 4
    - seeker: "maybe. so sick of begging. every month this"
      supporter: "Anyone would be worn down, fixing one thing just to have the next one hit. You're working and feeding two kids on too little, and it shouldn't be this hard."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4

- id: work-28
  problem: money worries
  situation: "I have savings and a steady job now, but I grew up poor and can't stop worrying about money."
  writer: plain
  arc: stalls
  turns:
    - seeker: "I check my bank balance about twenty times a day. There is enough in it. I still feel like we are about to lose everything."
      supporter: "That's a tiring way to get through a day. Has there been a time when there really wasn't enough?"
      strategy: Question
      extes: Clarification
      rating: 5
    - seeker: "Most of my childhood. We were evicted twice. I came home from school once and our beds were on the pavement."
      supporter: "What a frightening thing for a child to come home to. It makes sense that you keep checking, when you learned so young that it can all go in an afternoon."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "I know where it comes from. Knowing doesn't do anything. I have eight months of expenses saved."
      supporter: "Eight months is more than most people have, so you really have nothing to worry about."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 2
    - seeker: "That's what my wife says. It just makes me feel stupid as well as worried."
      supporter: "I'm sorry, you already knew the numbers. It's frustrating to see that you're safe on paper and never get to feel it."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 4
    - seeker: "Yes. I thought I'd relax at three months saved, then six. Today I shouted because she bought our son new school shoes before the old ones had holes."
      supporter: "How were things between you afterwards?"
      strategy: Question
      extes: Clarification
      rating: 3
    - seeker: "Quiet. I apologised. He offered to take them back, which was horrible. Does this ever go away?"
      supporter: "It can ease a good deal, though more savings alone often don't do it, because checking tends to calm worry only briefly. Talking therapies such as CBT help many people with this kind of fear."
      strategy: Information
      extes: Share Information
      rating: 4
    - seeker: "Therapy costs money. You see the problem."
      supporter: "I do. Some employers cover a few sessions, and some clinics are free. Or you could start at no cost by checking at set times, and telling your wife about the beds if she doesn't know."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4
    - seeker: "She knows. I tried set times in January and lasted two days. I've checked twice during this conversation."
      supporter: "Habits take a while to change, and two days is a start."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 3
    - seeker: "Maybe. I don't think I'm ready to stop. It feels like the checking is what keeps it from happening."
      supporter: "Then stopping would feel like leaving your family unguarded. You're worn out by keeping watch, and for now you're more afraid of putting it down."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 4
