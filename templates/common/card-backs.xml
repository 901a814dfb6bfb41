{# Each <card> written here is a back for a player's cards, in turn. With none, a back shows the game's
   title and emblem. Anyone may see the backs, so this is given nothing about the character. #}
