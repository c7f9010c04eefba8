"""The Help menu: how linking works, the glossary and About."""
