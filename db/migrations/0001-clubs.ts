import { type Kysely, sql } from "kysely";

// Every `hash` is the SHA-256 of a random secret that only its holder has.
const statements = [
  sql`create table accounts (
    id uuid primary key,
    username text unique,
    name text not null,
    password_hash text,
    created_at timestamptz not null default now(),
    check ((username is null) = (password_hash is null))
  )`,

  sql`create table clubs (
    id uuid primary key,
    slug text not null unique,
    name text not null,
    visibility text not null default 'private' check (visibility in ('private', 'public')),
    demo boolean not null default false,
    created_at timestamptz not null default now()
  )`,

  sql`create table players (
    id uuid primary key,
    club_id uuid not null references clubs,
    name text not null,
    folded_name text not null,
    link_hash text unique,
    created_at timestamptz not null default now(),
    unique (club_id, folded_name),
    unique (club_id, id)
  )`,

  sql`create table memberships (
    club_id uuid not null references clubs,
    account_id uuid not null references accounts,
    role text not null check (role in ('owner', 'judge', 'member')),
    player_id uuid unique,
    created_at timestamptz not null default now(),
    primary key (club_id, account_id),
    foreign key (club_id, player_id) references players (club_id, id)
  )`,
  sql`create index on memberships (account_id)`,

  sql`create table sessions (
    hash text primary key,
    account_id uuid not null references accounts,
    expires_at timestamptz not null
  )`,
  sql`create index on sessions (account_id)`,

  sql`create table api_tokens (
    id uuid primary key,
    hash text not null unique,
    club_id uuid not null,
    account_id uuid not null,
    name text not null,
    created_at timestamptz not null default now(),
    foreign key (club_id, account_id) references memberships on delete cascade
  )`,
  sql`create index on api_tokens (club_id, account_id)`,

  sql`create table invitations (
    id uuid primary key,
    hash text not null unique,
    club_id uuid not null,
    created_by uuid not null,
    role text not null check (role in ('owner', 'judge', 'member')),
    uses integer not null default 0,
    max_uses integer not null,
    expires_at timestamptz not null,
    check (uses <= max_uses),
    foreign key (club_id, created_by) references memberships on delete cascade
  )`,
  sql`create index on invitations (club_id, created_by)`,

  sql`create table account_links (
    hash text primary key,
    account_id uuid references accounts,
    club_id uuid,
    created_by uuid,
    expires_at timestamptz not null,
    foreign key (club_id, created_by) references memberships on delete cascade
  )`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
