{% import "parts/questions.xml" as questions %}
<topic title="Common Questions" order="95" card="no">{{ questions.answers(rules, for_werewolves=true) }}</topic>
