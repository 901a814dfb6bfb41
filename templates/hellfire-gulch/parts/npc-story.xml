{# What this system adds to an NPC's story. #}
{{ character.nature|prose("Nature") }}
{{ character.demeanor|prose("Demeanor") }}
